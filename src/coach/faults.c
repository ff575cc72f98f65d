/* The facts that tell a worse move from a better one. */
#include "coach/move_facts.h"
#include "coach/reason.h"

enum {
    CLEAR_GAP = 2, /* a count that differs by one explains nothing */
    SHORT_OF_MOVES = 5,
};

/* A move and the best answer to it. */
typedef struct Branch {
    const Analysis *analysis;
    MoveFacts move;
    bool has_reply;
    MoveFacts reply;
    SquareSet next_moves; /* the mover's, after the reply */
} Branch;

typedef struct Fork {
    const Variant *variant;
    const Position *position;
    Branch played, better;
} Fork;

static Branch follow(const Variant *variant, const Position *position, const Analysis *analysis) {
    Branch branch = {.analysis = analysis, .move = move_facts_find(variant, position, analysis->move)};
    branch.has_reply = analysis->line_length > 1 && squares_has(branch.move.replies, analysis->line[1]);
    if (branch.has_reply) {
        branch.reply = move_facts_find(variant, &branch.move.after, analysis->line[1]);
        branch.next_moves = branch.reply.replies;
    }
    return branch;
}

static bool has_both_replies(const Fork *fork) {
    return fork->played.has_reply && fork->better.has_reply;
}

/* Fills in both counts, and returns by how many the played move's is the larger. */
static int compare(SquareSet played, SquareSet better, Reason *reason) {
    *reason = (Reason){.squares = played, .count = squares_count(played), .other_count = squares_count(better)};
    return reason->count - reason->other_count;
}

static bool is_wiped_out(const Fork *fork, Reason *reason) {
    const Side mover = fork->position->to_move;
    reason->line_length =
        forecast_count_to_wipe_out(fork->variant, fork->position, fork->played.analysis, FORECAST_TACTIC_MOVES, mover);
    return reason->line_length > 0 && fork->better.analysis->line_length >= reason->line_length &&
           forecast_count_to_wipe_out(fork->variant, fork->position, fork->better.analysis, LINE_MAX_MOVES, mover) == 0;
}

static SquareSet find_needless_offers(const Fork *fork) {
    return squares_without(fork->played.move.corners_offered, fork->better.move.corners_offered);
}

static bool gives_corner(const Fork *fork, Reason *reason) {
    const SquareSet threats = move_facts_find_threats(fork->variant, fork->position);
    reason->squares = squares_without(find_needless_offers(fork), threats);
    squares_remove(&reason->squares, fork->better.move.move);
    return !squares_is_empty(reason->squares);
}

static bool misses_corner(const Fork *fork, Reason *reason) {
    reason->squares = squares_only(fork->better.move.move);
    return fork->better.move.takes_corner && !fork->played.move.takes_corner;
}

static bool leaves_corner(const Fork *fork, Reason *reason) {
    const SquareSet threats = move_facts_find_threats(fork->variant, fork->position);
    reason->squares = squares_common(find_needless_offers(fork), threats);
    squares_remove(&reason->squares, fork->better.move.move);
    return !squares_is_empty(reason->squares);
}

static bool is_stuck_with_corner(const Fork *fork, Reason *reason) {
    reason->squares = squares_only(fork->played.move.move);
    return fork->played.move.takes_corner && !fork->better.move.takes_corner;
}

static bool misses_trap(const Fork *fork, Reason *reason) {
    reason->squares = move_facts_find_trapped_corners(fork->variant, &fork->better.move);
    const SquareSet open = squares_common(position_find_moves(fork->position, fork->variant), reason->squares);
    return !squares_is_empty(reason->squares) && squares_is_empty(open) && !fork->played.move.takes_corner &&
           squares_is_empty(move_facts_find_trapped_corners(fork->variant, &fork->played.move));
}

static bool misses_forced_corner(const Fork *fork, Reason *reason) {
    reason->squares = fork->better.move.replies;
    return move_facts_force_corner(&fork->better.move) && !move_facts_force_corner(&fork->played.move);
}

