#include "coach/reason_model.h"

#include "engine/symmetry.h"
#include "rules/terrain.h"

static const SquareSet NO_SQUARES = {{0}};

static bool any(SquareSet squares) {
    return !squares_is_empty(squares);
}

static Square locate(const Trial *trial, int column, int row) {
    const int width = trial->variant.width;
    const int height = trial->variant.height;
    if (trial->variant.edges == EDGES_WRAP) {
        return square_at((column + width) % width, (row + height) % height);
    }
    return column >= 0 && row >= 0 && column < width && row < height ? square_at(column, row) : SQUARE_NONE;
}

static bool is_on_board(const Trial *trial, int column, int row) {
    return squares_has(trial->variant.squares, locate(trial, column, row));
}

static SquareSet neighbours(const Trial *trial, Square square) {
    SquareSet found = NO_SQUARES;
    for (int row = square_row(square) - 1; row <= square_row(square) + 1; row++) {
        for (int column = square_column(square) - 1; column <= square_column(square) + 1; column++) {
            if (is_on_board(trial, column, row) && locate(trial, column, row) != square) {
                squares_add(&found, locate(trial, column, row));
            }
        }
    }
    return found;
}

static bool is_anchor(const Trial *trial, Square square) {
    return squares_has(trial->variant.special[SPECIAL_ANCHOR], square);
}

static bool is_gold(const Trial *trial, Square square) {
    return squares_has(trial->variant.special[SPECIAL_GOLD], square);
}

static bool needs_capture(const Trial *trial) {
    return trial->variant.capture == CAPTURE_REQUIRED;
}

typedef bool SquareTest(const Trial *trial, Square square);

static SquareSet those(const Trial *trial, SquareSet squares, SquareTest *test) {
    SquareSet found = NO_SQUARES;
    for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
        if (test(trial, square)) {
            squares_add(&found, square);
        }
    }
    return found;
}

/* No line runs through it, and no bomb can turn its disc. */
static bool is_corner(const Trial *trial, Square square) {
    const int x = square_column(square);
    const int y = square_row(square);
    return !(is_on_board(trial, x - 1, y) && is_on_board(trial, x + 1, y)) &&
           !(is_on_board(trial, x, y - 1) && is_on_board(trial, x, y + 1)) &&
           !(is_on_board(trial, x - 1, y - 1) && is_on_board(trial, x + 1, y + 1)) &&
           !(is_on_board(trial, x - 1, y + 1) && is_on_board(trial, x + 1, y - 1)) &&
           (is_anchor(trial, square) ||
            !any(squares_common(neighbours(trial, square), trial->variant.special[SPECIAL_BOMB])));
}

static bool is_edge(const Trial *trial, Square square) {
    const int x = square_column(square);
    const int y = square_row(square);
    return !is_on_board(trial, x - 1, y) || !is_on_board(trial, x + 1, y) || !is_on_board(trial, x, y - 1) ||
           !is_on_board(trial, x, y + 1);
}

static SquareSet moves(const Trial *trial) {
    return position_find_moves(&trial->position, &trial->variant);
}

static SquareSet empties(const Trial *trial) {
    return position_empties(&trial->position, &trial->variant);
}

static bool is_outside(const Trial *trial, Square square) {
    return any(squares_common(neighbours(trial, square), empties(trial)));
}

static bool is_late(const Trial *trial) {
    return squares_count(empties(trial)) <= squares_count(trial->variant.squares) / 4;
}

static bool does_outside_matter(const Trial *trial) {
    return needs_capture(trial) && !is_late(trial);
}

/* The other side is then to move, even if it cannot. */
static Trial after(const Trial *trial, Square move) {
    Trial next = *trial;
    next.position = position_play(&trial->position, &trial->variant, move);
    return next;
}

static Trial passed(const Trial *trial) {
    Trial next = *trial;
    next.position = position_pass(&trial->position);
    return next;
}

static SquareSet waiting_moves(const Trial *trial) {
    const Trial other = passed(trial);
    return moves(&other);
}

static int room(const Trial *trial) {
    return squares_count(moves(trial)) - squares_count(waiting_moves(trial));
}

static SquareSet threats(const Trial *trial) {
    return those(trial, waiting_moves(trial), is_corner);
}

static SquareSet newly_stable(const Trial *trial, const Trial *later, Side side) {
    return squares_without(terrain_stable_discs(&later->position, &trial->variant, side),
                           terrain_stable_discs(&trial->position, &trial->variant, side));
}

