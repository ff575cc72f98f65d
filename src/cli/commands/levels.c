#include "base/translate.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "cli/json.h"
#include "engine/level.h"

typedef struct Flags {
    bool json;
} Flags;

static const Option OPTIONS[] = {JSON_FLAG(Flags)};

static Status run_levels(Console *console, const void *given, const Arguments *arguments) {
    (void)arguments;
    const Flags *flags = given;
    if (!flags->json) {
        console_print(console, "%5s  %-10s %6s\n", "level", "name", "rating");
    }
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        if (flags->json) {
            Json json = {0};
            json_int(&json, "level", level);
            json_text(&json, "name", level_untranslated_name(level));
            json_int(&json, "rating", level_rating(level));
            json_print(&json, console);
        } else {
            console_print(console, "%5d  %-10s %6d\n", level, level_name(level), level_rating(level));
        }
    }
    return STATUS_DONE;
}

const Command LEVELS_COMMAND = {
    .name = "levels",
    .summary = N_("list the computer's opponents"),
    .details = N_("Lists the computer's levels, weakest first, with their Elo ratings.\n"),
    .groups = {{OPTIONS, COUNT_OF(OPTIONS), 0}},
    .flags_size = sizeof(Flags),
    .run = run_levels,
};
