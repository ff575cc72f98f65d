#include "cli/command.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "base/translate.h"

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
    &GAUNTLET_COMMAND,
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
    const char *meant = NULL;
    for (size_t i = 0; COMMANDS[i] != NULL; i++) {
        if (text_equals(COMMANDS[i]->name, name)) {
            return COMMANDS[i];
        }
        meant = spelling_is_slip(name, COMMANDS[i]->name) ? COMMANDS[i]->name : meant;
    }
    const FileInfo file = files_inspect(name);
    if (meant != NULL) {
        error_set(error, NOWHERE, "unknown command \"%s\"; did you mean \"%s\"?", name, meant);
    } else if (file.exists && !file.is_folder) {
        error_set(error, NOWHERE, "unknown command \"%s\"; to open a file, put show or play before it", name);
    } else {
        error_set(error, NOWHERE, "unknown command \"%s\"", name);
    }
    return NULL;
}

static ShortText command_form(const Command *command) {
    return command->operands != NULL ? text_format("%s %s", command->name, command->operands)
                                     : text_short(command->name);
}

static Buffer help_overview(void) {
    Buffer text = {0};
    buffer_append_text(&text, _("Outflank in the terminal: play, study and measure Reversi on any board.\n\n"
                                "Usage: outflank-cli COMMAND [FLAGS]\n"
                                "       outflank-cli --version\n\n"
                                "Commands:\n"));
    for (size_t i = 0; COMMANDS[i] != NULL; i++) {
        buffer_print(&text, "  %-20s%s\n", command_form(COMMANDS[i]).chars, _(COMMANDS[i]->summary));
    }
    buffer_append_text(&text, _("\nStart with \"outflank-cli play\". For a command's flags, try \"help COMMAND\"."));
    return text;
}

static void help_print_command(Console *console, const Command *command) {
    Buffer flags = {0};
    options_describe(command->groups, COMMAND_MAX_GROUPS, &flags);
    console_print(console, flags.length > 0 ? _("Usage: outflank-cli %s [FLAGS]\n") : _("Usage: outflank-cli %s\n"),
                  command_form(command).chars);
    console_print(console, "\n%s", _(command->details));
    if (flags.length > 0) {
        console_print(console, _("\nFlags:\n%s"), buffer_text(&flags));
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
    .summary = N_("explain a command and its flags"),
    .details = N_("Lists the commands, or explains one. \"COMMAND --help\" does the same.\n"),
    .run = run_help,
};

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
        return console_refuse_usage(console, _("a command must come before %s"), texts[0]);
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