/* What a move does. */

typedef SquareSet Effect(const Trial *trial, Square move);

static SquareSet replies(const Trial *trial, Square move) {
    const Trial next = after(trial, move);
    return moves(&next);
}

static SquareSet flips(const Trial *trial, Square move) {
    const Side mover = trial->position.to_move;
    return squares_common(trial->position.discs[side_other(mover)], after(trial, move).position.discs[mover]);
}

static SquareSet blasted(const Trial *trial, Square move) {
    Trial defused = *trial;
    defused.variant.special[SPECIAL_BOMB] = NO_SQUARES;
    return squares_without(flips(trial, move), flips(&defused, move));
}

static SquareSet exposed(const Trial *trial, Square move) {
    const Trial next = after(trial, move);
    return those(&next, flips(trial, move), is_outside);
}

static SquareSet stable_gain(const Trial *trial, Square move) {
    const Trial next = after(trial, move);
    return newly_stable(trial, &next, trial->position.to_move);
}

static SquareSet region(const Trial *trial, Square move) {
    SquareSet found = squares_only(move);
    SquareSet unvisited = found;
    for (Square square; (square = squares_take(&unvisited)) != SQUARE_NONE;) {
        const SquareSet more = squares_without(squares_common(neighbours(trial, square), empties(trial)), found);
        unvisited = squares_union(unvisited, more);
        found = squares_union(found, more);
    }
    return found;
}

static SquareSet offers(const Trial *trial, Square move) {
    return those(trial, replies(trial, move), is_corner);
}

static SquareSet corners_beside(const Trial *trial, Square move) {
    const SquareSet corners = those(trial, squares_common(neighbours(trial, move), empties(trial)), is_corner);
    return !needs_capture(trial) || squares_has(stable_gain(trial, move), move) ? NO_SQUARES : corners;
}

/* Those of `squares` that the mover reaches after some reply, if each reply leaves one. */
static SquareSet reached_whatever_the_reply(const Trial *trial, Square move, SquareSet squares) {
    const Trial next = after(trial, move);
    SquareSet reached = NO_SQUARES;
    SquareSet rest = moves(&next);
    for (Square reply; (reply = squares_take(&rest)) != SQUARE_NONE;) {
        const SquareSet open = squares_common(replies(&next, reply), squares);
        if (!any(open)) {
            return NO_SQUARES;
        }
        reached = squares_union(reached, open);
    }
    return reached;
}

static SquareSet trapped(const Trial *trial, Square move) {
    return any(offers(trial, move)) ? NO_SQUARES
                                    : reached_whatever_the_reply(trial, move, those(trial, empties(trial), is_corner));
}

static bool forces_pass(const Trial *trial, Square move) {
    const Trial next = after(trial, move);
    return !any(moves(&next)) && any(waiting_moves(&next));
}

static bool forces_corner(const Trial *trial, Square move) {
    return any(offers(trial, move)) && squares_equal(offers(trial, move), replies(trial, move));
}

static bool offers_corner(const Trial *trial, Square move) {
    return any(offers(trial, move));
}

static bool is_silent(const Trial *trial, Square move) {
    return !any(exposed(trial, move));
}

static bool turns_edge(const Trial *trial, Square move) {
    return any(those(trial, flips(trial, move), is_edge));
}

static bool offers_silent_reply(const Trial *trial, Square move) {
    const Trial next = after(trial, move);
    return any(those(&next, moves(&next), is_silent));
}

static bool offers_edge(const Trial *trial, Square move) {
    const Trial next = after(trial, move);
    return any(those(&next, moves(&next), turns_edge));
}

static bool is_outer(const Trial *trial, Square move) {
    return is_edge(trial, move) || any(those(trial, neighbours(trial, move), is_edge));
}

static bool has_even_region(const Trial *trial, Square move) {
    return squares_count(region(trial, move)) % 2 == 0;
}

/* Where a line leads. */

/* Whether the line has that many moves, with a move for the other side after each. */
static bool follow(const Trial *trial, const Analysis *line, int length, Trial *out) {
    *out = *trial;
    for (int i = 0; i < length; i++) {
        if (i == line->line_length) {
            return false;
        }
        *out = after(out, line->line[i]);
        if (!any(moves(out))) {
            return false;
        }
    }
    return true;
}

typedef enum Mishap { LOSES_CORNER, WIPED_OUT } Mishap;

