/* The facts that tell a worse move from a better one. */
#include "rules/terrain.h"
#include "study/move_facts.h"
#include "study/reason.h"

enum {
    CLEAR_GAP = 2,         /* a count that differs by one explains nothing */
    FORESEEABLE_MOVES = 6, /* as far along a line as a beginner will follow */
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

/* The first corner that the opponent takes within `length` moves of a line, and on which of its turns. */
static bool find_lost_corner(const Fork *fork, const Analysis *analysis, int length, Reason *reason) {
    const SquareSet corners = terrain_corners(fork->variant);
    Position position = *fork->position;
    int turns = 0;
    for (int i = 0; i < int_min(length, analysis->line_length); i++) {
        const bool is_opponent = position.to_move != fork->position->to_move;
        turns += is_opponent;
        if (is_opponent && squares_has(corners, analysis->line[i])) {
            *reason = (Reason){.squares = squares_only(analysis->line[i]), .count = turns};
            return true;
        }
        position = position_advance(&position, fork->variant, analysis->line[i]);
    }
    return false;
}

static bool loses_corner(const Fork *fork, Reason *reason) {
    Reason anyway;
    return find_lost_corner(fork, fork->played.analysis, FORESEEABLE_MOVES, reason) && reason->count > 1 &&
           fork->better.analysis->line_length >= FORESEEABLE_MOVES &&
           !find_lost_corner(fork, fork->better.analysis, LINE_MAX_MOVES, &anyway);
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

static const struct {
    ReasonKind kind;
    bool counts_for[GOAL_COUNT];
    bool (*holds)(const Fork *fork, Reason *reason);
} FAULTS[] = {
    {REASON_GIVES_CORNER, {[GOAL_MOST] = true}, gives_corner},
    {REASON_MISSES_CORNER, {[GOAL_MOST] = true}, misses_corner},
    {REASON_LEAVES_CORNER, {[GOAL_MOST] = true}, leaves_corner},
    {REASON_STUCK_WITH_CORNER, {[GOAL_FEWEST] = true}, is_stuck_with_corner},
    {REASON_MISSES_TRAP, {[GOAL_MOST] = true}, misses_trap},
    {REASON_MISSES_FORCED_CORNER, {[GOAL_FEWEST] = true}, misses_forced_corner},
    {REASON_NEXT_TO_CORNER, {[GOAL_MOST] = true}, is_next_to_corner},
    {REASON_CORNER_COULD_WAIT, {[GOAL_MOST] = true}, could_corner_wait},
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
};

static void list_faults(const Fork *fork, Reasons *reasons) {
    for (size_t i = 0; i < COUNT_OF(FAULTS) && reasons->count < REASONS_MAX_FACTS; i++) {
        Reason reason = {0};
        if (FAULTS[i].counts_for[fork->variant->goal] && FAULTS[i].holds(fork, &reason)) {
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
