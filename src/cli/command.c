#include "cli/command.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "cli/help.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
const Command *const COMMANDS[] = {
    &PLAY_COMMAND,
    &SHOW_COMMAND,
    &CONVERT_COMMAND,
    &REVIEW_COMMAND,
    &PUZZLES_COMMAND,
    &SOLVE_COMMAND,
    &PERFT_COMMAND,
    &LEVELS_COMMAND,
    &MATCH_COMMAND,
    &GTP_COMMAND,
    &NBOARD_COMMAND,
    &MAKE_PUZZLES_COMMAND,
    &BENCH_COMMAND,
    &TRAIN_COMMAND,
    &COMPLETION_COMMAND,
    &HELP_COMMAND,
    NULL,
};
// clang-format on

const Command *command_find(const char *name, Error *error) {
    const FileInfo file = files_inspect(name);
    ShortText hint = text_short(file.exists && !file.is_folder ? "; to open a file, put show or play before it" : "");
    for (size_t i = 0; COMMANDS[i] != NULL; i++) {
        if (text_equals(COMMANDS[i]->name, name)) {
            return COMMANDS[i];
        }
        if (spelling_is_slip(name, COMMANDS[i]->name)) {
            hint = text_format("; did you mean \"%s\"?", COMMANDS[i]->name);
        }
    }
    error_set(error, NOWHERE, "unknown command \"%s\"%s", name, hint.chars);
    return NULL;
}

/* Matches the words with the command's own description of them, in which the optional ones are in brackets. */
static bool check_operands(const Command *command, const Arguments *arguments, Error *error) {
    const char *rest = command->operands != NULL ? command->operands : "";
    for (int i = 0; i < arguments->word_count; i++) {
        if (*rest == '\0') {
            return error_set(error, NOWHERE, "%s did not expect \"%s\"", command->name, arguments->words[i]);
        }
        rest += strcspn(rest, " ");
        rest += strspn(rest, " ");
    }
    return *rest == '\0' || *rest == '[' ||
           error_set(error, NOWHERE, "%s needs %.*s", command->name, (int)strcspn(rest, " "), rest);
}

static Status run_command(Console *console, const Command *command, const char *const *texts, int count) {
    void *flags = memory_allocate(1, command->flags_size + 1);
    if (command->defaults != NULL) {
        memcpy(flags, command->defaults, command->flags_size);
    }
    console->command = command->name;
    Arguments arguments;
    Error error;
    Status status = STATUS_DONE;
    if (!options_parse(command->groups, COMMAND_MAX_GROUPS, texts, count, flags, &arguments, &error) ||
        (!arguments.wants_help && !check_operands(command, &arguments, &error))) {
        status = console_refuse_usage(console, "%s", error.message);
    } else if (arguments.wants_help) {
        help_print_command(console, command);
    } else {
        status = command->run(console, flags, &arguments);
    }
    free(flags);
    return status;
}

static Status dispatch(Console *console, const char *const *texts, int count) {
    if (count == 0) {
        Buffer overview = help_overview();
        console_note(console, "%s", buffer_text(&overview));
        buffer_release(&overview);
        return STATUS_BAD_USAGE;
    }
    if (text_equals(texts[0], "--version")) {
        console_print(console, "outflank-cli %s\n", OUTFLANK_VERSION);
        return STATUS_DONE;
    }
    const bool wants_help = text_equals(texts[0], "--help") || text_equals(texts[0], "-h");
    if (!wants_help && texts[0][0] == '-') {
        return console_refuse_usage(console, "a command must come before %s", texts[0]);
    }
    Error error;
    const Command *command = wants_help ? &HELP_COMMAND : command_find(texts[0], &error);
    return command != NULL ? run_command(console, command, texts + 1, count - 1)
                           : console_refuse_usage(console, "%s", error.message);
}

Status command_run_line(Console *console, const char *const *texts, int count) {
    const Status status = dispatch(console, texts, count);
    console_clear_progress(console);
    /* A reader that leaves early, as `head` does, has all that it wants. */
    if (console_flush(console) || console->write_failure == EPIPE) {
        return status;
    }
    Error error;
    error_set(&error, NOWHERE, "cannot write the output: %s", strerror(console->write_failure));
    return console_fail(console, &error);
}
