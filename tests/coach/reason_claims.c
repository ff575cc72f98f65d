#include "coach/reason_claims.h"

#include "coach/move_facts.h"
#include "support/check.h"

enum { PLAY_OUTS = 3 };

static bool is_on_board(const Trial *trial, Square square) {
    return squares_has(trial->variant.squares, square);
}

static bool is_corner(const Trial *trial, Square square) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (is_on_board(trial, square_step(square, axis)) &&
            is_on_board(trial, square_step(square, axis + AXIS_COUNT))) {
            return false;
        }
    }
    return is_on_board(trial, square);
}

static SquareSet corners_among(const Trial *trial, SquareSet squares) {
    SquareSet corners = {{0}};
    for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
        if (is_corner(trial, square)) {
            squares_add(&corners, square);
        }
    }
    return corners;
}

static bool is_within(SquareSet part, SquareSet whole) {
    return !squares_is_empty(part) && squares_is_empty(squares_without(part, whole));
}

static bool is_apart(SquareSet a, SquareSet b) {
    return squares_is_empty(squares_common(a, b));
}

/* The position after the first `count` moves of a line that has no pass among them. */
static Position after(const Trial *trial, const Analysis *analysis, int count) {
    Position position = trial->position;
    for (int i = 0; i < count; i++) {
        assert_int_equal(position_check_move(&position, &trial->variant, analysis->line[i]), MOVE_LEGAL);
        position = position_play(&position, &trial->variant, analysis->line[i]);
    }
    return position;
}

static SquareSet moves_after(const Trial *trial, const Analysis *analysis, int count) {
    const Position position = after(trial, analysis, count);
    return position_find_moves(&position, &trial->variant);
}

static bool must_pass_after(const Trial *trial, const Analysis *analysis, int count) {
    const Position position = after(trial, analysis, count);
    return position_must_pass(&position, &trial->variant);
}

/* The discs that move number `count` of a line turns. */
static SquareSet flips_of(const Trial *trial, const Analysis *analysis, int count) {
    const Position before = after(trial, analysis, count - 1);
    const Position next = after(trial, analysis, count);
    return squares_common(before.discs[next.to_move], next.discs[before.to_move]);
}

static SquareSet empty_neighbours(const Trial *trial, const Position *position, Square square) {
    return squares_common(variant_around(&trial->variant, squares_only(square)),
                          position_empties(position, &trial->variant));
}

static int count_exposed(const Trial *trial, const Analysis *analysis) {
    const Position next = after(trial, analysis, 1);
    SquareSet flips = flips_of(trial, analysis, 1);
    int count = 0;
    for (Square square; (square = squares_take(&flips)) != SQUARE_NONE;) {
        count += !squares_is_empty(empty_neighbours(trial, &next, square));
    }
    return count;
}

/* Whether the maker of move number `count` owns `discs` through random games to the end. */
static bool stay_for_good(const Trial *trial, const Analysis *analysis, int count, SquareSet discs) {
    const Position start = after(trial, analysis, count);
    for (int i = 0; i < PLAY_OUTS; i++) {
        for (Position position = position_settle(&start, &trial->variant);;) {
            const SquareSet moves = position_find_moves(&position, &trial->variant);
            if (!is_within(discs, position.discs[side_other(start.to_move)])) {
                return false;
            }
            if (squares_is_empty(moves)) {
                break;
            }
            const Square move = squares_pick(moves, trial->random);
            position = position_advance(&position, &trial->variant, move);
        }
    }
    return true;
}

/* Whether every reply to the move leaves the mover one of `squares`. */
static bool always_reaches(const Trial *trial, const Analysis *analysis, SquareSet squares) {
    Analysis line = *analysis;
    SquareSet replies = moves_after(trial, analysis, 1);
    const bool has_reply = !squares_is_empty(replies);
    while ((line.line[1] = squares_take(&replies)) != SQUARE_NONE) {
        if (is_apart(moves_after(trial, &line, 2), squares)) {
            return false;
        }
    }
    return has_reply;
}

static bool is_closed_pocket(const Trial *trial, SquareSet pocket) {
    const SquareSet empties = position_empties(&trial->position, &trial->variant);
    return squares_has(pocket, trial->played.move) && is_within(pocket, empties) &&
           is_apart(variant_around(&trial->variant, pocket), squares_without(empties, pocket));
}

static SquareSet find_threats(const Trial *trial) {
    const Position passed = position_pass(&trial->position);
    return corners_among(trial, position_find_moves(&passed, &trial->variant));
}

static int count_replies(const Trial *trial, const Analysis *analysis) {
    return squares_count(moves_after(trial, analysis, 1));
}

