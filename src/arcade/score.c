#include "arcade/score.h"

#include "base/translate.h"
#include "rules/terrain.h"

enum {
    CORNER_POINTS = 500,
    SAFE_DISC_POINTS = 20,
    PASS_POINTS = 300,
    LINE_PAIR_POINTS = 50, /* for each pair of lines, so 50, 150, 300 and so on */
    LIGHT_TOUCH_POINTS = 50,
    WIN_POINTS_PER_LEVEL = 1000,
    WIPE_OUT_POINTS = 5000,
    WHOLE_BOARD_POINTS = 3200, /* a margin counts as a share of the board, so that sizes compare */
    SECOND_POINTS = 5,
    UNAIDED_POINTS_PER_LEVEL = 250,
};

static void award(Score *score, Feat feat, int count, int points) {
    score->counts[feat] += count;
    score->points[feat] += points;
    score->total += points;
}

static void award_shape(Score *score, const Variant *variant, const Position *before, Square move) {
    const MoveEffect effect = position_find_effect(before, variant, move);
    const int lines = effect.line_count;
    score->most_lines = int_max(score->most_lines, lines);
    if (variant->goal == GOAL_MOST && lines > 1) {
        award(score, FEAT_LINES, 1, LINE_PAIR_POINTS * lines * (lines - 1) / 2);
    } else if (variant->goal == GOAL_FEWEST && effect.disc_count == 1) {
        award(score, FEAT_LINES, 1, LIGHT_TOUCH_POINTS);
    }
}

/* Returns the position after the move. */
static Position award_move(Score *score, const Variant *variant, const Position *before, Square move, Side side) {
    const Side keeper = variant->goal == GOAL_MOST ? side : side_other(side);
    const Position after = position_advance(before, variant, move);
    const int safe = squares_count(
        squares_without(terrain_stable_discs(&after, variant, keeper), terrain_stable_discs(before, variant, keeper)));
    award(score, FEAT_SAFE, safe, safe * SAFE_DISC_POINTS);
    if (before->to_move == keeper && squares_has(terrain_corners(variant), move)) {
        award(score, FEAT_CORNER, 1, CORNER_POINTS);
    }
    if (before->to_move == keeper && after.to_move == keeper && !position_is_over(&after, variant)) {
        award(score, FEAT_PASS, 1, PASS_POINTS);
    }
    if (before->to_move == side) {
        award_shape(score, variant, before, move);
    }
    return after;
}

Score score_move(const Variant *variant, const Position *before, Square move, Side side) {
    Score score = {0};
    award_move(&score, variant, before, move, side);
    return score;
}

static void award_win(Score *score, const Game *game, Side side) {
    const Variant *variant = &game->record.variant;
    const int level = game->terms.players[side_other(side)].level;
    const int margin = int_max(position_margin(&game->position, variant, side), 0);
    const int seconds = game->clock_ms[side] / 1000;
    award(score, FEAT_WIN, 1, level * WIN_POINTS_PER_LEVEL);
    award(score, FEAT_MARGIN, margin, margin * WHOLE_BOARD_POINTS / variant_worth(variant, variant->squares) / 10 * 10);
    award(score, FEAT_TIME, seconds, seconds * SECOND_POINTS);
    if (game->undos_used == 0 && game->hints_used == 0) {
        award(score, FEAT_UNAIDED, 1, level * UNAIDED_POINTS_PER_LEVEL);
    }
    if (position_count(&game->position, variant->goal == GOAL_MOST ? side_other(side) : side) == 0) {
        award(score, FEAT_WIPE_OUT, 1, WIPE_OUT_POINTS);
    }
}

Score score_game(const Game *game, Side side) {
    Score score = {0};
    Position position = record_position(&game->record, game->terms.dealt_moves);
    for (int i = game->terms.dealt_moves; i < game->played; i++) {
        position = award_move(&score, &game->record.variant, &position, game->record.moves[i], side);
    }
    const Outcome outcome = game_outcome(game);
    if (outcome.has_winner && outcome.winner == side) {
        award_win(&score, game, side);
    }
    return score;
}

const char *score_name_feat(Feat feat, Goal goal) {
    static const char *const NAMES[FEAT_COUNT][GOAL_COUNT] = {
        [FEAT_CORNER] = {N_("Corners"), N_("Corners given")},
        [FEAT_SAFE] = {N_("Safe discs"), N_("Discs stuck")},
        [FEAT_PASS] = {N_("Forced passes"), N_("Free passes")},
        [FEAT_LINES] = {N_("Multi-lines"), N_("Light touches")},
        [FEAT_WIN] = {N_("Victory"), N_("Victory")},
        [FEAT_WIPE_OUT] = {N_("Wipe-out"), N_("Wipe-out")},
        [FEAT_MARGIN] = {N_("Margin"), N_("Margin")},
        [FEAT_TIME] = {N_("Time left"), N_("Time left")},
        [FEAT_UNAIDED] = {N_("No help"), N_("No help")},
    };
    return _(NAMES[feat][goal]);
}

ShortText score_write(int points) {
    /* Translators: thousands, and then the last three digits. */
    return points < 1000 ? text_format("%d", points)
                         : text_format(_("%s,%03d"), score_write(points / 1000).chars, points % 1000);
}