/* The number of the move, from 1, at which it first befalls `side`; or 0. */
static int find_mishap(const Trial *trial, const Analysis *line, Mishap mishap, Side side) {
    Position position = trial->position;
    for (int i = 0; i < line->line_length; i++) {
        const bool loses_corner = position.to_move != side && is_corner(trial, line->line[i]);
        position = position_advance(&position, &trial->variant, line->line[i]);
        const bool is_wiped_out = !any(position.discs[side]) && position_is_over(&position, &trial->variant);
        if (mishap == LOSES_CORNER ? loses_corner : is_wiped_out) {
            return i + 1;
        }
    }
    return 0;
}

/* Gathers the first three facts that hold. They are offered the most telling first. */
typedef struct List {
    Goal goal;
    Reasons reasons;
} List;

enum { FOR_MOST = 1 << GOAL_MOST, FOR_FEWEST = 1 << GOAL_FEWEST, FOR_BOTH = FOR_MOST | FOR_FEWEST };

static void offer(List *list, ReasonKind kind, int goals, Reason reason, bool holds) {
    reason.kind = kind;
    if (holds && (goals & (1 << list->goal)) != 0 && list->reasons.count < 3) {
        list->reasons.facts[list->reasons.count++] = reason;
    }
}

static Reason at(SquareSet squares) {
    return (Reason){.squares = squares};
}

static Reason counted(SquareSet squares, int other_count) {
    return (Reason){.squares = squares, .count = squares_count(squares), .other_count = other_count};
}

/* Merits. */

typedef struct Spread {
    int least, most;
} Spread;

static Spread spread(const Trial *trial, Effect *effect) {
    Spread found = {.least = SQUARE_COUNT};
    SquareSet rest = moves(trial);
    for (Square move; (move = squares_take(&rest)) != SQUARE_NONE;) {
        const int count = squares_count(effect(trial, move));
        found = (Spread){int_min(found.least, count), int_max(found.most, count)};
    }
    return found;
}

/* Whether no move has less of the effect, and one has at least two more. */
static bool has_least(const Trial *trial, Effect *effect, Reason *reason) {
    const Spread all = spread(trial, effect);
    *reason = counted(effect(trial, trial->played.move), all.most);
    return reason->count == all.least && all.most - all.least > 1;
}

/* For a flaw that half of the moves or more have, and this one has not. */
static void offer_exception(List *list, const Trial *trial, ReasonKind kind, SquareTest *flaw, bool applies) {
    const Reason reason = counted(those(trial, moves(trial), flaw), squares_count(moves(trial)));
    offer(list, kind, FOR_MOST, reason,
          applies && !flaw(trial, trial->played.move) && reason.count >= reason.other_count - reason.count);
}

static void offer_tactical_merits(List *list, const Trial *trial) {
    const Square move = trial->played.move;
    const SquareSet open_corners = those(trial, moves(trial), is_corner);
    const SquareSet other_threats = squares_without(threats(trial), squares_only(move));
    const int wipe_out = find_mishap(trial, &trial->played, WIPED_OUT, side_other(trial->position.to_move));
    offer(list, REASON_WIPES_OUT, FOR_MOST, (Reason){.line_length = wipe_out}, wipe_out >= 1 && wipe_out <= 6);
    offer(list, REASON_TAKES_CORNER, FOR_MOST, at(squares_only(move)), is_corner(trial, move));
    offer(list, REASON_TAKES_ANCHOR, FOR_MOST, at(squares_only(move)), is_anchor(trial, move));
    offer(list, REASON_FORCES_PASS, FOR_MOST, at(NO_SQUARES),
          forces_pass(trial, move) && !squares_equal(those(trial, moves(trial), forces_pass), moves(trial)));
    offer(list, REASON_WINS_CORNER, FOR_MOST, at(trapped(trial, move)),
          any(trapped(trial, move)) && !any(open_corners));
    offer(list, REASON_FORCES_CORNER, FOR_FEWEST, at(replies(trial, move)), forces_corner(trial, move));
    offer(list, REASON_DENIES_CORNER, FOR_MOST, at(other_threats),
          any(other_threats) && !offers_corner(trial, move) && any(those(trial, moves(trial), offers_corner)));
    offer(list, REASON_AVOIDS_CORNER, FOR_FEWEST, at(open_corners), any(open_corners) && !is_corner(trial, move));
    const SquareSet gold = those(trial, stable_gain(trial, move), is_gold);
    offer(list, REASON_KEEPS_GOLD, FOR_MOST, counted(gold, 0), any(gold));
    offer(list, REASON_SETS_OFF_BOMB, FOR_MOST, counted(blasted(trial, move), 0), any(blasted(trial, move)));
}

