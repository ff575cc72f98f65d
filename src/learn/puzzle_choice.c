#include "learn/puzzle_choice.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { DAILY_SEED = 1883, DAYS_PER_WEEK = 7, ROUNDS_PER_DIFFICULTY = 6 };

typedef struct Pool {
    int difficulty;
    bool is_daily;
    Boards boards; /* of a rush */
} Pool;

static bool pool_has(Pool pool, const Puzzle *puzzle) {
    if (puzzle->difficulty != pool.difficulty) {
        return false;
    }
    return pool.is_daily ? puzzle->is_daily
                         : puzzle_filter_admits((PuzzleFilter){pool.boards, FILTER_ENDGAMES}, puzzle) &&
                               (pool.boards == BOARDS_FEWEST || puzzle->diagram.variant.goal == GOAL_MOST);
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
    return deal(list, (Pool){.difficulty = difficulty, .is_daily = true}, DAILY_SEED, earlier_days);
}

const Puzzle *puzzle_of_rush(const PuzzleList *list, Boards boards, uint64_t seed, int round) {
    const int difficulty = int_min(1 + round / ROUNDS_PER_DIFFICULTY, PUZZLE_DIFFICULTY_COUNT);
    return deal(list, (Pool){.difficulty = difficulty, .boards = boards}, seed, round);
}

/* Ids are as good as random, so their order mixes the themes, and skipping on and on comes round to every puzzle. */
static bool comes_sooner(const Puzzle *puzzle, const Puzzle *other, const Puzzle *after) {
    const bool is_ahead = strcmp(puzzle->id.chars, after->id.chars) > 0;
    const bool is_other_ahead = strcmp(other->id.chars, after->id.chars) > 0;
    return is_ahead != is_other_ahead ? is_ahead : strcmp(puzzle->id.chars, other->id.chars) < 0;
}

const Puzzle *puzzle_of_rating(const PuzzleList *list, const LearnProgress *progress, PuzzleFilter filter,
                               const Puzzle *after) {
    const int rating = progress_rating(progress);
    const Puzzle *chosen = NULL;
    int least_gap = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Puzzle *puzzle = &list->puzzles[i];
        const int gap = abs(puzzle_rating(puzzle) - rating);
        const bool is_better = chosen == NULL || gap < least_gap ||
                               (gap == least_gap && after != NULL && comes_sooner(puzzle, chosen, after));
        if (is_better && puzzle_filter_admits(filter, puzzle) && !progress_has_met(progress, puzzle->id) &&
            (after == NULL || !puzzle_id_equals(puzzle->id, after->id))) {
            chosen = puzzle;
            least_gap = gap;
        }
    }
    return chosen;
}