/* Once a corner can be taken anyway, standing next to it is no longer the trouble. */
static bool is_next_to_corner(const Fork *fork, Reason *reason) {
    reason->squares = squares_without(fork->played.move.corners_touched, fork->played.move.corners_offered);
    return !squares_is_empty(reason->squares) && squares_is_empty(fork->better.move.corners_touched);
}

static bool could_corner_wait(const Fork *fork, Reason *reason) {
    const MoveFacts *better = &fork->better.move;
    if (!fork->played.move.takes_corner || better->takes_corner || squares_is_empty(better->replies)) {
        return false;
    }
    reason->squares = squares_only(fork->played.move.move);
    SquareSet replies = better->replies;
    for (Square reply; (reply = squares_take(&replies)) != SQUARE_NONE;) {
        const Position answered = position_play(&better->after, fork->variant, reply);
        if (!squares_has(position_find_moves(&answered, fork->variant), fork->played.move.move)) {
            return false;
        }
    }
    return true;
}

static bool gives_anchor(const Fork *fork, Reason *reason) {
    reason->squares = squares_common(squares_without(fork->played.move.replies, fork->better.move.replies),
                                     fork->variant->special[SPECIAL_ANCHOR]);
    return !squares_is_empty(reason->squares);
}

static bool misses_pass(const Fork *fork, Reason *reason) {
    (void)reason;
    return fork->better.move.forces_pass && !fork->played.move.forces_pass;
}

static bool must_pass(const Fork *fork, Reason *reason) {
    if (!has_both_replies(fork)) {
        return false;
    }
    reason->squares = squares_only(fork->played.reply.move);
    return fork->played.reply.forces_pass && !squares_is_empty(fork->better.next_moves);
}

/* A corner that goes with the very reply has a fault of its own. */
static bool loses_corner(const Fork *fork, Reason *reason) {
    const Side opponent = side_other(fork->position->to_move);
    const Analysis *played = fork->played.analysis;
    const Analysis *better = fork->better.analysis;
    const int length = forecast_count_to_corner(fork->variant, fork->position, played, FORECAST_TACTIC_MOVES, opponent);
    if (length <= 2 || better->line_length < FORECAST_TACTIC_MOVES) {
        return false;
    }
    *reason = (Reason){.squares = squares_only(played->line[length - 1]), .line_length = length};
    return forecast_count_to_corner(fork->variant, fork->position, better, LINE_MAX_MOVES, opponent) == 0;
}

static bool gives_key_square(const Fork *fork, Reason *reason) {
    reason->squares = squares_only(fork->better.move.move);
    return fork->played.has_reply && fork->played.reply.move == fork->better.move.move;
}

static bool gives_stable(const Fork *fork, Reason *reason) {
    return has_both_replies(fork) &&
           compare(fork->played.reply.stable_gained, fork->better.reply.stable_gained, reason) >= CLEAR_GAP;
}

static bool misses_stable(const Fork *fork, Reason *reason) {
    const int gap = compare(fork->played.move.stable_gained, fork->better.move.stable_gained, reason);
    reason->squares = fork->better.move.stable_gained;
    return gap <= -CLEAR_GAP;
}

static bool is_stuck_with_stable(const Fork *fork, Reason *reason) {
    return compare(fork->played.move.stable_gained, fork->better.move.stable_gained, reason) >= CLEAR_GAP;
}

static bool gives_last_move(const Fork *fork, Reason *reason) {
    const MoveFacts *played = &fork->played.move;
    reason->squares = squares_common(played->region, played->replies);
    return squares_count(played->region) == 2 && !squares_is_empty(reason->squares) &&
           squares_count(fork->better.move.region) % 2 == 1;
}

static bool opens_moves(const Fork *fork, Reason *reason) {
    /* Two more moves matter beside three, and hardly beside twelve. */
    const int gap = compare(fork->played.move.replies, fork->better.move.replies, reason);
    return gap >= CLEAR_GAP && 4 * gap >= reason->other_count && reason->other_count > 0;
}

