/* The facts that speak for a move. */
#include "coach/forecast.h"
#include "coach/move_facts.h"
#include "coach/reason.h"
#include "engine/symmetry.h"
#include "rules/terrain.h"

/* Counting the empty squares of a region tells who moves last there only while the region is small. */
enum { PARITY_MAX_REGION = 5 };

enum { CLEAR_LEAD = 3 }; /* in squares to play on */

typedef struct Range {
    int least, most;
} Range;

/* One move among all that the mover has. */
typedef struct Field {
    const Variant *variant;
    const Position *position;
    const Analysis *choice;
    MoveFacts facts;
    SquareSet moves;
    SquareSet corner_givers, edge_givers, quiet_givers, outer_moves;
    Range replies, flips, exposed, stable, region_parity, move_lead;
    bool is_pass_avoidable;
} Field;

static void widen(Range *range, int value) {
    *range = (Range){int_min(range->least, value), int_max(range->most, value)};
}

static void add_if(SquareSet *moves, Square move, bool is_member) {
    if (is_member) {
        squares_add(moves, move);
    }
}

/* By how many squares to play on `side` is ahead. */
static int measure_room(const Variant *variant, const Position *position, Side side) {
    return move_facts_count_moves(variant, position, side) -
           move_facts_count_moves(variant, position, side_other(side));
}

static Field survey(const Variant *variant, const Position *position, const Analysis *choice) {
    const Range unset = {SQUARE_COUNT, -SQUARE_COUNT};
    Field field = {variant, position, choice, .facts = move_facts_find(variant, position, choice->move)};
    field.replies = field.flips = field.exposed = field.stable = field.region_parity = field.move_lead = unset;
    field.moves = position_find_moves(position, variant);
    SquareSet rest = field.moves;
    for (Square other; (other = squares_take(&rest)) != SQUARE_NONE;) {
        const MoveFacts facts = move_facts_find(variant, position, other);
        widen(&field.replies, squares_count(facts.replies));
        widen(&field.flips, squares_count(facts.flips));
        widen(&field.exposed, squares_count(facts.exposed));
        widen(&field.stable, squares_count(facts.stable_gained));
        widen(&field.region_parity, squares_count(facts.region) % 2);
        widen(&field.move_lead, measure_room(variant, &facts.after, position->to_move));
        field.is_pass_avoidable |= !facts.forces_pass;
        add_if(&field.corner_givers, other, !squares_is_empty(facts.corners_offered));
        add_if(&field.edge_givers, other, move_facts_expose_edge(variant, &facts));
        add_if(&field.quiet_givers, other, !squares_is_empty(move_facts_find_quiet_moves(variant, &facts.after, 0)));
        add_if(&field.outer_moves, other, !facts.is_central);
    }
    return field;
}

static SquareSet find_open_corners(const Field *field) {
    return squares_common(field->moves, terrain_corners(field->variant));
}

/* Whether `squares` are as few as any move makes them, and clearly fewer than some move does. */
static bool is_fewest(SquareSet squares, Range range, Reason *reason) {
    *reason = (Reason){.squares = squares, .count = squares_count(squares), .other_count = range.most};
    return reason->count == range.least && range.most >= range.least + 2;
}

/* Whether the move is not among `flawed`, although half of the moves or more are. */
static bool is_exception(const Field *field, SquareSet flawed, Reason *reason) {
    *reason = (Reason){.squares = flawed, .count = squares_count(flawed), .other_count = squares_count(field->moves)};
    return !squares_has(flawed, field->facts.move) && 2 * reason->count >= reason->other_count;
}

static bool is_late(const Field *field) {
    return move_facts_is_late(field->variant, field->position);
}

static bool wipes_out(const Field *field, Reason *reason) {
    reason->line_length = forecast_count_to_wipe_out(field->variant, field->position, field->choice,
                                                     FORECAST_TACTIC_MOVES, side_other(field->position->to_move));
    return reason->line_length > 0;
}

static bool takes_corner(const Field *field, Reason *reason) {
    reason->squares = squares_only(field->facts.move);
    return field->facts.takes_corner;
}

static bool forces_pass(const Field *field, Reason *reason) {
    (void)reason;
    return field->facts.forces_pass && field->is_pass_avoidable;
}