static int count_flips(const Trial *trial, const Analysis *analysis) {
    return squares_count(flips_of(trial, analysis, 1));
}

static int count_corner_offers(const Trial *trial, const Analysis *analysis) {
    return !squares_is_empty(corners_among(trial, moves_after(trial, analysis, 1)));
}

/* The moves of the side that is not to move after `count` moves. */
static int count_waiting_moves(const Trial *trial, int count) {
    const Position next = after(trial, &trial->played, count);
    const Position again = position_pass(&next);
    return squares_count(position_find_moves(&again, &trial->variant));
}

typedef int Measure(const Trial *trial, const Analysis *analysis);

typedef struct Tally {
    int least, most, total;
} Tally;

static Tally tally_moves(const Trial *trial, Measure *measure) {
    Tally tally = {.least = SQUARE_COUNT};
    SquareSet moves = moves_after(trial, &trial->played, 0);
    for (Analysis other = {0}; (other.line[0] = squares_take(&moves)) != SQUARE_NONE;) {
        const int value = measure(trial, &other);
        tally = (Tally){int_min(tally.least, value), int_max(tally.most, value), tally.total + value};
    }
    return tally;
}

static bool is_least(const Trial *trial, const Reason *reason, Measure *measure) {
    const Tally tally = tally_moves(trial, measure);
    return reason->count == measure(trial, &trial->played) && reason->count == tally.least &&
           reason->other_count == tally.most && tally.most > tally.least;
}

static bool is_more(const Trial *trial, const Reason *reason, Measure *measure) {
    return reason->count == measure(trial, &trial->played) && reason->other_count == measure(trial, &trial->better) &&
           reason->count > reason->other_count;
}

/* As `after`, but forced passes are taken. */
static Position reach(const Trial *trial, const Analysis *analysis, int count) {
    Position position = trial->position;
    assert_true(count <= analysis->line_length);
    for (int i = 0; i < count; i++) {
        position = position_advance(&position, &trial->variant, analysis->line[i]);
    }
    return position;
}

/* Whether move number `count` of the line is the opponent's, on a corner. */
static bool loses_corner_at(const Trial *trial, const Analysis *analysis, int count) {
    return reach(trial, analysis, count - 1).to_move != trial->position.to_move &&
           is_corner(trial, analysis->line[count - 1]);
}

static int count_discs_after(const Trial *trial, const Analysis *analysis, int count, Side side) {
    const Position position = reach(trial, analysis, count);
    return position_count(&position, side);
}

static bool is_edge(const Trial *trial, Square square) {
    bool lacks_neighbour = false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction += 2) {
        lacks_neighbour |= !is_on_board(trial, square_step(square, direction));
    }
    return is_on_board(trial, square) && lacks_neighbour;
}

static bool has_edge(const Trial *trial, SquareSet squares) {
    for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
        if (is_edge(trial, square)) {
            return true;
        }
    }
    return false;
}

static int count_outer_moves(const Trial *trial, const Analysis *analysis) {
    return is_edge(trial, analysis->line[0]) ||
           has_edge(trial, variant_around(&trial->variant, squares_only(analysis->line[0])));
}

static int count_edge_offers(const Trial *trial, const Analysis *analysis) {
    Analysis line = *analysis;
    SquareSet replies = moves_after(trial, analysis, 1);
    while ((line.line[1] = squares_take(&replies)) != SQUARE_NONE) {
        if (has_edge(trial, flips_of(trial, &line, 2))) {
            return 1;
        }
    }
    return 0;
}

static int count_quiet_offers(const Trial *trial, const Analysis *analysis) {
    Trial answered = *trial;
    answered.position = after(trial, analysis, 1);
    return tally_moves(&answered, count_exposed).least == 0;
}

static bool is_exception(const Trial *trial, const Reason *reason, Measure *measure) {
    return measure(trial, &trial->played) == 0 && reason->count == tally_moves(trial, measure).total &&
           reason->count > 0 && reason->other_count == squares_count(moves_after(trial, &trial->played, 0));
}

static bool is_quiet_for_opponent(const Trial *trial) {
    Trial passed = *trial;
    passed.position = position_pass(&trial->position);
    return count_exposed(&passed, &trial->played) <= 1;
}

/* Mirror images agree in every count. */
static bool are_all_alike(const Trial *trial) {
    Measure *const measures[] = {count_replies, count_flips, count_exposed, count_corner_offers, count_outer_moves};
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        const Tally tally = tally_moves(trial, measures[i]);
        if (tally.least != tally.most) {
            return false;
        }
    }
    return true;
}

