#include "gauntlet/fight_score.h"

#include "rules/terrain.h"

typedef struct Measures {
    int of[MEASURE_COUNT];
} Measures;

static int count_common(SquareSet a, SquareSet b) {
    return squares_count(squares_common(a, b));
}

static int count_safe(const Position *position, const Variant *variant) {
    return squares_count(terrain_stable_discs(position, variant, SIDE_BLACK));
}

static Measures measure_move(const Variant *variant, const Position *before, Square move, int combo) {
    const MoveEffect effect = position_find_effect(before, variant, move);
    const Position after = position_play(before, variant, move);
    const SquareSet yours = after.discs[SIDE_BLACK];
    const SquareSet gold = variant->special[SPECIAL_GOLD];
    const bool is_bomb = squares_has(variant->special[SPECIAL_BOMB], move);
    Measures measures = {{
        [MEASURE_TURNED] = effect.disc_count,
        [MEASURE_LONGEST_RUN] = effect.longest_run,
        [MEASURE_LINES] = effect.line_count,
        [MEASURE_COMBO] = squares_count(position_find_moves(&after, variant)) <= COMBO_REPLIES ? combo + 1 : 0,
        [MEASURE_QUIET] = effect.disc_count == 1,
        [MEASURE_PASS] = position_must_pass(&after, variant),
        [MEASURE_BEHIND] = position_count(&after, SIDE_BLACK) < position_count(&after, SIDE_WHITE),
        [MEASURE_GOLD_TAKEN] = count_common(squares_without(yours, before->discs[SIDE_BLACK]), gold),
        [MEASURE_GOLD_HELD] = count_common(yours, gold),
        [MEASURE_BOMB] = is_bomb,
        [MEASURE_BLASTED] = is_bomb ? count_common(effect.turned, variant_around(variant, squares_only(move))) : 0,
        [MEASURE_SAFE] = count_safe(&after, variant) - count_safe(before, variant),
        [MEASURE_EDGE] = squares_has(terrain_edges(variant), move),
        [MEASURE_CORNERS_HELD] = count_common(yours, terrain_corners(variant)),
    }};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        measures.of[direction % 2 == 1 ? MEASURE_DIAGONAL : MEASURE_STRAIGHT] += effect.runs[direction];
    }
    return measures;
}

static MoveScore score_move(const Measures *measures, const HeldPerks *held) {
    const int disc_points = POINTS_PER_DISC * measures->of[MEASURE_TURNED];
    MoveScore score = {
        .disc_points = disc_points, .points = disc_points, .times = 1, .combo = measures->of[MEASURE_COMBO]};
    for (int i = 0; i < held->count; i++) {
        const Perk *perk = held->perks[i];
        const int units = int_max(measures->of[perk->measure] - perk->at_least + 1, 0);
        score.perk_points[i] = units * perk->points;
        score.perk_times[i] = units * perk->times;
        score.points += score.perk_points[i];
        score.times += score.perk_times[i];
    }
    score.total = score.points * score.times;
    return score;
}

FightScore fight_score_count(const Record *record, int played, const HeldPerks *held) {
    const Variant *variant = &record->variant;
    FightScore score = {0};
    Position position = position_settle(&record->start, variant);
    for (int i = 0; i < played; i++) {
        if (position.to_move == SIDE_BLACK) {
            const Measures measures = measure_move(variant, &position, record->moves[i], score.latest.combo);
            score.latest = score_move(&measures, held);
            score.best_move = int_max(score.best_move, score.latest.total);
            score.total += score.latest.total;
        }
        position = position_advance(&position, variant, record->moves[i]);
    }
    return score;
}