static bool wins_corner(const Field *field, Reason *reason) {
    reason->squares = move_facts_find_trapped_corners(field->variant, &field->facts);
    return !squares_is_empty(reason->squares) && squares_is_empty(find_open_corners(field));
}

static bool forces_corner(const Field *field, Reason *reason) {
    reason->squares = field->facts.replies;
    return move_facts_force_corner(&field->facts);
}

static bool denies_corner(const Field *field, Reason *reason) {
    reason->squares = move_facts_find_threats(field->variant, field->position);
    squares_remove(&reason->squares, field->facts.move);
    return !squares_is_empty(reason->squares) && squares_is_empty(field->facts.corners_offered) &&
           !squares_is_empty(field->corner_givers);
}

static bool avoids_corner(const Field *field, Reason *reason) {
    reason->squares = find_open_corners(field);
    return !field->facts.takes_corner && !squares_is_empty(reason->squares);
}

static bool gains_stable(const Field *field, Reason *reason) {
    reason->squares = field->facts.stable_gained;
    reason->count = squares_count(reason->squares);
    return reason->count >= 2 && reason->count > field->stable.least;
}

static bool avoids_stable(const Field *field, Reason *reason) {
    return is_fewest(field->facts.stable_gained, field->stable, reason) && reason->count == 0;
}

static bool is_last_in_region(const Field *field, Reason *reason) {
    reason->squares = field->facts.region;
    return squares_count(reason->squares) == 1 && field->region_parity.least == 0;
}

static bool is_safe_move(const Field *field, Reason *reason) {
    return is_exception(field, field->corner_givers, reason);
}

static bool leaves_few_replies(const Field *field, Reason *reason) {
    return is_fewest(field->facts.replies, field->replies, reason) && reason->count > 0;
}

static bool enters_odd_region(const Field *field, Reason *reason) {
    reason->squares = field->facts.region;
    reason->count = squares_count(reason->squares);
    return reason->count % 2 == 1 && reason->count > 1 && reason->count <= PARITY_MAX_REGION &&
           field->region_parity.least == 0;
}

static bool is_quiet_move(const Field *field, Reason *reason) {
    const bool is_quiet = is_fewest(field->facts.exposed, field->exposed, reason) && reason->count <= 1;
    reason->squares = field->facts.flips;
    return is_quiet && !is_late(field);
}

static bool keeps_more_moves(const Field *field, Reason *reason) {
    *reason = (Reason){.squares = field->facts.replies,
                       .count = move_facts_count_moves(field->variant, &field->facts.after, field->position->to_move),
                       .other_count = squares_count(field->facts.replies)};
    const int lead = reason->count - reason->other_count;
    return lead > 0 && reason->other_count > 0 && lead == field->move_lead.most && lead >= field->move_lead.least + 2;
}

static bool turns_few(const Field *field, Reason *reason) {
    return is_fewest(field->facts.flips, field->flips, reason);
}

static bool guards_edge(const Field *field, Reason *reason) {
    const SquareSet held =
        squares_common(field->facts.after.discs[field->position->to_move], terrain_edges(field->variant));
    return is_exception(field, field->edge_givers, reason) && !squares_is_empty(held) &&
           !squares_is_empty(field->facts.replies);
}

static bool allows_no_quiet_reply(const Field *field, Reason *reason) {
    return is_exception(field, field->quiet_givers, reason) && !squares_is_empty(field->facts.replies) &&
           !is_late(field);
}

static bool stays_central(const Field *field, Reason *reason) {
    return is_exception(field, field->outer_moves, reason) && !is_late(field) && field->position->setup_left == 0;
}

static bool takes_quiet_square(const Field *field, Reason *reason) {
    (void)reason;
    const Position passed = position_pass(field->position);
    return field->position->setup_left == 0 && !is_late(field) &&
           squares_has(move_facts_find_quiet_moves(field->variant, &passed, 1), field->facts.move);
}

