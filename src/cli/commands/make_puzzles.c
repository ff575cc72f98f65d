#include "base/random.h"
#include "base/translate.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "train/puzzle_maker.h"

/* The shipped collection's boards, and how many puzzles of each difficulty they give. */
static const struct {
    const char *variant;
    int each;
} BOARDS[] = {{"othello", 34}, {"mini", 16}, {"octagon", 7}, {"holes", 7}, {"anti", 6}, {"grand", 3}};

typedef struct Flags {
    const char *variant;
    int each;
    int64_t seed;
    bool is_forced;
} Flags;

static const Flags DEFAULTS = {.seed = 1};

static const Option OPTIONS[] = {
    {"variant", "V", N_("only this board (default: the shipped six)"), .kind = OPTION_PATH, offsetof(Flags, variant)},
    {"each", "N", N_("puzzles of each difficulty on each board"), .kind = OPTION_INT, offsetof(Flags, each), .low = 1,
     .high = 200},
    {"seed", "N", N_("decides the games (default: 1)"), .kind = OPTION_INT64, offsetof(Flags, seed), .high = INT64_MAX},
    FORCE_FLAG(Flags),
};

static bool add_boards(Console *console, const Flags *flags, Engine *engine, PuzzleList *list, Error *error) {
    for (size_t i = 0; i < (flags->variant != NULL ? 1 : COUNT_OF(BOARDS)); i++) {
        Variant variant;
        if (!flags_find_variant(console, flags->variant != NULL ? flags->variant : BOARDS[i].variant, &variant,
                                error)) {
            return false;
        }
        if (variant.supply == SUPPLY_SPLIT) {
            return error_set(error, NOWHERE, "%s has split discs, which puzzles cannot have", variant.name.chars);
        }
        console_show_progress(
            console, PLURAL("%zu puzzle so far; now playing %s", "%zu puzzles so far; now playing %s", list->count),
            list->count, variant.name.chars);
        puzzle_maker_add(engine, &variant, flags->each > 0 ? flags->each : BOARDS[i].each,
                         random_derive((uint64_t)flags->seed, i), list);
    }
    return true;
}

static Status run_make_puzzles(Console *console, const void *given, const Arguments *arguments) {
    const Flags *flags = given;
    Error error;
    Engine *engine = engine_create(&console->folders, &(EngineOptions){.threads = 1, .without_book = true}, &error);
    if (engine == NULL) {
        return console_fail(console, &error);
    }
    PuzzleList list = {0};
    Buffer text = {0};
    const Puzzle first = puzzle_maker_first(engine);
    puzzle_list_add(&list, &first);
    bool is_done = add_boards(console, flags, engine, &list, &error);
    if (is_done) {
        puzzle_maker_sort(&list);
        puzzle_file_format(&list, &text);
        is_done = flags_write_file(flags->is_forced, arguments->words[0], &text, &error);
    }
    if (is_done) {
        console_print(console, PLURAL("Wrote %zu puzzle to %s\n", "Wrote %zu puzzles to %s\n", list.count), list.count,
                      arguments->words[0]);
    }
    buffer_release(&text);
    puzzle_list_release(&list);
    engine_destroy(engine);
    return is_done ? STATUS_DONE : console_fail(console, &error);
}

const Command MAKE_PUZZLES_COMMAND = {
    .name = "make-puzzles",
    .operands = "OUT",
    .operand_kind = OPERANDS_FILES,
    .summary = N_("make a puzzle collection from self-play"),
    .details = N_("Plays games against itself, keeps endgames in which the solver proves that just\n"
                  "one move wins, grades them, and writes them to OUT. With no flags it makes\n"
                  "assets/puzzles/puzzles.ini again, byte for byte.\n"),
    .groups = {{OPTIONS, COUNT_OF(OPTIONS), 0}},
    .flags_size = sizeof(Flags),
    .defaults = &DEFAULTS,
    .run = run_make_puzzles,
};
