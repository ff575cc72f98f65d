#include "coach/hint.h"

#include "base/translate.h"
#include "coach/commentary.h"

/* A search may report a short line, so each move that is missing gets a search of its own. */
static void complete_line(Engine *engine, const Variant *variant, Hint *hint, const SearchWatch *watch) {
    Analysis *best = &hint->best;
    Position position = hint->position;
    int length = 0;
    for (; length < HINT_LINE_MOVES && !position_is_over(&position, variant); length++) {
        if (length >= best->line_length) {
            const SearchLimits limits = judgement_choose_sure_limits(variant, &position, STUDY_LEVEL_DEFAULT);
            best->line[length] = engine_search(engine, variant, &position, limits, watch).move;
        }
        position = position_advance(&position, variant, best->line[length]);
    }
    best->line_length = length;
}

Hint hint_find(Engine *engine, const Variant *variant, const Position *position, const atomic_bool *stop) {
    const SearchWatch watch = {.stop = stop};
    const SearchLimits limits = judgement_choose_sure_limits(variant, position, STUDY_LEVEL_DEFAULT);
    Hint hint = {.position = *position, .best = engine_search(engine, variant, position, limits, &watch)};
    complete_line(engine, variant, &hint, &watch);
    hint.reasons = reasons_find_merits(variant, position, &hint.best);
    hint.is_low = 2 * square_row(hint.best.move) >= variant->height;
    hint.is_right = 2 * square_column(hint.best.move) >= variant->width;
    return hint;
}

static LongText describe_line(const Hint *hint, const Voice *voice) {
    return phrasing_join(_("The numbers show how play may go."),
                         commentary_describe_outlook(&hint->best, hint->position.to_move, voice).chars);
}

/* An idea that cannot be seen on the board yet is no way to find the move, so the part of the board is a clue too. */
static LongText describe_idea(const Hint *hint, const char *idea) {
    const Reason *reason = &hint->reasons.facts[0];
    if (reason->kind == REASON_NONE_SIMPLE || reason->line_length > 1) {
        static const char *const QUARTERS[2][2] = {{N_("Start at the top left."), N_("Start at the top right.")},
                                                   {N_("Start at the bottom left."), N_("Start at the bottom right.")}};
        return phrasing_join(idea, _(QUARTERS[hint->is_low][hint->is_right]));
    }
    const bool wins = hint->reasons.has_proof && hint->reasons.proof.kind == REASON_WINS_BY_FORCE;
    return phrasing_join(wins ? _("There is a forced win.") : "", idea);
}

LongText hint_describe(const Hint *hint, HintStep step, const Voice *voice) {
    const Subject subject = {.voice = voice,
                             .mover = hint->position.to_move,
                             .played = &hint->best,
                             .better = &hint->best,
                             .reason = &hint->reasons.facts[0]};
    const Phrasing *phrasing = &PHRASINGS[subject.reason->kind];
    if (step == HINT_IDEA) {
        return describe_idea(hint, phrasing_say(&phrasing->idea, &subject).chars);
    }
    if (step == HINT_SQUARE) {
        return phrasing_join(phrasing_state_fact(&subject).chars, phrasing_give_lesson(&subject).chars);
    }
    return describe_line(hint, voice);
}