/* Whether no move leaves the mover further ahead in squares to play on, and one leaves it at least two worse. */
static bool leaves_most_room(const Trial *trial, const Trial *next) {
    bool has_worse = false;
    SquareSet rest = moves(trial);
    for (Square move; (move = squares_take(&rest)) != SQUARE_NONE;) {
        const Trial other = after(trial, move);
        if (room(&other) < room(next)) {
            return false;
        }
        has_worse |= room(&other) > room(next) + 1;
    }
    return has_worse;
}

static void offer_counted_merits(List *list, const Trial *trial) {
    const Square move = trial->played.move;
    const Trial next = after(trial, move);
    const Reason stable = counted(stable_gain(trial, move), 0);
    const Reason area = counted(region(trial, move), 0);
    const bool is_parity_a_choice =
        needs_capture(trial) && area.count <= 5 && any(those(trial, moves(trial), has_even_region));
    Reason reason;
    offer(list, REASON_GAINS_STABLE, FOR_MOST, stable,
          stable.count > 1 && stable.count != spread(trial, stable_gain).least);
    bool holds = has_least(trial, stable_gain, &reason);
    offer(list, REASON_AVOIDS_STABLE, FOR_FEWEST, reason, holds && stable.count == 0);
    offer(list, REASON_LAST_IN_REGION, FOR_MOST, at(area.squares), area.count == 1 && is_parity_a_choice);
    offer_exception(list, trial, REASON_SAFE_MOVE, offers_corner, !any(trial->variant.special[SPECIAL_BOMB]));
    holds = has_least(trial, replies, &reason);
    offer(list, REASON_FEW_REPLIES, FOR_BOTH, reason, holds && any(moves(&next)));
    offer(list, REASON_ODD_REGION, FOR_MOST, area, (area.count == 3 || area.count == 5) && is_parity_a_choice);
    holds = has_least(trial, exposed, &reason);
    reason.squares = flips(trial, move);
    offer(list, REASON_QUIET_MOVE, FOR_MOST, reason, holds && reason.count < 2 && does_outside_matter(trial));
    reason = (Reason){.squares = moves(&next),
                      .count = squares_count(waiting_moves(&next)),
                      .other_count = squares_count(moves(&next))};
    offer(list, REASON_MORE_MOVES, FOR_BOTH, reason,
          room(&next) < 0 && any(moves(&next)) && leaves_most_room(trial, &next));
    holds = has_least(trial, flips, &reason);
    offer(list, REASON_TURNS_FEW, FOR_FEWEST, reason, holds);
}

static void offer_lesser_merits(List *list, const Trial *trial) {
    const Square move = trial->played.move;
    const Trial next = after(trial, move);
    const Trial other = passed(trial);
    const bool is_middle_game = does_outside_matter(trial) && trial->position.setup_left == 0;
    const bool has_walls = trial->variant.edges == EDGES_WALLS;
    offer_exception(list, trial, REASON_STAYS_CENTRAL, is_outer, is_middle_game && has_walls);
    offer_exception(list, trial, REASON_NO_QUIET_REPLY, offers_silent_reply,
                    does_outside_matter(trial) && any(moves(&next)));
    offer_exception(list, trial, REASON_GUARDS_EDGE, offers_edge,
                    has_walls && any(moves(&next)) &&
                        any(those(trial, next.position.discs[trial->position.to_move], is_edge)));
    offer(list, REASON_TAKES_QUIET_SQUARE, FOR_MOST, at(NO_SQUARES),
          is_middle_game && squares_has(moves(&other), move) && squares_count(exposed(&other, move)) < 2);
    Trial later;
    if (follow(trial, &trial->played, 4, &later)) {
        const Reason reason = {.count = squares_count(moves(&later)),
                               .other_count = squares_count(waiting_moves(&later)),
                               .line_length = 4};
        offer(list, REASON_ROOM_AHEAD, FOR_BOTH, reason, room(&later) > 2 && room(&later) > room(trial));
    }
}

