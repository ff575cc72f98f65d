#include "train/puzzle_maker.h"

#include "base/random.h"
#include "learn/novice_model.h"
#include "learn/solution.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_EMPTIES = 4,
    FEWEST_MOVES = 3, /* with two, a coin would solve half of the puzzles */
    PLAY_DEPTH = 2,
    RANDOM_MOVE_ODDS = 6, /* one move in this many is random, so that no two games are alike */
    GAMES_PER_PUZZLE = 400,
};

Puzzle puzzle_maker_first(Engine *engine) {
    Variant variant = variant_standard(4, 4);
    variant.name = text_short("Tiny 4×4");
    variant.empties = EMPTIES_NOBODY;
    Sequence black = {0};
    Sequence white = {0};
    sequence_parse("d1 d2 a3 b3", &black);
    sequence_parse("a2 b2 c2 c3 d3 a4 b4 c4 d4", &white);
    const Position position =
        position_from_discs(&variant, sequence_squares(&black), sequence_squares(&white), SIDE_BLACK);
    Puzzle puzzle = {0};
    defence_prove_puzzle(engine, &variant, &position, NULL, &puzzle);
    solution_play_out(engine, &puzzle, NULL);
    puzzle.is_daily = true;
    return puzzle;
}

/* Plays until `empties` squares are left, or the game is over. */
static Diagram play_game(const Variant *variant, int empties, Random *random) {
    Diagram game = {*variant, position_start(variant)};
    game.position = position_settle(&game.position, variant);
    while (diagram_count_empties(&game) > empties && !position_is_over(&game.position, variant)) {
        const SquareSet moves = random_below(random, RANDOM_MOVE_ODDS) == 0
                                    ? position_find_moves(&game.position, variant)
                                    : novice_model_find_best_moves(&game, PLAY_DEPTH);
        const Square move = squares_pick(moves, random);
        game.position = position_advance(&game.position, variant, move);
    }
    return game;
}

static bool find_puzzle(Engine *engine, const Diagram *game, Puzzle *out) {
    return squares_count(position_find_moves(&game->position, &game->variant)) >= FEWEST_MOVES &&
           squares_count(defence_find_wins(engine, game, NULL, NULL)) == 1 &&
           defence_prove_puzzle(engine, &game->variant, &game->position, NULL, out);
}

void puzzle_maker_add(Engine *engine, const Variant *variant, int each, uint64_t seed, PuzzleList *list) {
    Random random = {seed};
    int made[PUZZLE_DIFFICULTY_COUNT] = {0};
    for (int difficulty = 1; difficulty <= PUZZLE_DIFFICULTY_COUNT; difficulty++) {
        /* Each difficulty is looked for at the lengths where it is common; whatever else turns up is kept too. */
        const int fewest = int_max(FEWEST_EMPTIES, 2 * difficulty - 1);
        const int most = int_min(PUZZLE_COUNTABLE_EMPTIES, 2 * difficulty + 4);
        for (int games = 0; made[difficulty - 1] < each && games < each * GAMES_PER_PUZZLE; games++) {
            const Diagram game = play_game(variant, fewest + random_below(&random, most - fewest + 1), &random);
            Puzzle puzzle;
            if (find_puzzle(engine, &game, &puzzle) && made[puzzle.difficulty - 1] < each &&
                puzzle_list_find(list, puzzle.id) == NULL) {
                solution_play_out(engine, &puzzle, NULL);
                puzzle.is_daily = true;
                puzzle_list_add(list, &puzzle);
                made[puzzle.difficulty - 1]++;
            }
        }
    }
}

static int compare_puzzles(const void *left, const void *right) {
    const Puzzle *a = left;
    const Puzzle *b = right;
    if (a->task != b->task) {
        return (int)a->task - (int)b->task;
    }
    if (a->difficulty != b->difficulty) {
        return a->difficulty - b->difficulty;
    }
    const int longer = diagram_count_empties(&a->diagram) - diagram_count_empties(&b->diagram);
    return longer != 0 ? longer : strcmp(a->id.chars, b->id.chars);
}

void puzzle_maker_sort(PuzzleList *list) {
    qsort(list->puzzles, list->count, sizeof *list->puzzles, compare_puzzles);
}
