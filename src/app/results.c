#include "app/results.h"

#include "app/choice.h"
#include "app/wording.h"
#include "engine/level.h"

#include <math.h>
#include <string.h>

/* Each game weighs this much of the next, so that the suggestion follows a player who improves. */
#define FADING 0.88

enum { LONGEST_STRIDE = 2 /* in levels, after one game */, FEWEST_TELLING_SQUARES = 36 };

Side results_find_your_side(const Game *game) {
    return game_is_person(game, SIDE_BLACK) ? SIDE_BLACK : SIDE_WHITE;
}

GameResult results_judge(const Game *game) {
    const Outcome outcome = game_outcome(game);
    return !outcome.has_winner                              ? RESULT_DRAW
           : outcome.winner == results_find_your_side(game) ? RESULT_WIN
                                                            : RESULT_LOSS;
}

void results_give_id(Game *game) {
    if (game->id == 0) {
        game->id = 1 + (int)(random_fresh_seed() % INT32_MAX);
    }
}

bool results_is_practice(const Game *game) {
    const Position start = position_start(&game->record.variant);
    return game->is_practice || game->id == 0 || !position_equals(&game->record.start, &start);
}

/* Returns false if it was known already. */
static bool make_known(Results *results, const Game *game) {
    const uint32_t mark = (uint32_t)game->id;
    for (int i = 0; i < results->known_count; i++) {
        if (results->known[i] == mark) {
            return false;
        }
    }
    if (results->known_count == RESULTS_MAX_KNOWN) {
        memmove(results->known, results->known + 1, (size_t)--results->known_count * sizeof mark);
    }
    results->known[results->known_count++] = mark;
    return true;
}

void results_pass_over(Results *results, const Game *game) {
    make_known(results, game);
}

static BoardResults *find_board(Results *results, const Variant *variant) {
    const ShortText name = wording_describe_variant(variant);
    for (int i = 0; i < results->board_count; i++) {
        if (text_equals(results->boards[i].name.chars, name.chars)) {
            return &results->boards[i];
        }
    }
    results->board_count = int_min(results->board_count + 1, RESULTS_MAX_BOARDS);
    BoardResults *board = &results->boards[results->board_count - 1];
    board->name = results->board_count < RESULTS_MAX_BOARDS ? name : text_short("Other boards");
    return board;
}

/* The 4×4 challenge is a win for anyone who learns it, and so is any game with enough help, enough moves taken back
 * or enough discs drawn on the board beforehand. */
static bool tells_strength(const Game *game) {
    const Variant *variant = &game->record.variant;
    const bool was_helped = game->hints_used > 0 || (game->terms.undo == UNDO_FREE && game->undos_used > 0);
    const bool is_even = squares_is_empty(squares_union(variant->drawn[SIDE_BLACK], variant->drawn[SIDE_WHITE]));
    return is_even && squares_count(variant->squares) >= FEWEST_TELLING_SQUARES &&
           !(was_helped && results_judge(game) == RESULT_WIN);
}

void results_add(Results *results, const Game *game) {
    if (results_is_practice(game) || !make_known(results, game)) {
        return;
    }
    const RecentGame latest = {game->terms.players[side_other(results_find_your_side(game))].level,
                               results_judge(game)};
    find_board(results, &game->record.variant)->levels[latest.level - 1].of[latest.result]++;
    if (tells_strength(game)) {
        memmove(results->recent + 1, results->recent, (RESULTS_MAX_RECENT - 1) * sizeof latest);
        results->recent[0] = latest;
        results->recent_count = int_min(results->recent_count + 1, RESULTS_MAX_RECENT);
    }
}

ResultCounts results_sum(const Results *results, int board, int level) {
    ResultCounts sum = {{0}};
    for (int i = 0; i < results->board_count * LEVEL_COUNT; i++) {
        const bool is_wanted = (board == RESULTS_ALL || board == i / LEVEL_COUNT) &&
                               (level == RESULTS_ALL || level - 1 == i % LEVEL_COUNT);
        for (GameResult result = 0; result < RESULT_COUNT && is_wanted; result++) {
            sum.of[result] += results->boards[i / LEVEL_COUNT].levels[i % LEVEL_COUNT].of[result];
        }
    }
    return sum;
}

/* How much better the player did in one game than a player of `level` would expect to. */
static double measure_surprise(int level, RecentGame game) {
    static const double SHARES[RESULT_COUNT] = {[RESULT_WIN] = 1, [RESULT_DRAW] = 0.5, [RESULT_LOSS] = 0};
    return SHARES[game.result] - 1 / (1 + pow(10, (level_rating(game.level) - level_rating(level)) / 400.0));
}

/* The level whose rating best explains the games, given each level's `surprises` at them. A supposed draw with the
 * level suggested before, which weighs more than a real game, keeps one result from throwing it to either end. */
static int explain(const double surprises[LEVEL_COUNT + 1], int before) {
    int best = before;
    double least = INFINITY;
    for (int level = int_max(before - LONGEST_STRIDE, 1); level <= int_min(before + LONGEST_STRIDE, LEVEL_COUNT);
         level++) {
        const double surprise =
            fabs(surprises[level] + 1.5 * measure_surprise(level, (RecentGame){before, RESULT_DRAW}));
        best = surprise < least ? level : best;
        least = fmin(surprise, least);
    }
    return best;
}

int results_suggest_level(const Results *results) {
    double surprises[LEVEL_COUNT + 1] = {0};
    int suggested = DEFAULT_OPPONENT;
    for (int i = results->recent_count - 1; i >= 0; i--) {
        for (int level = 1; level <= LEVEL_COUNT; level++) {
            surprises[level] = FADING * surprises[level] + measure_surprise(level, results->recent[i]);
        }
        suggested = explain(surprises, suggested);
    }
    return suggested;
}
