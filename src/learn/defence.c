#include "learn/defence.h"

#include "learn/novice_model.h"

static const SearchLimits TO_THE_END = {0};

SquareSet defence_find_wins(Engine *engine, const Diagram *diagram, const atomic_bool *stop, int *best_margin) {
    const SearchWatch watch = {.stop = stop};
    const MoveScores scores = engine_score_moves(engine, &diagram->variant, &diagram->position, TO_THE_END, &watch);
    SquareSet wins = {{0}};
    for (int i = 0; i < scores.count && scores.moves[i].score > 0; i++) {
        squares_add(&wins, scores.moves[i].move);
    }
    if (best_margin != NULL) {
        *best_margin = scores.count > 0 ? scores.moves[0].score / SCORE_PER_DISC : 0;
    }
    return wins;
}

/* Plays perfectly until the game ends or `player` has a winning move to find. */
static Sequence play_on(Engine *engine, const Variant *variant, Position *position, Side player,
                        const atomic_bool *stop) {
    const SearchWatch watch = {.stop = stop};
    Sequence replies = {0};
    while (!position_is_over(position, variant) && replies.count < SEQUENCE_MAX_MOVES) {
        const Analysis best = engine_search(engine, variant, position, TO_THE_END, &watch);
        if (position->to_move == player && best.score > 0) {
            break;
        }
        replies.moves[replies.count++] = best.move;
        *position = position_advance(position, variant, best.move);
    }
    return replies;
}

Ruling defence_rule(Engine *engine, const Diagram *diagram, Square move, const atomic_bool *stop) {
    const Variant *variant = &diagram->variant;
    const Side player = diagram->position.to_move;
    Position position = position_advance(&diagram->position, variant, move);
    Ruling ruling = {.kind = RULING_GO_ON, .replies = play_on(engine, variant, &position, player, stop)};
    if (!position_is_over(&position, variant)) {
        ruling.next_wins = defence_find_wins(engine, &(Diagram){*variant, position}, stop, NULL);
        ruling.text = text_format("Good: %s keeps the win. Carry on.", square_name(move).chars);
        return ruling;
    }
    const int margin = position_margin(&position, variant, player);
    const ShortText count =
        text_format("%d–%d", position_count(&position, player), position_count(&position, side_other(player)));
    if (margin > 0) {
        ruling.kind = RULING_RIGHT;
        ruling.text = text_format("You win %s against perfect defence.", count.chars);
        return ruling;
    }
    ruling.kind = RULING_WRONG;
    ruling.text =
        text_format("After %s, the best that you can do is %s %s.%s", square_name(move).chars,
                    margin == 0 ? "draw" : "lose", count.chars, ruling.replies.count > 0 ? " Watch why." : "");
    return ruling;
}

bool defence_prove_puzzle(Engine *engine, const Variant *variant, const Position *position, const atomic_bool *stop,
                          Puzzle *out) {
    if (variant->supply == SUPPLY_SPLIT || position->setup_left > 0 ||
        squares_count(position_empties(position, variant)) > PUZZLE_MAX_EMPTIES) {
        return false;
    }
    Puzzle puzzle = {.diagram = diagram_from_position(variant, position)};
    puzzle.solutions = defence_find_wins(engine, &puzzle.diagram, stop, &puzzle.score);
    if (squares_is_empty(puzzle.solutions) || squares_equal(puzzle.solutions, position_find_moves(position, variant)) ||
        (stop != NULL && atomic_load(stop))) {
        return false;
    }
    puzzle.id = puzzle_make_id(&puzzle.diagram);
    puzzle.difficulty = novice_model_grade(&puzzle.diagram, puzzle.solutions);
    *out = puzzle;
    return true;
}