static bool runs_short(const Fork *fork, Reason *reason) {
    return has_both_replies(fork) && compare(fork->played.next_moves, fork->better.next_moves, reason) <= -CLEAR_GAP &&
           reason->count > 0 && reason->count <= SHORT_OF_MOVES;
}

static bool exposes_discs(const Fork *fork, Reason *reason) {
    return !move_facts_is_late(fork->variant, fork->position) &&
           compare(fork->played.move.exposed, fork->better.move.exposed, reason) >= CLEAR_GAP;
}

static bool turns_many(const Fork *fork, Reason *reason) {
    return compare(fork->played.move.flips, fork->better.move.flips, reason) >= CLEAR_GAP;
}

static bool allows_big_reply(const Fork *fork, Reason *reason) {
    return has_both_replies(fork) && move_facts_is_late(fork->variant, fork->position) &&
           compare(fork->played.reply.flips, fork->better.reply.flips, reason) >= CLEAR_GAP;
}

/* Something that can be counted in a position that one of the lines leads to. */
typedef SquareSet Measure(const Fork *fork, const Position *later);

/* As `compare`, after `length` moves of each line; 0 if either cannot be followed so far. */
static int compare_ahead(const Fork *fork, int length, Measure *measure, Reason *reason) {
    Position played;
    Position better;
    if (!forecast_play(fork->variant, fork->position, fork->played.analysis, length, &played) ||
        !forecast_play(fork->variant, fork->position, fork->better.analysis, length, &better)) {
        return 0;
    }
    const int gap = compare(measure(fork, &played), measure(fork, &better), reason);
    reason->line_length = length;
    return gap;
}

static SquareSet find_moves(const Fork *fork, const Position *later) {
    return position_find_moves(later, fork->variant);
}

static SquareSet find_waiting_moves(const Fork *fork, const Position *later) {
    const Position passed = position_pass(later);
    return position_find_moves(&passed, fork->variant);
}

static SquareSet find_stable_gain(const Fork *fork, const Position *later) {
    return move_facts_find_stable_gain(fork->variant, fork->position, later, side_other(later->to_move));
}

static SquareSet find_outside_discs(const Fork *fork, const Position *later) {
    return squares_common(later->discs[fork->position->to_move],
                          variant_around(fork->variant, position_empties(later, fork->variant)));
}

/* Fewer moves are no fault if the opponent has as many fewer. */
static bool is_short_ahead(const Fork *fork, Reason *reason) {
    const int gap = compare_ahead(fork, FORECAST_COUNT_MOVES, find_moves, reason);
    return gap <= -CLEAR_GAP &&
           gap - compare_ahead(fork, FORECAST_COUNT_MOVES, find_waiting_moves, &(Reason){0}) <= -CLEAR_GAP;
}

static bool opens_ahead(const Fork *fork, Reason *reason) {
    const int gap = compare_ahead(fork, FORECAST_COUNT_MOVES - 1, find_moves, reason);
    return gap >= CLEAR_GAP &&
           gap - compare_ahead(fork, FORECAST_COUNT_MOVES - 1, find_waiting_moves, &(Reason){0}) >= CLEAR_GAP;
}

static bool gives_stable_ahead(const Fork *fork, Reason *reason) {
    return compare_ahead(fork, FORECAST_COUNT_MOVES, find_stable_gain, reason) >= CLEAR_GAP;
}

static bool is_exposed_ahead(const Fork *fork, Reason *reason) {
    return !move_facts_is_late(fork->variant, fork->position) &&
           compare_ahead(fork, FORECAST_COUNT_MOVES, find_outside_discs, reason) > CLEAR_GAP;
}

