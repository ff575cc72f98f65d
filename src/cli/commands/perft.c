#include "engine/perft.h"
#include "base/clock.h"
#include "base/translate.h"
#include "cli/command.h"
#include "cli/figures.h"
#include "cli/flags.h"
#include "cli/json.h"

/* No game is longer, even with a pass before every move. */
enum { MAX_DEPTH = 2 * SQUARE_COUNT };

typedef struct Flags {
    const char *variant;
    bool json;
} Flags;

static const Option OPTIONS[] = {VARIANT_FLAG(Flags), JSON_FLAG(Flags)};

static void print_json(Console *console, int depth, uint64_t leaves, double seconds) {
    Json json = {0};
    json_int(&json, "depth", depth);
    json_int(&json, "leaves", (int64_t)leaves);
    json_real(&json, "seconds", seconds, 6);
    json_print(&json, console);
}

static Status run_perft(Console *console, const void *given, const Arguments *arguments) {
    const Flags *flags = given;
    int64_t last_depth = 0;
    if (!text_parse_int(arguments->words[0], 1, MAX_DEPTH, &last_depth)) {
        return console_refuse_usage(console, _("DEPTH is a whole number from 1 to %d, not \"%s\""), MAX_DEPTH,
                                    arguments->words[0]);
    }
    Variant variant;
    Error error;
    if (!flags_find_variant(console, flags->variant, &variant, &error)) {
        return console_fail(console, &error);
    }
    if (!flags->json) {
        console_print(console, "%5s %18s %12s\n", "depth", "leaves", "time");
    }
    const Position start = position_start(&variant);
    for (int depth = 1; depth <= last_depth && console_flush(console); depth++) {
        const int64_t began_us = clock_now_us();
        const uint64_t leaves = engine_perft(&variant, &start, depth);
        const double seconds = figure_seconds_since(began_us);
        if (flags->json) {
            print_json(console, depth, leaves, seconds);
        } else {
            console_print(console, "%5d %18s %12s\n", depth, figure_count(leaves).chars,
                          figure_duration(seconds).chars);
        }
    }
    return STATUS_DONE;
}

const Command PERFT_COMMAND = {
    .name = "perft",
    .operands = "DEPTH",
    .summary = N_("count the move tree, to check and time the rules"),
    .details = N_("Counts the lines of play from the start, for each depth up to DEPTH.\n"
                  "A pass counts as a move, and a finished game as one leaf.\n"),
    .groups = {{OPTIONS, COUNT_OF(OPTIONS), 0}},
    .flags_size = sizeof(Flags),
    .run = run_perft,
};
