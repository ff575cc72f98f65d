/* The faults of allowing a set piece that the better line does not, and of missing one that it has. */
#include "coach/fork.h"
#include "coach/motif.h"
#include "rules/terrain.h"

/* One that comes after this many moves has too little to do with the first. Diagonals change hands all the time. */
enum { MOTIF_HORIZON = 5, DIAGONAL_HORIZON = 3 };

static bool overlap(SquareSet a, SquareSet b) {
    return !squares_is_empty(squares_common(a, b));
}

static bool is_matched(Motif motif, const Line *line, Side side, const Reason *sighting) {
    for (int i = 0; i < line->length; i++) {
        Reason other;
        if (line_mover(line, i) == side && motif_find(motif, line, i, &other) &&
            (other.key == sighting->key || overlap(other.squares, sighting->squares))) {
            return true;
        }
    }
    return false;
}

/* The first time that `side` plays the motif early in `line`, at a place where it does not in `other`. */
static bool find_difference(Motif motif, const Line *line, const Line *other, Side side, Reason *reason) {
    for (int i = 0; i < int_min(line->length, motif == MOTIF_DIAGONAL ? DIAGONAL_HORIZON : MOTIF_HORIZON); i++) {
        if (line_mover(line, i) == side && motif_find(motif, line, i, reason) &&
            !is_matched(motif, other, side, reason)) {
            return true;
        }
    }
    return false;
}

static bool allows(Motif motif, const Fork *fork, Reason *reason) {
    return find_difference(motif, &fork->played.line, &fork->better.line, fork->opponent, reason);
}

static bool misses(Motif motif, const Fork *fork, Reason *reason) {
    const bool holds = find_difference(motif, &fork->better.line, &fork->played.line, fork->mover, reason);
    reason->is_in_better_line = true;
    return holds;
}

static bool allows_stoner_trap(const Fork *fork, Reason *reason) {
    return allows(MOTIF_STONER_TRAP, fork, reason);
}

static bool misses_stoner_trap(const Fork *fork, Reason *reason) {
    return misses(MOTIF_STONER_TRAP, fork, reason);
}

static bool allows_wedge(const Fork *fork, Reason *reason) {
    return allows(MOTIF_WEDGE, fork, reason);
}

static bool takes_bait(const Fork *fork, Reason *reason) {
    return fork->played.move.takes_corner && allows_wedge(fork, reason) &&
           squares_has(reason->squares, fork->played.move.move);
}

static bool misses_wedge(const Fork *fork, Reason *reason) {
    return misses(MOTIF_WEDGE, fork, reason);
}

static bool allows_edge_attack(const Fork *fork, Reason *reason) {
    return allows(MOTIF_EDGE_ATTACK, fork, reason);
}

static bool misses_edge_attack(const Fork *fork, Reason *reason) {
    return misses(MOTIF_EDGE_ATTACK, fork, reason);
}

static bool allows_swindle(const Fork *fork, Reason *reason) {
    return allows(MOTIF_SWINDLE, fork, reason);
}

static bool misses_swindle(const Fork *fork, Reason *reason) {
    return misses(MOTIF_SWINDLE, fork, reason);
}

static bool allows_diagonal(const Fork *fork, Reason *reason) {
    return allows(MOTIF_DIAGONAL, fork, reason);
}

static bool misses_diagonal(const Fork *fork, Reason *reason) {
    return misses(MOTIF_DIAGONAL, fork, reason);
}

static bool misses_sacrifice(const Fork *fork, Reason *reason) {
    const bool is_sacrifice = motif_find(MOTIF_SACRIFICE, &fork->better.line, 0, reason);
    reason->is_in_better_line = true;
    return is_sacrifice && squares_is_empty(fork->played.move.corners_offered) &&
           fork->played.move.move != reason->corner;
}

static bool misses_cut(const Fork *fork, Reason *reason) {
    const SquareSet held = motif_find_held_diagonals(fork->variant, fork->position, fork->opponent);
    reason->squares =
        squares_without(held, motif_find_held_diagonals(fork->variant, &fork->better.move.after, fork->opponent));
    return overlap(reason->squares, fork->better.move.flips) &&
           squares_equal(held, motif_find_held_diagonals(fork->variant, &fork->played.move.after, fork->opponent));
}