Reasons reason_model_merits(const Trial *trial) {
    List list = {.goal = trial->variant.goal};
    const bool is_setup = trial->position.setup_left > 0;
    if (squares_count(moves(trial)) == 1) {
        offer(&list, REASON_ONLY_MOVE, FOR_BOTH, at(NO_SQUARES), true);
    } else if (!is_setup && squares_equal(symmetry_find_twins(&trial->variant, &trial->position, trial->played.move),
                                          moves(trial))) {
        offer(&list, REASON_ALL_ALIKE, FOR_BOTH, counted(moves(trial), 0), true);
    } else {
        offer_tactical_merits(&list, trial);
        offer_counted_merits(&list, trial);
        offer_lesser_merits(&list, trial);
    }
    offer(&list, is_setup ? REASON_SETUP : REASON_NONE_SIMPLE, FOR_BOTH, at(NO_SQUARES), list.reasons.count == 0);
    return list.reasons;
}

/* Faults. */

static Reason compared(const Trial *trial, Effect *effect) {
    return counted(effect(trial, trial->played.move), squares_count(effect(trial, trial->better.move)));
}

static bool has_reply(const Trial *trial, const Analysis *line) {
    return line->line_length > 1 && any(replies(trial, line->move));
}

/* The same for the replies to the two moves. Both counts are 0 unless both have one. */
static Reason replies_compared(const Trial *trial, Effect *effect) {
    if (!has_reply(trial, &trial->played) || !has_reply(trial, &trial->better)) {
        return at(NO_SQUARES);
    }
    const Trial played = after(trial, trial->played.move);
    const Trial better = after(trial, trial->better.move);
    return counted(effect(&played, trial->played.line[1]), squares_count(effect(&better, trial->better.line[1])));
}

static int gap(Reason reason) {
    return reason.count - reason.other_count;
}

static void offer_corner_faults(List *list, const Trial *trial) {
    const Square played = trial->played.move;
    const Square better = trial->better.move;
    const SquareSet needless =
        squares_without(squares_without(offers(trial, played), offers(trial, better)), squares_only(better));
    const SquareSet opened = squares_without(needless, threats(trial));
    const SquareSet left = squares_common(needless, threats(trial));
    const SquareSet trap = trapped(trial, better);
    const SquareSet beside = squares_without(corners_beside(trial, played), offers(trial, played));
    const bool is_only_corner = is_corner(trial, played) && !is_corner(trial, better);
    offer(list, REASON_GIVES_CORNER, FOR_MOST, at(opened), any(opened));
    offer(list, REASON_MISSES_CORNER, FOR_MOST, at(squares_only(better)),
          is_corner(trial, better) && !is_corner(trial, played));
    offer(list, REASON_LEAVES_CORNER, FOR_MOST, at(left), any(left));
    offer(list, REASON_STUCK_WITH_CORNER, FOR_FEWEST, at(squares_only(played)), is_only_corner);
    offer(list, REASON_MISSES_TRAP, FOR_MOST, at(trap),
          any(trap) && !any(squares_common(trap, moves(trial))) && !is_corner(trial, played) &&
              !any(trapped(trial, played)));
    offer(list, REASON_MISSES_FORCED_CORNER, FOR_FEWEST, at(replies(trial, better)),
          forces_corner(trial, better) && !forces_corner(trial, played));
    offer(list, REASON_NEXT_TO_CORNER, FOR_MOST, at(beside), any(beside) && !any(corners_beside(trial, better)));
    offer(list, REASON_CORNER_COULD_WAIT, FOR_MOST, at(squares_only(played)),
          is_only_corner && any(reached_whatever_the_reply(trial, better, squares_only(played))));
}

static void offer_tactical_faults(List *list, const Trial *trial) {
    const Analysis *played = &trial->played;
    const Analysis *better = &trial->better;
    const Side mover = trial->position.to_move;
    const int wipe_out = find_mishap(trial, played, WIPED_OUT, mover);
    offer(list, REASON_WIPED_OUT, FOR_MOST, (Reason){.line_length = wipe_out},
          wipe_out >= 1 && wipe_out <= int_min(6, better->line_length) &&
              find_mishap(trial, better, WIPED_OUT, mover) == 0);
    offer_corner_faults(list, trial);
    const SquareSet anchors =
        those(trial, squares_without(replies(trial, played->move), replies(trial, better->move)), is_anchor);
    offer(list, REASON_GIVES_ANCHOR, FOR_MOST, at(anchors), any(anchors));
    offer(list, REASON_MISSES_PASS, FOR_MOST, at(NO_SQUARES),
          forces_pass(trial, better->move) && !forces_pass(trial, played->move));
    if (replies_compared(trial, replies).other_count > 0) {
        const Trial next = after(trial, played->move);
        offer(list, REASON_MUST_PASS, FOR_MOST, at(squares_only(played->line[1])), forces_pass(&next, played->line[1]));
    }
    const int loss = find_mishap(trial, played, LOSES_CORNER, mover);
    if (loss >= 3 && loss <= 6) {
        offer(list, REASON_LOSES_CORNER, FOR_MOST,
              (Reason){.squares = squares_only(played->line[loss - 1]), .line_length = loss},
              better->line_length >= 6 && find_mishap(trial, better, LOSES_CORNER, mover) == 0);
    }
    offer(list, REASON_GIVES_KEY_SQUARE, FOR_BOTH, at(squares_only(better->move)),
          has_reply(trial, played) && played->line[1] == better->move);
}