/* The lead must be clear, and larger than it is now. */
static bool has_room_ahead(const Field *field, Reason *reason) {
    const Side mover = field->position->to_move;
    Position later;
    if (!forecast_play(field->variant, field->position, field->choice, FORECAST_COUNT_MOVES, &later)) {
        return false;
    }
    *reason = (Reason){.count = move_facts_count_moves(field->variant, &later, mover),
                       .other_count = move_facts_count_moves(field->variant, &later, side_other(mover)),
                       .line_length = FORECAST_COUNT_MOVES};
    const int lead = reason->count - reason->other_count;
    return lead >= CLEAR_LEAD && lead > measure_room(field->variant, field->position, mover);
}

static const struct {
    ReasonKind kind;
    bool counts_for[GOAL_COUNT];
    bool (*holds)(const Field *field, Reason *reason);
} MERITS[] = {
    {REASON_WIPES_OUT, {[GOAL_MOST] = true}, wipes_out},
    {REASON_TAKES_CORNER, {[GOAL_MOST] = true}, takes_corner},
    {REASON_FORCES_PASS, {[GOAL_MOST] = true}, forces_pass},
    {REASON_WINS_CORNER, {[GOAL_MOST] = true}, wins_corner},
    {REASON_FORCES_CORNER, {[GOAL_FEWEST] = true}, forces_corner},
    {REASON_DENIES_CORNER, {[GOAL_MOST] = true}, denies_corner},
    {REASON_AVOIDS_CORNER, {[GOAL_FEWEST] = true}, avoids_corner},
    {REASON_GAINS_STABLE, {[GOAL_MOST] = true}, gains_stable},
    {REASON_AVOIDS_STABLE, {[GOAL_FEWEST] = true}, avoids_stable},
    {REASON_LAST_IN_REGION, {[GOAL_MOST] = true}, is_last_in_region},
    {REASON_SAFE_MOVE, {[GOAL_MOST] = true}, is_safe_move},
    {REASON_FEW_REPLIES, {true, true}, leaves_few_replies},
    {REASON_ODD_REGION, {[GOAL_MOST] = true}, enters_odd_region},
    {REASON_QUIET_MOVE, {[GOAL_MOST] = true}, is_quiet_move},
    {REASON_MORE_MOVES, {true, true}, keeps_more_moves},
    {REASON_TURNS_FEW, {[GOAL_FEWEST] = true}, turns_few},
    {REASON_STAYS_CENTRAL, {[GOAL_MOST] = true}, stays_central},
    {REASON_NO_QUIET_REPLY, {[GOAL_MOST] = true}, allows_no_quiet_reply},
    {REASON_GUARDS_EDGE, {[GOAL_MOST] = true}, guards_edge},
    {REASON_TAKES_QUIET_SQUARE, {[GOAL_MOST] = true}, takes_quiet_square},
    {REASON_ROOM_AHEAD, {true, true}, has_room_ahead},
};

static void list_merits(const Field *field, Reasons *reasons) {
    for (size_t i = 0; i < COUNT_OF(MERITS) && reasons->count < REASONS_MAX_FACTS; i++) {
        Reason reason = {0};
        if (MERITS[i].counts_for[field->variant->goal] && MERITS[i].holds(field, &reason)) {
            reason.kind = MERITS[i].kind;
            reasons->facts[reasons->count++] = reason;
        }
    }
}

Reasons reasons_find_merits(const Variant *variant, const Position *position, const Analysis *choice) {
    Reasons reasons = {0};
    const SquareSet moves = position_find_moves(position, variant);
    if (squares_count(moves) == 1) {
        reasons.facts[0].kind = REASON_ONLY_MOVE;
    } else if (position->setup_left == 0 &&
               squares_equal(symmetry_find_twins(variant, position, choice->move), moves)) {
        reasons.facts[0] = (Reason){.kind = REASON_ALL_ALIKE, .count = squares_count(moves), .squares = moves};
    } else {
        reasons.facts[0].kind = position->setup_left > 0 ? REASON_SETUP : REASON_NONE_SIMPLE;
        const Field field = survey(variant, position, choice);
        list_merits(&field, &reasons);
    }
    reasons.count = int_max(reasons.count, 1);
    if (choice->is_exact && choice->score >= 0) {
        reasons.has_proof = true;
        reasons.proof.kind = choice->score > 0 ? REASON_WINS_BY_FORCE : REASON_DRAWS_BY_FORCE;
        reasons.proof.count = choice->score / SCORE_PER_DISC;
    }
    return reasons;
}
