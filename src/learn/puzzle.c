#include "learn/puzzle.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/translate.h"
#include "formats/notation/move_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FILE_VERSION = 1 };
static const char FILE_FORMAT[] = "puzzles";

const char *const PUZZLE_DIFFICULTY_NAMES[PUZZLE_DIFFICULTY_COUNT] = {N_("Warm-up"), N_("Easy"), N_("Tricky"),
                                                                      N_("Hard"), N_("Fiendish")};

PuzzleId puzzle_make_id(const Diagram *diagram) {
    const Variant *variant = &diagram->variant;
    const LongText key = text_format_long("%s %d %s %s %s", position_cells(&diagram->position, variant).chars,
                                          variant->width, SIDE_NAMES[diagram->position.to_move],
                                          GOAL_NAMES[variant->goal], EMPTIES_NAMES[variant->empties]);
    uint64_t hash = 0;
    for (const char *letter = key.chars; *letter != '\0'; letter++) {
        hash = random_derive(hash, (uint64_t)*letter);
    }
    PuzzleId id = {{0}};
    snprintf(id.chars, sizeof id.chars, "%08" PRIx32, (uint32_t)hash);
    return id;
}

void puzzle_list_add(PuzzleList *list, const Puzzle *puzzle) {
    list->puzzles = memory_reserve(list->puzzles, &list->capacity, list->count + 1, sizeof *list->puzzles);
    list->puzzles[list->count++] = *puzzle;
}

void puzzle_list_release(PuzzleList *list) {
    free(list->puzzles);
    *list = (PuzzleList){0};
}

const Puzzle *puzzle_list_find(const PuzzleList *list, PuzzleId id) {
    for (size_t i = 0; i < list->count; i++) {
        if (text_equals(list->puzzles[i].id.chars, id.chars)) {
            return &list->puzzles[i];
        }
    }
    return NULL;
}

static ShortText name_section(size_t index) {
    return text_format("puzzle %zu", index + 1);
}

static bool take_puzzle(Ini *ini, const char *section, Place place, Puzzle *out, Error *error) {
    Puzzle puzzle = {.score = 1, .difficulty = 1};
    Sequence solutions = {0};
    bool has_diagram = false;
    if (!diagram_take(ini, section, &puzzle.diagram, &has_diagram, error) ||
        !sequence_take(ini, section, "solutions", &solutions, error) ||
        !ini_take_int(ini, section, "score", 1, SQUARE_COUNT, &puzzle.score, error) ||
        !ini_take_int(ini, section, "difficulty", 1, PUZZLE_DIFFICULTY_COUNT, &puzzle.difficulty, error)) {
        return false;
    }
    const Diagram *diagram = &puzzle.diagram;
    puzzle.solutions = sequence_squares(&solutions);
    const SquareSet legal = position_find_moves(&diagram->position, &diagram->variant);
    if (solutions.count == 0 || !squares_is_empty(squares_without(puzzle.solutions, legal))) {
        return error_set(error, place, "the solutions of [%s] must be legal moves", section);
    }
    if (diagram_count_empties(diagram) > PUZZLE_MAX_EMPTIES) {
        return error_set(error, place, "a puzzle can have at most %d empty squares", PUZZLE_MAX_EMPTIES);
    }
    puzzle.id = puzzle_make_id(diagram);
    *out = puzzle;
    return true;
}

bool puzzle_list_take(Ini *ini, PuzzleList *list, Error *error) {
    for (size_t index = 0;; index++) {
        const ShortText section = name_section(index);
        const IniEntry *rows = ini_take(ini, section.chars, "rows");
        if (rows == NULL) {
            return true;
        }
        Puzzle puzzle;
        if (!take_puzzle(ini, section.chars, rows->place, &puzzle, error)) {
            return false;
        }
        puzzle_list_add(list, &puzzle);
    }
}

void puzzle_write(const Puzzle *puzzle, size_t index, Buffer *out) {
    ini_write_section(out, name_section(index).chars);
    diagram_write(&puzzle->diagram, out);
    ini_write_text(out, "solutions", move_text_squares(puzzle->solutions).chars);
    ini_write_int(out, "score", puzzle->score);
    ini_write_int(out, "difficulty", puzzle->difficulty);
}

bool puzzle_file_load(const Folders *folders, PuzzleList *out, Error *error) {
    const LongText path = folders_asset(folders, "puzzles/puzzles.ini");
    Ini *ini = ini_create_from_file(path.chars, error);
    PuzzleList list = {0};
    int version = 0;
    const bool is_read = ini != NULL &&
                         ini_take_version(ini, FILE_FORMAT, FILE_VERSION, &version, error) == INI_VERSION_OK &&
                         puzzle_list_take(ini, &list, error) && ini_check_all_taken(ini, error) &&
                         (list.count > 0 || error_set(error, (Place){path.chars, 0}, "there are no puzzles in it"));
    ini_destroy(ini);
    if (is_read) {
        *out = list;
    } else {
        puzzle_list_release(&list);
    }
    return is_read;
}

void puzzle_file_format(const PuzzleList *list, Buffer *out) {
    ini_write_version(out, FILE_FORMAT, FILE_VERSION);
    for (size_t i = 0; i < list->count; i++) {
        puzzle_write(&list->puzzles[i], i, out);
    }
}

enum { DAILY_SEED = 1883, DAYS_PER_WEEK = 7, ROUNDS_PER_DIFFICULTY = 6 };

typedef struct Pool {
    int difficulty;
    bool allows_any_goal;
} Pool;

static bool pool_has(Pool pool, const Puzzle *puzzle) {
    return puzzle->difficulty == pool.difficulty && (pool.allows_any_goal || puzzle->diagram.variant.goal == GOAL_MOST);
}

/* Card number `turn` of the shuffled pool, going round again at its end. An empty pool gives the first puzzle. */
static const Puzzle *deal(const PuzzleList *list, Pool pool, uint64_t seed, int turn) {
    Random random = {seed};
    size_t *deck = memory_allocate(list->count, sizeof *deck);
    int count = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (pool_has(pool, &list->puzzles[i])) {
            const int place = random_below(&random, count + 1);
            deck[count++] = deck[place];
            deck[place] = i;
        }
    }
    const size_t dealt = count > 0 ? deck[(turn % count + count) % count] : 0;
    free(deck);
    return &list->puzzles[dealt];
}

/* From Monday. */
static const int DAILY_DIFFICULTIES[DAYS_PER_WEEK] = {1, 2, 2, 3, 3, 4, 5};

/* 1970 began on a Thursday. */
static int count_from_monday(int day) {
    return int_max(day + 3, 0);
}

int puzzle_difficulty_of_day(int day) {
    return DAILY_DIFFICULTIES[count_from_monday(day) % DAYS_PER_WEEK];
}

const Puzzle *puzzle_of_day(const PuzzleList *list, int day) {
    const int difficulty = puzzle_difficulty_of_day(day);
    const int weeks = count_from_monday(day) / DAYS_PER_WEEK;
    int earlier_days = 0; /* of this difficulty */
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        if (DAILY_DIFFICULTIES[weekday] == difficulty) {
            earlier_days += weeks + (weekday < count_from_monday(day) % DAYS_PER_WEEK);
        }
    }
    return deal(list, (Pool){difficulty, true}, DAILY_SEED, earlier_days);
}

const Puzzle *puzzle_of_rush(const PuzzleList *list, uint64_t seed, int round) {
    const int difficulty = int_min(1 + round / ROUNDS_PER_DIFFICULTY, PUZZLE_DIFFICULTY_COUNT);
    return deal(list, (Pool){difficulty, false}, seed, round);
}
