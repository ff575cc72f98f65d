#include "learn/drill.h"

#include "base/translate.h"
#include "coach/judgement.h"

enum {
    SOUND_COST = 200, /* values in the opening are seldom surer than this */
    SEARCH_DEPTH = 12,
};

static Record line_of(const Drill *drill) {
    return opening_names_line(&NAMED_OPENINGS[drill->opening]);
}

static int count_plies(const Position *position) {
    return squares_count(position_occupied(position)) - SETUP_DISCS;
}

Record drill_begin(const Drill *drill) {
    Record record = line_of(drill);
    record.count = drill->side == SIDE_WHITE ? 1 : 0;
    return record;
}

/* There are several where the position is symmetrical, and none once the line has ended. */
static SquareSet find_line_moves(const Record *line, const Position *position) {
    SquareSet found = {{0}};
    const Position next = record_position(line, int_min(count_plies(position) + 1, line->count));
    SquareSet moves = position_find_moves(position, &line->variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position after = position_play(position, &line->variant, move);
        if (opening_key_compare(opening_key_of(&after), opening_key_of(&next)) == 0) {
            squares_add(&found, move);
        }
    }
    return found;
}

Square drill_find_line_move(const Drill *drill, const Position *position) {
    const Record line = line_of(drill);
    const SquareSet moves = find_line_moves(&line, position);
    const Square written = line.moves[count_plies(position)];
    return squares_has(moves, written) ? written : squares_nth(moves, 0);
}

static int count_own_moves(const Drill *drill, int plies) {
    return (plies + (drill->side == SIDE_BLACK ? 1 : 0)) / 2;
}

int drill_count_done(const Drill *drill, const Position *position) {
    return count_own_moves(drill, count_plies(position));
}

int drill_count_moves(const Drill *drill) {
    return count_own_moves(drill, line_of(drill).count) + DRILL_OWN_MOVES;
}

static MoveScores value_moves(Engine *engine, const Variant *variant, const Position *position) {
    MoveScores scores;
    if (engine_look_up_opening(engine, variant, position, &scores)) {
        return scores;
    }
    /* A hint and the ruling that follows it must agree. */
    engine_forget(engine);
    return engine_score_moves(engine, variant, position, (SearchLimits){.depth = SEARCH_DEPTH}, NULL);
}

static int find_score(const MoveScores *scores, Square move) {
    const ScoredMove *scored = scores->moves;
    while (scored->move != move) {
        scored++;
    }
    return scored->score;
}

static SquareSet find_sound_moves(const MoveScores *scores) {
    SquareSet sound = {{0}};
    for (int i = 0; i < scores->count && scores->moves[0].score - scores->moves[i].score < SOUND_COST; i++) {
        squares_add(&sound, scores->moves[i].move);
    }
    return sound;
}

/* What either side should play. */
static SquareSet find_right_moves(Engine *engine, const Drill *drill, const Variant *variant,
                                  const Position *position) {
    const Square line_move = drill_find_line_move(drill, position);
    if (line_move != SQUARE_NONE) {
        return squares_only(line_move);
    }
    const MoveScores scores = value_moves(engine, variant, position);
    return find_sound_moves(&scores);
}

static Ruling reply(Engine *engine, const Drill *drill, const Variant *variant, Position position) {
    Ruling ruling = {.kind = RULING_RIGHT};
    Random random = {random_derive(drill->seed, (uint64_t)count_plies(&position))};
    while (drill_count_done(drill, &position) < drill_count_moves(drill) && !position_is_over(&position, variant)) {
        const SquareSet right = find_right_moves(engine, drill, variant, &position);
        if (position.to_move == drill->side) {
            ruling.kind = RULING_GO_ON;
            ruling.next_wins = right;
            break;
        }
        const Square move = squares_pick(right, &random);
        ruling.replies.moves[ruling.replies.count++] = move;
        position = position_advance(&position, variant, move);
    }
    return ruling;
}

DrillRuling drill_rule(Engine *engine, const Drill *drill, const Position *position, Square move) {
    const Record line = line_of(drill);
    const MoveScores scores = value_moves(engine, &line.variant, position);
    const Square line_move = drill_find_line_move(drill, position);
    const bool is_in_line = line_move != SQUARE_NONE;
    const SquareSet accepted = is_in_line ? find_line_moves(&line, position) : find_sound_moves(&scores);
    DrillRuling ruled = {.right = is_in_line ? line_move : scores.moves[0].move, .score = find_score(&scores, move)};
    ruled.cost = find_score(&scores, ruled.right) - ruled.score;
    if (squares_has(accepted, move)) {
        ruled.ruling = reply(engine, drill, &line.variant, position_advance(position, &line.variant, move));
    } else {
        ruled.ruling = (Ruling){.kind = RULING_WRONG, .next_wins = squares_only(ruled.right)};
    }
    return ruled;
}

static ShortText describe_mistake(bool is_in_line, Square move, const DrillRuling *ruled) {
    const SquareName played = square_name(move);
    const SquareName right = square_name(ruled->right);
    const int discs = judgement_round_to_discs(ruled->cost);
    /* Translators: in these three, each %s is a square. */
    if (!is_in_line) {
        return text_format(PLURAL("%s costs about %d disc. The best move is %s.",
                                  "%s costs about %d discs. The best move is %s.", discs),
                           played.chars, discs, right.chars);
    }
    if (ruled->cost < SOUND_COST) {
        return text_format(_("%s is no mistake, but it leaves the line, which goes on with %s."), played.chars,
                           right.chars);
    }
    return text_format(PLURAL("%s leaves the line, and costs about %d disc. The line goes on with %s.",
                              "%s leaves the line, and costs about %d discs. The line goes on with %s.", discs),
                       played.chars, discs, right.chars);
}

static ShortText describe_end(int score) {
    const int lead = judgement_round_to_discs(score);
    if (lead > 1) {
        return text_format(PLURAL("You come out of the opening about %d disc ahead.",
                                  "You come out of the opening about %d discs ahead.", lead),
                           lead);
    }
    if (lead < -1) {
        return text_format(PLURAL("This opening leaves you about %d disc behind.",
                                  "This opening leaves you about %d discs behind.", -lead),
                           -lead);
    }
    return text_short(_("You come out of the opening level."));
}

ShortText drill_describe(const Drill *drill, const Position *position, Square move, const DrillRuling *ruled) {
    const bool is_in_line = drill_find_line_move(drill, position) != SQUARE_NONE;
    if (ruled->ruling.kind == RULING_WRONG) {
        return describe_mistake(is_in_line, move, ruled);
    }
    if (ruled->ruling.kind == RULING_RIGHT) {
        return describe_end(ruled->score);
    }
    if (is_in_line) {
        return text_short("");
    }
    return ruled->cost == 0 ? text_format(_("%s is the best move."), square_name(move).chars)
                            : text_format(_("%s is sound, though %s is a little better."), square_name(move).chars,
                                          square_name(ruled->right).chars);
}
