#include "learn/mistakes.h"

#include "learn/ruling.h"
#include "learn/solution.h"

#include <string.h>

/* Every move is scored, so the search is shallower than the review's. */
enum { SCORING_DEPTH = 10 };

static bool has_same_remedy(const Mistakes *mistakes, const Judgement *judgement) {
    for (int i = 0; i < mistakes->count; i++) {
        if (mistakes->judgements[i].best.move == judgement->best.move) {
            return true;
        }
    }
    return false;
}

Mistakes mistakes_choose(const Review *review, Side side, int first) {
    const Variant *variant = &review->record.variant;
    Mistakes mistakes = {0};
    while (mistakes.count < MISTAKES_PER_GAME) {
        const Judgement *worst = NULL;
        for (int i = first; i < review->record.count; i++) {
            const Judgement *judgement = &review->judgements[i];
            if (judgement->position.to_move == side && judgement->grade >= GRADE_MISTAKE &&
                !has_same_remedy(&mistakes, judgement) &&
                (worst == NULL || judgement_swing(judgement, variant) > judgement_swing(worst, variant))) {
                worst = judgement;
            }
        }
        if (worst == NULL) {
            break;
        }
        mistakes.judgements[mistakes.count++] = *worst;
    }
    return mistakes;
}

static Sequence keep_line(const Analysis *analysis) {
    Sequence line = {.count = int_max(analysis->line_length, 1)};
    memcpy(line.moves, analysis->line, (size_t)line.count * sizeof(Square));
    line.moves[0] = analysis->move;
    return line;
}

static SquareSet find_good_moves(Engine *engine, const Puzzle *puzzle, const atomic_bool *stop) {
    const Diagram *diagram = &puzzle->diagram;
    const SearchLimits limits = {.depth = int_min(puzzle->depth, SCORING_DEPTH), .is_repeatable = true};
    const MoveScores scores =
        engine_score_moves(engine, &diagram->variant, &diagram->position, limits, &(SearchWatch){.stop = stop});
    const ScoredMove *best = &scores.moves[0];
    SquareSet good = squares_only(puzzle->line.moves[0]);
    for (int i = 0; i < scores.count; i++) {
        const ScoredMove *move = &scores.moves[i];
        const Judgement trial = {.position = diagram->position,
                                 .best = {.move = best->move, .score = best->score, .is_exact = best->is_exact},
                                 .played = {.move = move->move, .score = move->score, .is_exact = move->is_exact}};
        const bool keeps_win = puzzle->depth == 0 && move->score > 0;
        if (keeps_win || move->score == best->score || judgement_grade(&trial, &diagram->variant) <= GRADE_GOOD) {
            squares_add(&good, move->move);
        }
    }
    const SquareSet none = {{0}};
    /* A mistake that passes this test was too doubtful, or too harmless, to be worth a puzzle. */
    return squares_has(good, puzzle->rival.moves[0]) ? none : good;
}

bool mistakes_make_puzzle(Engine *engine, const Variant *variant, const Judgement *judgement, const atomic_bool *stop,
                          Puzzle *out) {
    if (!diagram_can_hold(variant, &judgement->position)) {
        return false;
    }
    const bool is_exact = judgement_is_exact(judgement);
    Puzzle puzzle = {.diagram = diagram_from_position(variant, &judgement->position), .task = PUZZLE_MOVE};
    const bool is_win = is_exact && judgement->best.score > 0 && judgement->played.score <= 0 &&
                        diagram_count_empties(&puzzle.diagram) <= PUZZLE_COUNTABLE_EMPTIES;
    if (is_win && !defence_prove_puzzle(engine, variant, &judgement->position, stop, &puzzle)) {
        return false;
    }
    puzzle.line = keep_line(&judgement->best);
    puzzle.rival = keep_line(&judgement->played);
    puzzle.score = judgement_round_to_discs(judgement->best.score);
    puzzle.rival_score = judgement_round_to_discs(judgement->played.score);
    if (is_win) {
        solution_play_out(engine, &puzzle, stop);
    } else {
        puzzle.id = puzzle_make_id(&puzzle.diagram);
        puzzle.depth = is_exact ? 0 : int_max(judgement->best.depth, 1);
        puzzle.solutions = find_good_moves(engine, &puzzle, stop);
        puzzle.idea = solution_find_idea(&puzzle);
        puzzle.difficulty = solution_grade_move(engine, &puzzle);
    }
    if (squares_is_empty(puzzle.solutions) || (stop != NULL && atomic_load(stop))) {
        return false;
    }
    *out = puzzle;
    return true;
}
