#include "study/hint.h"

#include "study/commentary.h"

/* A search may report a short line, so each move that is missing gets a search of its own. */
static void complete_line(Engine *engine, const Variant *variant, Hint *hint, const SearchWatch *watch) {
    Analysis *best = &hint->best;
    Position position = hint->position;
    int length = 0;
    for (; length < HINT_LINE_MOVES && !position_is_over(&position, variant); length++) {
        if (length >= best->line_length) {
            const SearchLimits limits = judgement_choose_limits(variant, &position, STUDY_LEVEL_DEFAULT);
            best->line[length] = engine_search(engine, variant, &position, limits, watch).move;
        }
        position = position_advance(&position, variant, best->line[length]);
    }
    best->line_length = length;
}

static const char *name_quarter(const Variant *variant, Square square) {
    static const char *const QUARTERS[2][2] = {{"top left", "top right"}, {"bottom left", "bottom right"}};
    return QUARTERS[2 * square_row(square) >= variant->height][2 * square_column(square) >= variant->width];
}

Hint hint_find(Engine *engine, const Variant *variant, const Position *position, const atomic_bool *stop) {
    const SearchWatch watch = {.stop = stop};
    const SearchLimits limits = judgement_choose_limits(variant, position, STUDY_LEVEL_DEFAULT);
    Hint hint = {.position = *position, .best = engine_search(engine, variant, position, limits, &watch)};
    hint.reasons = reasons_find_merits(variant, position, &hint.best);
    hint.quarter = name_quarter(variant, hint.best.move);
    complete_line(engine, variant, &hint, &watch);
    return hint;
}

static LongText describe_line(const Hint *hint, const Voice *voice) {
    ShortText moves = {{0}};
    for (int i = 0; i < hint->best.line_length; i++) {
        moves = text_format("%s%s%s", moves.chars, i == 0 ? "" : ", ", square_name(hint->best.line[i]).chars);
    }
    return text_format_long("Play may go %s. %s", moves.chars,
                            commentary_describe_outlook(&hint->best, hint->position.to_move, voice).chars);
}

/* Where there is no idea to give, the part of the board is a clue instead. */
static LongText describe_idea(const Hint *hint, const char *idea) {
    if (hint->reasons.facts[0].kind == REASON_NONE_SIMPLE) {
        return text_format_long("%s Start at the %s.", idea, hint->quarter);
    }
    const bool wins = hint->reasons.has_proof && hint->reasons.proof.kind == REASON_WINS_BY_FORCE;
    return phrasing_join(wins ? "There is a forced win." : "", idea);
}

LongText hint_describe(const Hint *hint, HintStep step, const Voice *voice) {
    const Subject subject = {.voice = voice,
                             .mover = hint->position.to_move,
                             .move = hint->best.move,
                             .better = SQUARE_NONE,
                             .reply = SQUARE_NONE,
                             .reason = &hint->reasons.facts[0]};
    const Phrasing *phrasing = &PHRASINGS[subject.reason->kind];
    if (step == HINT_IDEA) {
        return describe_idea(hint, phrasing_fill(phrasing->idea, &subject).chars);
    }
    if (step == HINT_SQUARE) {
        return phrasing_join(phrasing_fill(phrasing->fact, &subject).chars,
                             phrasing_fill(phrasing->lesson, &subject).chars);
    }
    return describe_line(hint, voice);
}
