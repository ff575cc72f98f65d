#include "learn/solution.h"

#include "learn/novice_model.h"

#include <string.h>

enum { ESTIMATED_LINE_MOVES = 10, DEEPEST_LINE_SEARCH = 8, MANY_MOVES = 10, EASIEST_SET_PIECE = 3 };

/* Of several perfect moves it takes the first, so that a short proved line owes nothing to the weights. */
static ScoredMove find_best(Engine *engine, const Diagram *diagram, SearchLimits limits, const SearchWatch *watch) {
    if (limits.depth > 0 || diagram_count_empties(diagram) > PUZZLE_COUNTABLE_EMPTIES) {
        const Analysis best = engine_search(engine, &diagram->variant, &diagram->position, limits, watch);
        return (ScoredMove){best.move, best.score, best.is_exact};
    }
    const MoveScores scores =
        engine_score_moves(engine, &diagram->variant, &diagram->position, (SearchLimits){0}, watch);
    ScoredMove best = {.move = SQUARE_NONE};
    for (int i = 0; i < scores.count; i++) {
        const ScoredMove *other = &scores.moves[i];
        if (!squares_has(limits.ignored, other->move) &&
            (best.move == SQUARE_NONE || (other->score == best.score && other->move < best.move))) {
            best = *other;
        }
    }
    return best;
}

static Sequence follow(Engine *engine, const Puzzle *puzzle, Square move, const SearchWatch *watch) {
    const SearchLimits limits = {.depth = int_min(puzzle->depth, DEEPEST_LINE_SEARCH), .is_repeatable = true};
    const int length = puzzle->depth == 0 ? LINE_MAX_MOVES : ESTIMATED_LINE_MOVES;
    Diagram diagram = puzzle->diagram;
    Sequence line = {0};
    while (move != SQUARE_NONE) {
        line.moves[line.count++] = move;
        diagram.position = position_advance(&diagram.position, &diagram.variant, move);
        move = line.count < length ? find_best(engine, &diagram, limits, watch).move : SQUARE_NONE;
    }
    return line;
}

void solution_play_out(Engine *engine, Puzzle *puzzle, const atomic_bool *stop) {
    const SearchWatch watch = {.stop = stop};
    if (puzzle->rival.count == 0) {
        const ScoredMove rival =
            find_best(engine, &puzzle->diagram, (SearchLimits){.ignored = puzzle->solutions}, &watch);
        puzzle->rival.moves[0] = rival.move;
        puzzle->rival_score = rival.score / SCORE_PER_DISC;
    }
    puzzle->line = follow(engine, puzzle, puzzle->line.moves[0], &watch);
    puzzle->rival = follow(engine, puzzle, puzzle->rival.moves[0], &watch);
    puzzle->idea = solution_find_idea(puzzle);
}

static Analysis recall(const Puzzle *puzzle, const Sequence *line, int score) {
    Analysis analysis = {.move = line->moves[0],
                         .score = score * SCORE_PER_DISC,
                         .is_exact = puzzle->depth == 0,
                         .depth = puzzle->depth,
                         .line_length = line->count};
    memcpy(analysis.line, line->moves, (size_t)line->count * sizeof(Square));
    return analysis;
}

static Judgement find_merits(const Puzzle *puzzle) {
    const Analysis best = recall(puzzle, &puzzle->line, puzzle->score);
    return (Judgement){.position = puzzle->diagram.position,
                       .played = best,
                       .best = best,
                       .grade = GRADE_BEST,
                       .reasons = reasons_find_merits(&puzzle->diagram.variant, &puzzle->diagram.position, &best)};
}

Judgement solution_judge_rival(const Puzzle *puzzle) {
    Judgement judgement = {.position = puzzle->diagram.position,
                           .played = recall(puzzle, &puzzle->rival, puzzle->rival_score),
                           .best = recall(puzzle, &puzzle->line, puzzle->score),
                           .grade = GRADE_MISTAKE};
    judgement.reasons =
        reasons_find_faults(&puzzle->diagram.variant, &judgement.position, &judgement.played, &judgement.best);
    return judgement;
}

static bool is_set_piece(Idea idea) {
    return idea == IDEA_WEDGE || idea == IDEA_UNBALANCED_EDGE || idea == IDEA_SACRIFICE || idea == IDEA_DIAGONAL ||
           idea == IDEA_STONER_TRAP || idea == IDEA_SWINDLE;
}

Idea solution_find_idea(const Puzzle *puzzle) {
    const Reasons merits = find_merits(puzzle).reasons;
    for (int i = 0; i < merits.count; i++) {
        const Idea idea = idea_of_reason(merits.facts[i].kind);
        if (is_set_piece(idea) || idea == IDEA_TEMPO) {
            return idea;
        }
    }
    const Reason fault = puzzle->rival.count > 0 ? solution_judge_rival(puzzle).reasons.facts[0] : (Reason){0};
    const Idea idea = idea_of_reason(fault.kind);
    /* A set piece that only the opponent would get to play is not what the solution does. */
    const bool is_avoided = fault.lasts && (!is_set_piece(idea) || fault.is_in_better_line);
    return is_avoided ? idea : idea_of_reason(merits.facts[0].kind);
}

static Judgement lead_with(Idea idea, Judgement judgement) {
    Reasons *reasons = &judgement.reasons;
    for (int i = 1; i < reasons->count && idea_of_reason(reasons->facts[0].kind) != idea; i++) {
        if (idea_of_reason(reasons->facts[i].kind) == idea) {
            const Reason first = reasons->facts[0];
            reasons->facts[0] = reasons->facts[i];
            reasons->facts[i] = first;
        }
    }
    return judgement;
}

Judgement solution_judge_line(const Puzzle *puzzle) {
    return lead_with(puzzle->idea, find_merits(puzzle));
}

int solution_grade_move(Engine *engine, const Puzzle *puzzle) {
    static const int NOVICE_DEPTHS[] = {1, 2, 4};
    static const int ENGINE_DEPTHS[] = {1, 4};
    const Diagram *diagram = &puzzle->diagram;
    int points = squares_count(position_find_moves(&diagram->position, &diagram->variant)) >= MANY_MOVES;
    for (size_t i = 0; i < COUNT_OF(NOVICE_DEPTHS); i++) {
        const SquareSet choices = novice_model_find_best_moves(diagram, NOVICE_DEPTHS[i]);
        points += !squares_is_empty(squares_without(choices, puzzle->solutions));
    }
    engine_forget(engine);
    for (size_t i = 0; i < COUNT_OF(ENGINE_DEPTHS); i++) {
        const SearchLimits limits = {.depth = ENGINE_DEPTHS[i], .is_repeatable = true};
        points += !squares_has(puzzle->solutions, find_best(engine, diagram, limits, NULL).move);
    }
    return int_clamp(points + 1, is_set_piece(puzzle->idea) ? EASIEST_SET_PIECE : 1, PUZZLE_DIFFICULTY_COUNT);
}
