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

/* The other side stays out of the corner, and `other` does not give `side` the same diagonal as soon. */
static bool diagonal_tells(const Line *line, const Line *other, Side side, const Reason *sighting) {
    for (int i = 1; i <= int_min(other->length, LINE_TACTIC_MOVES); i++) {
        if (overlap(motif_find_held_diagonals(other->variant, &other->positions[i], side), sighting->squares)) {
            return false;
        }
    }
    return line_find_move(line, 0, side_other(side), squares_only(sighting->corner)) < 0 &&
           !line_ever_opens(line, sighting->line_length, LINE_FOLLOWED_MOVES, side_other(side), sighting->corner);
}

/* If the game is played out, the attacker ends with more of that edge. */
static bool attack_tells(const Line *line, const Line *other, Side side, const Reason *sighting) {
    return !line->is_finished || squares_count(squares_common(line_end(line)->discs[side], sighting->squares)) >
                                     squares_count(squares_common(line_end(other)->discs[side], sighting->squares));
}

/* The first time that `side` plays the motif early in `line`, to some effect, at a place where it does not in `other`.
 */
static bool find_difference(Motif motif, const Line *line, const Line *other, Side side, Reason *reason) {
    for (int i = 0; i < int_min(line->length, motif == MOTIF_DIAGONAL ? DIAGONAL_HORIZON : MOTIF_HORIZON); i++) {
        if (line_mover(line, i) == side && motif_find(motif, line, i, reason) &&
            !is_matched(motif, other, side, reason) &&
            (motif != MOTIF_DIAGONAL || diagonal_tells(line, other, side, reason)) &&
            (motif != MOTIF_EDGE_ATTACK || attack_tells(line, other, side, reason))) {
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

/* The better move opens a corner, or stands beside one that soon falls. After the played move it does not fall. */
static bool misses_sacrifice(const Fork *fork, Reason *reason) {
    const Line *better = &fork->better.line;
    if (!motif_find(MOTIF_SACRIFICE, better, 0, reason)) {
        const SquareSet shut =
            squares_without(fork->better.move.corners_touched, move_facts_find_threats(fork->variant, fork->position));
        const int index = line_find_move(better, 1, fork->opponent, shut);
        if (index < 0 || index >= LINE_COUNT_MOVES || !motif_find_edge(fork->variant, 0, &(Edge){0})) {
            return false;
        }
        *reason = (Reason){
            .squares = squares_only(better->moves[index]), .corner = better->moves[index], .line_length = index + 1};
    }
    reason->is_in_better_line = true;
    return squares_is_empty(fork->played.move.corners_offered) && fork->played.move.move != reason->corner &&
           line_find_move(&fork->played.line, 1, fork->opponent, reason->squares) < 0;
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

/* The first edge of `side` that is attacked in `line`, having become unbalanced there as it never is in `other`. */
static bool find_unbalancing(const Line *line, const Line *other, Side side, Reason *reason) {
    for (int i = 1; i < line->length; i++) {
        Reason attack;
        if (line_mover(line, i) == side || !motif_find(MOTIF_EDGE_ATTACK, line, i, &attack)) {
            continue;
        }
        const int index = line_find_last_move(line, attack.squares);
        if (index >= 0 && !is_ever_unbalanced(other, side, attack.squares) &&
            attack_tells(line, other, side_other(side), &attack)) {
            reason->squares = attack.squares;
            reason->line_length = i + 1;
            reason->key = line->moves[index];
            reason->corner = attack.key;
            return true;
        }
    }
    return false;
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

/* The move is to blame only if the attack comes soon. */
static int stake_unbalanced_edge(const Fork *fork, const Reason *reason) {
    return reason->line_length <= LINE_FOLLOWED_MOVES ? fork_stake_all(fork, reason) : 0;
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