static bool is_true_lesser_merit(const Trial *trial, const Reason *reason) {
    const Analysis *played = &trial->played;
    const int length = reason->line_length;
    switch (reason->kind) {
    case REASON_ALL_ALIKE:
        return are_all_alike(trial) && reason->count == squares_count(moves_after(trial, played, 0));
    case REASON_WIPES_OUT:
        return count_discs_after(trial, played, length, side_other(trial->position.to_move)) == 0;
    case REASON_STAYS_CENTRAL:
        return is_exception(trial, reason, count_outer_moves);
    case REASON_NO_QUIET_REPLY:
        return is_exception(trial, reason, count_quiet_offers) && count_replies(trial, played) > 0;
    case REASON_GUARDS_EDGE:
        return is_exception(trial, reason, count_edge_offers) &&
               has_edge(trial, after(trial, played, 1).discs[trial->position.to_move]);
    case REASON_TAKES_QUIET_SQUARE:
        return is_quiet_for_opponent(trial);
    case REASON_ROOM_AHEAD:
        return length % 2 == 0 && reason->count == squares_count(moves_after(trial, played, length)) &&
               reason->other_count == count_waiting_moves(trial, length) && reason->count > reason->other_count;
    default:
        return reason->kind == REASON_NONE_SIMPLE;
    }
}

bool reason_is_true_merit(const Trial *trial, const Reason *reason) {
    const Analysis *played = &trial->played;
    const SquareSet squares = reason->squares;
    const SquareSet moves = moves_after(trial, played, 0);
    const SquareSet replies = moves_after(trial, played, 1);
    const bool are_corners = is_within(squares, corners_among(trial, squares));
    const bool is_counted = reason->count == squares_count(squares);
    switch (reason->kind) {
    case REASON_ONLY_MOVE:
        return squares_count(moves) == 1;
    case REASON_SETUP:
        return count_flips(trial, played) == 0;
    case REASON_TAKES_CORNER:
        return is_corner(trial, played->move) && stay_for_good(trial, played, 1, squares);
    case REASON_FORCES_PASS:
        return must_pass_after(trial, played, 1);
    case REASON_WINS_CORNER:
        return are_corners && always_reaches(trial, played, squares);
    case REASON_FORCES_CORNER:
        return are_corners && squares_equal(replies, squares);
    case REASON_DENIES_CORNER:
        return is_within(squares, find_threats(trial)) && is_apart(squares, replies);
    case REASON_AVOIDS_CORNER:
        return are_corners && is_within(squares, moves) && !is_corner(trial, played->move);
    case REASON_GAINS_STABLE:
        return is_counted && stay_for_good(trial, played, 1, squares);
    case REASON_AVOIDS_STABLE:
        return !squares_has(move_facts_find_risky_moves(&trial->variant, &trial->position), played->move) &&
               !is_corner(trial, played->move) && reason->other_count > 0;
    case REASON_LAST_IN_REGION:
        return is_closed_pocket(trial, squares_only(played->move));
    case REASON_SAFE_MOVE:
        return is_exception(trial, reason, count_corner_offers);
    case REASON_FEW_REPLIES:
        return is_least(trial, reason, count_replies);
    case REASON_ODD_REGION:
        return is_counted && reason->count % 2 == 1 && is_closed_pocket(trial, squares);
    case REASON_QUIET_MOVE:
        return is_least(trial, reason, count_exposed);
    case REASON_MORE_MOVES:
        return reason->count == count_waiting_moves(trial, 1) && reason->other_count == squares_count(replies) &&
               reason->count > reason->other_count;
    case REASON_TURNS_FEW:
        return is_least(trial, reason, count_flips);
    default:
        return is_true_lesser_merit(trial, reason);
    }
}

static bool is_true_corner_fault(const Trial *trial, const Reason *reason) {
    const Analysis *played = &trial->played;
    const Analysis *better = &trial->better;
    const SquareSet squares = reason->squares;
    const SquareSet replies = moves_after(trial, played, 1);
    const bool is_needless = is_within(squares, replies) && is_apart(squares, moves_after(trial, better, 1));
    switch (reason->kind) {
    case REASON_GIVES_CORNER:
        return is_needless && is_apart(squares, find_threats(trial));
    case REASON_MISSES_CORNER:
        return squares_has(squares, better->move) && !is_corner(trial, played->move);
    case REASON_LEAVES_CORNER:
        return is_needless && is_within(squares, find_threats(trial));
    case REASON_STUCK_WITH_CORNER:
        return squares_has(squares, played->move) && !is_corner(trial, better->move);
    case REASON_MISSES_TRAP:
        return always_reaches(trial, better, squares);
    case REASON_MISSES_FORCED_CORNER:
        return squares_equal(squares, moves_after(trial, better, 1)) && !is_within(replies, squares);
    case REASON_NEXT_TO_CORNER:
        return is_within(squares, empty_neighbours(trial, &trial->position, played->move));
    case REASON_CORNER_COULD_WAIT:
        return squares_has(squares, played->move) && always_reaches(trial, better, squares);
    default:
        return false;
    }
}

