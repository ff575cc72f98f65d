#include "base/translate.h"
#include "cli/command.h"

int main(int argc, char **argv) {
    terminal_prepare();
    const Folders folders = folders_find();
    translate_start(&folders);
    Console console = console_open(stdin, stdout, stderr, &folders);
    return (int)command_run_line(&console, (const char *const *)argv + 1, int_max(argc - 1, 0));
}
