#include "learn/puzzle_modes.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

enum { DAILY_EASIEST = 2, DAILY_HARDEST = 4, DAILY_SEED = 1883, ROUNDS_PER_DIFFICULTY = 6 };

typedef struct Pool {
    int easiest, hardest;
    bool allows_any_goal;
} Pool;

static bool pool_has(Pool pool, const Puzzle *puzzle) {
    return puzzle->difficulty >= pool.easiest && puzzle->difficulty <= pool.hardest &&
           (pool.allows_any_goal || puzzle->diagram.variant.goal == GOAL_MOST);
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

const Puzzle *puzzle_of_day(const PuzzleList *list, int day) {
    return deal(list, (Pool){DAILY_EASIEST, DAILY_HARDEST, true}, DAILY_SEED, day);
}

const Puzzle *puzzle_of_rush(const PuzzleList *list, uint64_t seed, int round) {
    const int difficulty = int_min(1 + round / ROUNDS_PER_DIFFICULTY, PUZZLE_DIFFICULTY_COUNT);
    return deal(list, (Pool){difficulty, difficulty, false}, seed, round);
}
