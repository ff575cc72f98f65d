#include "base/translate.h"
#include "cli/command.h"
#include "cli/figures.h"
#include "cli/flags.h"
#include "cli/json.h"
#include "formats/notation/position_line.h"
#include "formats/variant_file.h"
#include "learn/puzzle.h"

typedef struct Flags {
    bool json, lists_all;
} Flags;

static const Option OPTIONS[] = {
    {"all", NULL, N_("list the midgames too"), .kind = OPTION_SWITCH, offsetof(Flags, lists_all)},
    JSON_FLAG(Flags),
};

static void print_json(Console *console, size_t number, const Puzzle *puzzle) {
    const Diagram *diagram = &puzzle->diagram;
    Buffer variant = {0};
    variant_file_write(&diagram->variant, &variant);
    Json json = {0};
    json_text(&json, "id", puzzle->id.chars);
    json_int(&json, "number", (int64_t)number);
    json_text(&json, "variant", buffer_text(&variant));
    json_text(&json, "position", position_line_format(&diagram->position, &diagram->variant).chars);
    json_squares(&json, "solutions", puzzle->solutions);
    json_int(&json, "score", puzzle->score);
    json_int(&json, "difficulty", puzzle->difficulty);
    json_text(&json, "task", PUZZLE_TASK_NAMES[puzzle->task]);
    json_text(&json, "idea", IDEAS[puzzle->idea].tag);
    json_int(&json, "depth", puzzle->depth);
    json_print(&json, console);
    buffer_release(&variant);
}

static void print_row(Console *console, size_t number, const Puzzle *puzzle) {
    const Diagram *diagram = &puzzle->diagram;
    if (number == 1) {
        console_print(console, "%6s  %-8s  %-10s  %7s  %-5s  %-8s  %5s  %s\n", "number", "id", "difficulty", "empties",
                      "side", "solution", "score", "board");
    }
    console_print(console, "%6zu  %-8s  %d %-8s  %7d  %-5s  %-8s  %5s  %s\n", number, puzzle->id.chars,
                  puzzle->difficulty, PUZZLE_DIFFICULTY_NAMES[puzzle->difficulty - 1], diagram_count_empties(diagram),
                  SIDE_TITLES[diagram->position.to_move], square_name(squares_nth(puzzle->solutions, 0)).chars,
                  figure_margin(puzzle->score).chars, diagram->variant.name.chars);
}

static Status run_puzzles(Console *console, const void *given, const Arguments *arguments) {
    (void)arguments;
    const Flags *flags = given;
    PuzzleList list;
    Error error;
    if (!puzzle_file_load(&console->folders, &list, &error)) {
        return console_fail(console, &error);
    }
    for (size_t i = 0; i < list.count && (flags->lists_all || list.puzzles[i].task == PUZZLE_WIN); i++) {
        (flags->json ? print_json : print_row)(console, i + 1, &list.puzzles[i]);
    }
    puzzle_list_release(&list);
    return STATUS_DONE;
}

const Command PUZZLES_COMMAND = {
    .name = "puzzles",
    .summary = N_("list the shipped puzzles"),
    .details = N_("Lists the endgames, easiest first, with their solutions. With --json, each comes\n"
                  "with its variant file and position line, which solve can read.\n"),
    .groups = {{OPTIONS, COUNT_OF(OPTIONS), 0}},
    .flags_size = sizeof(Flags),
    .run = run_puzzles,
};