static const struct {
    ReasonKind kind;
    bool counts_for[GOAL_COUNT];
    bool (*holds)(const Fork *fork, Reason *reason);
} FAULTS[] = {
    {REASON_WIPED_OUT, {[GOAL_MOST] = true}, is_wiped_out},
    {REASON_GIVES_CORNER, {[GOAL_MOST] = true}, gives_corner},
    {REASON_MISSES_CORNER, {[GOAL_MOST] = true}, misses_corner},
    {REASON_LEAVES_CORNER, {[GOAL_MOST] = true}, leaves_corner},
    {REASON_STUCK_WITH_CORNER, {[GOAL_FEWEST] = true}, is_stuck_with_corner},
    {REASON_MISSES_TRAP, {[GOAL_MOST] = true}, misses_trap},
    {REASON_MISSES_FORCED_CORNER, {[GOAL_FEWEST] = true}, misses_forced_corner},
    {REASON_NEXT_TO_CORNER, {[GOAL_MOST] = true}, is_next_to_corner},
    {REASON_CORNER_COULD_WAIT, {[GOAL_MOST] = true}, could_corner_wait},
    {REASON_GIVES_ANCHOR, {[GOAL_MOST] = true}, gives_anchor},
    {REASON_MISSES_PASS, {[GOAL_MOST] = true}, misses_pass},
    {REASON_MUST_PASS, {[GOAL_MOST] = true}, must_pass},
    {REASON_LOSES_CORNER, {[GOAL_MOST] = true}, loses_corner},
    {REASON_GIVES_KEY_SQUARE, {true, true}, gives_key_square},
    {REASON_GIVES_STABLE, {[GOAL_MOST] = true}, gives_stable},
    {REASON_MISSES_STABLE, {[GOAL_MOST] = true}, misses_stable},
    {REASON_STUCK_WITH_STABLE, {[GOAL_FEWEST] = true}, is_stuck_with_stable},
    {REASON_GIVES_LAST_MOVE, {[GOAL_MOST] = true}, gives_last_move},
    {REASON_OPENS_MOVES, {true, true}, opens_moves},
    {REASON_RUNS_SHORT, {true, true}, runs_short},
    {REASON_EXPOSES_DISCS, {[GOAL_MOST] = true}, exposes_discs},
    {REASON_TURNS_MANY, {[GOAL_FEWEST] = true}, turns_many},
    {REASON_BIG_REPLY, {[GOAL_MOST] = true}, allows_big_reply},
    {REASON_SHORT_AHEAD, {true, true}, is_short_ahead},
    {REASON_OPENS_AHEAD, {true, true}, opens_ahead},
    {REASON_GIVES_STABLE_AHEAD, {[GOAL_MOST] = true}, gives_stable_ahead},
    {REASON_EXPOSED_AHEAD, {[GOAL_MOST] = true}, is_exposed_ahead},
};

static void list_faults(const Fork *fork, Reasons *reasons) {
    for (size_t i = 0; i < COUNT_OF(FAULTS) && reasons->count < REASONS_MAX_FACTS; i++) {
        Reason reason = {0};
        if (FAULTS[i].counts_for[fork->variant->goal] && reason_suits(FAULTS[i].kind, fork->variant) &&
            FAULTS[i].holds(fork, &reason)) {
            reason.kind = FAULTS[i].kind;
            reasons->facts[reasons->count++] = reason;
        }
    }
}

Reasons reasons_find_faults(const Variant *variant, const Position *position, const Analysis *played,
                            const Analysis *better) {
    Reasons reasons = {0};
    const Fork fork = {variant, position, follow(variant, position, played), follow(variant, position, better)};
    list_faults(&fork, &reasons);
    reasons.count = int_max(reasons.count, 1);
    const bool throws_win = better->score > 0 && played->score <= 0;
    const bool throws_draw = better->score == 0 && played->score < 0;
    if (played->is_exact && better->is_exact && (throws_win || throws_draw)) {
        reasons.has_proof = true;
        reasons.proof = (Reason){.kind = throws_win ? REASON_THROWS_WIN : REASON_THROWS_DRAW,
                                 .count = played->score / SCORE_PER_DISC,
                                 .other_count = better->score / SCORE_PER_DISC};
    }
    return reasons;
}