static bool is_ever_unbalanced(const Line *line, Side side, SquareSet edge) {
    bool is_unbalanced = false;
    for (int i = 0; i <= line->length; i++) {
        is_unbalanced |= overlap(motif_find_unbalanced_edges(line->variant, &line->positions[i], side), edge);
    }
    return is_unbalanced;
}

/* The first edge of `side` to become unbalanced that is still so at the end of `line`, and never is in `other`. */
static bool find_unbalancing(const Line *line, const Line *other, Side side, Reason *reason) {
    const SquareSet unbalanced = motif_find_unbalanced_edges(line->variant, line_end(line), side);
    Edge edge;
    for (int i = 0; !squares_is_empty(unbalanced) && i < EDGE_COUNT && motif_find_edge(line->variant, i, &edge); i++) {
        const SquareSet squares = motif_edge_squares(&edge, 0, edge.length - 1);
        const int length = line_find_last_move(line, squares_common(unbalanced, squares)) + 1;
        if (length > 0 && (reason->line_length == 0 || length < reason->line_length) &&
            !is_ever_unbalanced(other, side, squares)) {
            reason->squares = squares_common(unbalanced, squares);
            reason->line_length = length;
            reason->key = line->moves[length - 1];
        }
    }
    return reason->line_length > 0;
}

static bool unbalances_edge(const Fork *fork, Reason *reason) {
    return find_unbalancing(&fork->played.line, &fork->better.line, fork->mover, reason);
}

static bool spares_edge(const Fork *fork, Reason *reason) {
    reason->is_in_better_line = true;
    return find_unbalancing(&fork->better.line, &fork->played.line, fork->opponent, reason);
}

/* An attack that is declined has still gained a move. */
static int stake_attack(const Fork *fork, const Reason *reason) {
    return int_max(fork_stake_nearby(fork, reason), fork->room_loss);
}

/* It is there at the line's end, but the move is to blame only if it comes soon. */
static int stake_unbalanced_edge(const Fork *fork, const Reason *reason) {
    return reason->line_length <= LINE_COUNT_MOVES + 1 ? fork_stake_all(fork, reason) : 0;
}

static const FaultRule RULES[] = {
    {REASON_ALLOWS_STONER_TRAP, {[GOAL_MOST] = true}, allows_stoner_trap, stake_attack},
    {REASON_MISSES_STONER_TRAP, {[GOAL_MOST] = true}, misses_stoner_trap, stake_attack},
    {REASON_TAKES_BAIT, {[GOAL_MOST] = true}, takes_bait, fork_stake_nearby},
    {REASON_ALLOWS_WEDGE, {[GOAL_MOST] = true}, allows_wedge, fork_stake_nearby},
    {REASON_MISSES_WEDGE, {[GOAL_MOST] = true}, misses_wedge, fork_stake_nearby},
    {REASON_ALLOWS_EDGE_ATTACK, {[GOAL_MOST] = true}, allows_edge_attack, stake_attack},
    {REASON_MISSES_EDGE_ATTACK, {[GOAL_MOST] = true}, misses_edge_attack, stake_attack},
    {REASON_ALLOWS_SWINDLE, {[GOAL_MOST] = true}, allows_swindle, fork_stake_nearby},
    {REASON_MISSES_SWINDLE, {[GOAL_MOST] = true}, misses_swindle, fork_stake_nearby},
    {REASON_ALLOWS_DIAGONAL, {[GOAL_MOST] = true}, allows_diagonal, stake_attack},
    {REASON_MISSES_DIAGONAL, {[GOAL_MOST] = true}, misses_diagonal, stake_attack},
    {REASON_MISSES_CUT, {[GOAL_MOST] = true}, misses_cut, stake_attack},
    {REASON_MISSES_SACRIFICE, {[GOAL_MOST] = true}, misses_sacrifice, NULL},
    {REASON_UNBALANCES_EDGE, {[GOAL_MOST] = true}, unbalances_edge, stake_unbalanced_edge},
    {REASON_SPARES_EDGE, {[GOAL_MOST] = true}, spares_edge, stake_unbalanced_edge},
};

void faults_add_motifs(const Fork *fork, Faults *faults) {
    fork_apply_rules(fork, RULES, COUNT_OF(RULES), faults);
}