static int count_outside_discs(const Trial *trial, const Analysis *analysis, int count) {
    const Position position = after(trial, analysis, count);
    SquareSet discs = position.discs[trial->position.to_move];
    int outside = 0;
    for (Square square; (square = squares_take(&discs)) != SQUARE_NONE;) {
        outside += !squares_is_empty(empty_neighbours(trial, &position, square));
    }
    return outside;
}

static bool is_true_fault_ahead(const Trial *trial, const Reason *reason) {
    const Analysis *played = &trial->played;
    const Analysis *better = &trial->better;
    const Side mover = trial->position.to_move;
    const int length = reason->line_length;
    const int gap = reason->count - reason->other_count;
    switch (reason->kind) {
    case REASON_WIPED_OUT:
        return count_discs_after(trial, played, length, mover) == 0 &&
               count_discs_after(trial, better, length, mover) > 0;
    case REASON_LOSES_CORNER:
        return loses_corner_at(trial, played, length) && squares_has(reason->squares, played->line[length - 1]) &&
               !loses_corner_at(trial, better, length);
    case REASON_SHORT_AHEAD:
    case REASON_OPENS_AHEAD:
        return (reason->kind == REASON_SHORT_AHEAD ? length % 2 == 0 && gap < 0 : length % 2 == 1 && gap > 0) &&
               reason->count == squares_count(moves_after(trial, played, length)) &&
               reason->other_count == squares_count(moves_after(trial, better, length));
    case REASON_GIVES_STABLE_AHEAD:
        return length % 2 == 0 && gap > 0 && reason->count == squares_count(reason->squares) &&
               stay_for_good(trial, played, length, reason->squares);
    case REASON_EXPOSED_AHEAD:
        return gap > 0 && reason->count == count_outside_discs(trial, played, length) &&
               reason->other_count == count_outside_discs(trial, better, length);
    default:
        return false;
    }
}

bool reason_is_true_fault(const Trial *trial, const Reason *reason) {
    if (reason->line_length > 0) {
        return is_true_fault_ahead(trial, reason);
    }
    const Analysis *played = &trial->played;
    const Analysis *better = &trial->better;
    const SquareSet squares = reason->squares;
    const bool is_larger = reason->count == squares_count(squares) && reason->count > reason->other_count;
    switch (reason->kind) {
    case REASON_NONE_SIMPLE:
        return true;
    case REASON_MISSES_PASS:
        return must_pass_after(trial, better, 1) && !must_pass_after(trial, played, 1);
    case REASON_MUST_PASS:
        return must_pass_after(trial, played, 2) && !squares_is_empty(moves_after(trial, better, 2));
    case REASON_GIVES_KEY_SQUARE:
        return played->line[1] == better->move && squares_has(moves_after(trial, played, 1), better->move);
    case REASON_GIVES_STABLE:
        return is_larger && stay_for_good(trial, played, 2, squares);
    case REASON_MISSES_STABLE:
        return reason->other_count == squares_count(squares) && stay_for_good(trial, better, 1, squares);
    case REASON_STUCK_WITH_STABLE:
        return is_larger && stay_for_good(trial, played, 1, squares);
    case REASON_GIVES_LAST_MOVE:
        return squares_count(squares) == 1 && is_within(squares, moves_after(trial, played, 1)) &&
               is_closed_pocket(trial, squares_union(squares, squares_only(played->move))) &&
               !squares_has(squares, better->move);
    case REASON_OPENS_MOVES:
        return is_more(trial, reason, count_replies);
    case REASON_RUNS_SHORT:
        return reason->count == squares_count(moves_after(trial, played, 2)) && reason->count < reason->other_count &&
               reason->other_count == squares_count(moves_after(trial, better, 2));
    case REASON_EXPOSES_DISCS:
        return is_more(trial, reason, count_exposed);
    case REASON_TURNS_MANY:
        return is_more(trial, reason, count_flips);
    case REASON_BIG_REPLY:
        return is_larger && squares_equal(squares, flips_of(trial, played, 2)) &&
               reason->other_count == squares_count(flips_of(trial, better, 2));
    default:
        return is_within(squares, corners_among(trial, squares)) && is_true_corner_fault(trial, reason);
    }
}