static void offer_counted_faults(List *list, const Trial *trial) {
    Reason reason = replies_compared(trial, stable_gain);
    offer(list, REASON_GIVES_STABLE, FOR_MOST, reason, gap(reason) > 1);
    const Reason stable = reason = compared(trial, stable_gain);
    reason.squares = stable_gain(trial, trial->better.move);
    offer(list, REASON_MISSES_STABLE, FOR_MOST, reason, gap(reason) < -1);
    offer(list, REASON_STUCK_WITH_STABLE, FOR_FEWEST, stable, gap(stable) > 1);
    const SquareSet area = region(trial, trial->played.move);
    reason = at(squares_common(area, replies(trial, trial->played.move)));
    offer(list, REASON_GIVES_LAST_MOVE, FOR_MOST, reason,
          needs_capture(trial) && squares_count(area) == 2 && any(reason.squares) &&
              !has_even_region(trial, trial->better.move));
    reason = compared(trial, replies);
    offer(list, REASON_OPENS_MOVES, FOR_BOTH, reason,
          gap(reason) > 1 && reason.other_count > 0 && reason.count >= 1.25 * reason.other_count);
    reason = replies_compared(trial, replies);
    offer(list, REASON_RUNS_SHORT, FOR_BOTH, reason, gap(reason) < -1 && reason.count >= 1 && reason.count < 6);
    reason = compared(trial, exposed);
    offer(list, REASON_EXPOSES_DISCS, FOR_MOST, reason, gap(reason) > 1 && does_outside_matter(trial));
    reason = compared(trial, flips);
    offer(list, REASON_TURNS_MANY, FOR_FEWEST, reason, gap(reason) > 1);
    reason = replies_compared(trial, flips);
    offer(list, REASON_BIG_REPLY, FOR_MOST, reason, gap(reason) > 1 && is_late(trial));
}

static Reason ahead(SquareSet played, SquareSet better, int length) {
    Reason reason = counted(played, squares_count(better));
    reason.line_length = length;
    return reason;
}

static void offer_faults_ahead(List *list, const Trial *trial) {
    const Side mover = trial->position.to_move;
    Trial played;
    Trial better;
    const bool has_four = follow(trial, &trial->played, 4, &played) && follow(trial, &trial->better, 4, &better);
    Reason stable = {0};
    Reason outside = {0};
    if (has_four) {
        const Reason reason = ahead(moves(&played), moves(&better), 4);
        offer(list, REASON_SHORT_AHEAD, FOR_BOTH, reason, gap(reason) < -1 && room(&played) - room(&better) < -1);
        stable =
            ahead(newly_stable(trial, &played, side_other(mover)), newly_stable(trial, &better, side_other(mover)), 4);
        outside = ahead(those(&played, played.position.discs[mover], is_outside),
                        those(&better, better.position.discs[mover], is_outside), 4);
    }
    if (follow(trial, &trial->played, 3, &played) && follow(trial, &trial->better, 3, &better)) {
        const Reason reason = ahead(moves(&played), moves(&better), 3);
        offer(list, REASON_OPENS_AHEAD, FOR_BOTH, reason, gap(reason) > 1 && room(&played) - room(&better) > 1);
    }
    offer(list, REASON_GIVES_STABLE_AHEAD, FOR_MOST, stable, gap(stable) > 1);
    offer(list, REASON_EXPOSED_AHEAD, FOR_MOST, outside, gap(outside) > 2 && does_outside_matter(trial));
}

Reasons reason_model_faults(const Trial *trial) {
    List list = {.goal = trial->variant.goal};
    offer_tactical_faults(&list, trial);
    offer_counted_faults(&list, trial);
    offer_faults_ahead(&list, trial);
    offer(&list, REASON_NONE_SIMPLE, FOR_BOTH, at(NO_SQUARES), list.reasons.count == 0);
    return list.reasons;
}
