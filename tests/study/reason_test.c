/* Every kind of claim, checked square by square against the rules, without the code that made it. */
#include "study/commentary.h"
#include "study/move_facts.h"
#include "support/check.h"
#include "support/fixture.h"

enum { GAMES = 260, MAX_SIZE = 9, PLAY_OUTS = 3, LEAST_SIGHTINGS = 3 };

/* A position, the move that is spoken of, and the move that it is compared with. */
typedef struct Trial {
    Variant variant;
    Position position;
    Analysis played, better;
    Random *random;
} Trial;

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
    return squares_common(squares_around(squares_only(square)), position_empties(position, &trial->variant));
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
            const Square move = squares_nth(moves, random_below(trial->random, squares_count(moves)));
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
           is_apart(squares_around(pocket), squares_without(empties, pocket));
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

static int count_next_moves(const Trial *trial) {
    const Position next = after(trial, &trial->played, 1);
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

/* Whether the opponent takes a corner of `squares` on its turn number `turn` of the line. */
static bool line_takes_corner(const Trial *trial, const Analysis *analysis, SquareSet squares, int turn) {
    Position position = trial->position;
    for (int i = 0; i < analysis->line_length; i++) {
        if (position.to_move != trial->position.to_move && --turn == 0) {
            return is_corner(trial, analysis->line[i]) && squares_has(squares, analysis->line[i]);
        }
        position = position_advance(&position, &trial->variant, analysis->line[i]);
    }
    return false;
}

static bool is_true_merit(const Trial *trial, const Reason *reason) {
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
        return count_corner_offers(trial, played) == 0 && reason->other_count == squares_count(moves) &&
               reason->count == tally_moves(trial, count_corner_offers).total;
    case REASON_FEW_REPLIES:
        return is_least(trial, reason, count_replies);
    case REASON_ODD_REGION:
        return is_counted && reason->count % 2 == 1 && is_closed_pocket(trial, squares);
    case REASON_QUIET_MOVE:
        return is_least(trial, reason, count_exposed);
    case REASON_MORE_MOVES:
        return reason->count == count_next_moves(trial) && reason->other_count == squares_count(replies) &&
               reason->count > reason->other_count;
    case REASON_TURNS_FEW:
        return is_least(trial, reason, count_flips);
    default:
        return reason->kind == REASON_NONE_SIMPLE;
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

static bool is_true_fault(const Trial *trial, const Reason *reason) {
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
    case REASON_LOSES_CORNER:
        return line_takes_corner(trial, played, squares, reason->count) &&
               !line_takes_corner(trial, better, squares, reason->count);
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

/* A random line stands in for the engine's: a fact must be true whichever moves it is asked about. */
static Analysis invent_line(const Trial *trial) {
    const Record empty = {.variant = trial->variant, .start = trial->position};
    const Record record = record_play_randomly(&empty, 6, trial->random);
    Analysis analysis = {.move = record.moves[0], .line_length = record.count};
    memcpy(analysis.line, record.moves, (size_t)record.count * sizeof record.moves[0]);
    return analysis;
}

typedef int Sightings[GOAL_COUNT][REASON_KIND_COUNT];

static void check_words(const Trial *trial, const Reason *reason, Grade grade) {
    const Judgement judgement = {
        trial->position, trial->played, trial->better, grade, {.facts = {*reason}, .count = 1}};
    const Voice voice = {.names = {text_short("{move} %s"), text_short("Bo")}, .is_reader = {false, true}};
    const Comment comment = commentary_describe_move(&judgement, &trial->variant, &voice, &(Told){0});
    assert_true(comment.headline.chars[0] != '\0');
    assert_contains(comment.text.chars, square_name(trial->played.move).chars);
    assert_contains(comment.text.chars,
                    square_name(grade == GRADE_BEST ? trial->played.move : trial->better.move).chars);
    assert_int_equal(comment.legend == NULL, squares_is_empty(comment.trouble));
}

static void check_claims(const Trial *trial, const Reasons *reasons, Grade grade, Sightings sightings) {
    for (int i = 0; i < reasons->count; i++) {
        const Reason *reason = &reasons->facts[i];
        if (!(grade == GRADE_BEST ? is_true_merit(trial, reason) : is_true_fault(trial, reason))) {
            fail_msg("%s is false of %s against %s in %s", PHRASINGS[reason->kind].tag,
                     square_name(trial->played.move).chars, square_name(trial->better.move).chars,
                     position_cells(&trial->position, &trial->variant).chars);
        }
        assert_true(reason->kind != REASON_NONE_SIMPLE || reasons->count == 1);
        check_words(trial, reason, grade);
        sightings[trial->variant.goal][reason->kind]++;
    }
}

static int try_game(Random *random, Sightings sightings) {
    Trial trial = {.variant = fixture_random_variant(random, MAX_SIZE), .random = random};
    const Position start = position_start(&trial.variant);
    int positions = 0;
    for (trial.position = position_settle(&start, &trial.variant); !position_is_over(&trial.position, &trial.variant);
         trial.position = position_advance(&trial.position, &trial.variant, trial.played.move)) {
        trial.played = invent_line(&trial);
        trial.better = invent_line(&trial);
        const Reasons merits = reasons_find_merits(&trial.variant, &trial.position, &trial.played);
        check_claims(&trial, &merits, GRADE_BEST, sightings);
        if (trial.played.move != trial.better.move) {
            const Reasons faults = reasons_find_faults(&trial.variant, &trial.position, &trial.played, &trial.better);
            check_claims(&trial, &faults, GRADE_MISTAKE, sightings);
        }
        positions++;
    }
    return positions;
}

static void every_kind_of_claim_is_true_on_random_variants_and_suits_the_goal(void **state) {
    (void)state;
    Random random = {5};
    Sightings sightings = {{0}};
    int positions = 0;
    for (int i = 0; i < GAMES; i++) {
        positions += try_game(&random, sightings);
    }
    assert_true(positions > 5000);
    for (ReasonKind kind = 0; kind < REASON_WINS_BY_FORCE; kind++) {
        if (sightings[GOAL_MOST][kind] + sightings[GOAL_FEWEST][kind] < LEAST_SIGHTINGS) {
            fail_msg("%s was hardly tested", PHRASINGS[kind].tag);
        }
    }
    assert_int_equal(sightings[GOAL_FEWEST][REASON_TAKES_CORNER] + sightings[GOAL_FEWEST][REASON_GAINS_STABLE] +
                         sightings[GOAL_FEWEST][REASON_GIVES_CORNER] + sightings[GOAL_FEWEST][REASON_MISSES_CORNER],
                     0);
    assert_int_equal(sightings[GOAL_MOST][REASON_AVOIDS_CORNER] + sightings[GOAL_MOST][REASON_TURNS_MANY], 0);
}

static void risky_squares_change_with_the_goal(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant(".OX... ..OX.. ..O... ..X... ...... ......");
    const Position position = position_start(&variant);

    SquareSet risky = move_facts_find_risky_moves(&variant, &position);
    assert_true(squares_has(risky, square_parse("b2")));
    assert_false(squares_has(risky, square_parse("a1")));
    variant.goal = GOAL_FEWEST;
    risky = move_facts_find_risky_moves(&variant, &position);
    assert_true(squares_equal(risky, squares_only(square_parse("a1"))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_claim_is_true_on_random_variants_and_suits_the_goal),
        cmocka_unit_test(risky_squares_change_with_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
