#include "cli/play/play.h"
#include "app/launch.h"
#include "base/clock.h"
#include "base/translate.h"
#include "cli/command.h"
#include "cli/flags.h"

typedef struct Flags {
    Launch launch;
    int threads;
} Flags;

static const Flags DEFAULTS = {.launch = LAUNCH_DEFAULTS};

static const Option OPTIONS[] = {THREADS_FLAG(Flags)};

static Status run_play(Console *console, const void *given, const Arguments *arguments) {
    const Flags *flags = given;
    Launch launch = flags->launch;
    launch.file = arguments->word_count > 0 ? arguments->words[0] : NULL;
    Error error;
    if (!launch_check(&launch, &error)) {
        return console_refuse_usage(console, "%s", error.message);
    }
    /* Only at a terminal does the game wait in short steps, between which it can look for a line or for Ctrl+C. */
    Interrupt *interrupt = NULL;
    if (console->in_terminal.is_present && (launch.file == NULL || !text_equals(launch.file, "-"))) {
        setvbuf(console->in, NULL, _IONBF, 0);
        interrupt = interrupt_create();
    }
    App *app = app_create(&console->folders, flags->threads, (Waker){0});
    const bool is_started = launch_start(app, &launch, clock_now_ms(), &error);
    for (Notice notice; !is_started && notices_take(app_notices(app), &notice);) {
        console_note(console, "%s", notice.text.chars);
    }
    Variant variant;
    const bool is_given =
        is_started && launch.variant != NULL && flags_find_variant(console, launch.variant, &variant, &error);
    const Status status =
        is_started ? play_run(console, app, is_given ? &variant : NULL, interrupt) : console_fail(console, &error);
    app_destroy(app);
    interrupt_destroy(interrupt);
    return status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "[FILE]",
    .operand_kind = OPERANDS_FILES,
    .summary = N_("play a game in the terminal"),
    .details = N_("Plays a game, against the computer unless the flags say otherwise. FILE is a\n"
                  "game to carry on from, or a variant. Type a square, or \"help\" for the rest.\n"
                  "Saved games and the game in progress are shared with the window.\n"),
    .groups = {{LAUNCH_OPTIONS, LAUNCH_OPTION_COUNT, offsetof(Flags, launch)}, {OPTIONS, COUNT_OF(OPTIONS), 0}},
    .flags_size = sizeof(Flags),
    .defaults = &DEFAULTS,
    .run = run_play,
};
