#include "cli/help.h"

static ShortText command_form(const Command *command) {
    return command->operands != NULL ? text_format("%s %s", command->name, command->operands)
                                     : text_short(command->name);
}

Buffer help_overview(void) {
    Buffer text = {0};
    buffer_append_text(&text, "Outflank in the terminal: play, study and measure Reversi on any board.\n\n"
                              "Usage: outflank-cli COMMAND [FLAGS]\n"
                              "       outflank-cli --version\n\n"
                              "Commands:\n");
    for (size_t i = 0; COMMANDS[i] != NULL; i++) {
        buffer_print(&text, "  %-20s%s\n", command_form(COMMANDS[i]).chars, COMMANDS[i]->summary);
    }
    buffer_append_text(&text, "\nStart with \"outflank-cli play\". For a command's flags, try \"help COMMAND\".");
    return text;
}

void help_print_command(Console *console, const Command *command) {
    Buffer flags = {0};
    options_describe(command->groups, COMMAND_MAX_GROUPS, &flags);
    console_print(console, "Usage: outflank-cli %s%s\n\n%s", command_form(command).chars,
                  flags.length > 0 ? " [FLAGS]" : "", command->details);
    if (flags.length > 0) {
        console_print(console, "\nFlags:\n%s", buffer_text(&flags));
    }
    buffer_release(&flags);
}

static Status run_help(Console *console, const void *flags, const Arguments *arguments) {
    (void)flags;
    if (arguments->word_count == 0) {
        Buffer overview = help_overview();
        console_print(console, "%s\n", buffer_text(&overview));
        buffer_release(&overview);
        return STATUS_DONE;
    }
    Error error;
    const Command *command = command_find(arguments->words[0], &error);
    if (command == NULL) {
        console->command = NULL;
        return console_refuse_usage(console, "%s", error.message);
    }
    help_print_command(console, command);
    return STATUS_DONE;
}

const Command HELP_COMMAND = {
    .name = "help",
    .operands = "[COMMAND]",
    .operand_kind = OPERANDS_COMMANDS,
    .summary = "explain a command and its flags",
    .details = "Lists the commands, or explains one. \"COMMAND --help\" does the same.\n",
    .run = run_help,
};
