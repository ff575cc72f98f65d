#include "coach/commentary.h"

#include <stdlib.h>

enum { EXPECTED_MOVES = 3 };

static const char *const PRAISE[GRADE_GOOD + 1] = {
    [GRADE_FORCED] = "No choice", [GRADE_BEST] = "Best move", [GRADE_GOOD] = "Good move"};

static ShortText fill_short(const char *template, const Subject *subject) {
    return text_short(phrasing_fill(template, subject).chars);
}

static bool is_lesson_known(const Told *told, const char *lesson) {
    for (ReasonKind kind = 0; kind < REASON_KIND_COUNT; kind++) {
        const bool is_told = told->kinds[SIDE_BLACK][kind] || told->kinds[SIDE_WHITE][kind];
        if (is_told && PHRASINGS[kind].lesson != NULL && text_equals(PHRASINGS[kind].lesson, lesson)) {
            return true;
        }
    }
    return false;
}

static LongText find_new_lesson(const Subject *subject, const Told *told) {
    const char *lesson = PHRASINGS[subject->reason->kind].lesson;
    return phrasing_fill(lesson != NULL && !is_lesson_known(told, lesson) ? lesson : NULL, subject);
}

/* With no fact to point at, the play that is expected to follow is the best clue. */
static LongText state_fact(const Judgement *judgement, Subject subject) {
    if (subject.reason->kind != REASON_NONE_SIMPLE) {
        return phrasing_fill(PHRASINGS[subject.reason->kind].fact, &subject);
    }
    const Reason expectation = {.line_length = EXPECTED_MOVES};
    subject.reason = &expectation;
    if (judgement->grade > GRADE_GOOD) {
        return phrasing_fill("{better} works out better, but only further on: compare {better line} with {line}.",
                             &subject);
    }
    const LongText expected = phrasing_fill(subject.played->line_length > 1 ? "Expect {line}." : NULL, &subject);
    return phrasing_join(phrasing_fill(PHRASINGS[REASON_NONE_SIMPLE].fact, &subject).chars, expected.chars);
}

static ShortText give_verdict(const Judgement *judgement, const Variant *variant, Subject subject) {
    if (judgement->reasons.has_proof) {
        subject.reason = &judgement->reasons.proof;
        return fill_short(PHRASINGS[subject.reason->kind].fact, &subject);
    }
    if (judgement->grade <= GRADE_GOOD) {
        return text_short("");
    }
    /* A margin can fall by more discs than the board holds, which reads as nonsense. */
    const int loss = judgement_round_to_discs(judgement_loss(judgement));
    if (loss > squares_count(variant->squares)) {
        return text_format("It goes from about %d ahead to %d behind.", judgement_round_to_discs(judgement->best.score),
                           -judgement_round_to_discs(judgement->played.score));
    }
    return text_format(judgement_is_exact(judgement) ? "Proved: it costs %s." : "It costs about %s.",
                       text_count(loss, "disc").chars);
}

static Comment describe_error(const Judgement *judgement, const Subject *subject, const Told *told) {
    const ReasonKind kind = subject->reason->kind;
    const Phrasing *phrasing = &PHRASINGS[kind];
    const bool leads_with_proof = kind == REASON_NONE_SIMPLE && judgement->reasons.has_proof;
    const char *headline = leads_with_proof ? PHRASINGS[judgement->reasons.proof.kind].headline : phrasing->headline;
    const bool is_repeat = kind != REASON_NONE_SIMPLE && told->kinds[subject->mover][kind];
    Comment comment = {.headline = text_format("%s%s", fill_short(headline, subject).chars, is_repeat ? " again" : "")};
    SquareSet trouble = squares_without(subject->reason->squares, position_occupied(&judgement->position));
    squares_remove(&trouble, judgement->played.move);
    squares_remove(&trouble, judgement->best.move);
    if (phrasing->legend != NULL && !squares_is_empty(trouble)) {
        comment.trouble = trouble;
        comment.legend = phrasing->legend;
    }
    return comment;
}

/* An error is always put down to its most telling fault, but praise may vary. */
static const Reason *choose_reason(const Judgement *judgement, const Told *told) {
    const Reason *facts = judgement->reasons.facts;
    const bool is_stale = facts[0].kind == told->latest[judgement->position.to_move];
    return &facts[judgement->grade <= GRADE_GOOD && is_stale && judgement->reasons.count > 1 ? 1 : 0];
}

static Comment describe_sound_move(const Judgement *judgement, const Subject *subject, const Told *told) {
    const ReasonKind kind = subject->reason->kind;
    return (Comment){.headline = text_short(PRAISE[judgement->grade]),
                     .is_routine = kind == REASON_NONE_SIMPLE || kind == REASON_ONLY_MOVE ||
                                   kind == told->latest[subject->mover]};
}

Comment commentary_describe_move(const Judgement *judgement, const Variant *variant, const Voice *voice, Told *told) {
    const Subject subject = {.voice = voice,
                             .mover = judgement->position.to_move,
                             .played = &judgement->played,
                             .better = &judgement->best,
                             .reason = choose_reason(judgement, told)};
    Comment comment = judgement->grade > GRADE_GOOD ? describe_error(judgement, &subject, told)
                                                    : describe_sound_move(judgement, &subject, told);
    comment.fact = state_fact(judgement, subject);
    comment.text = phrasing_join(comment.fact.chars, find_new_lesson(&subject, told).chars);
    comment.verdict = give_verdict(judgement, variant, subject);
    told->kinds[subject.mover][subject.reason->kind] = true;
    told->latest[subject.mover] = subject.reason->kind;
    return comment;
}

ShortText commentary_describe_outlook(const Analysis *analysis, Side mover, const Voice *voice) {
    const int discs = judgement_round_to_discs(analysis->score);
    const bool is_over = analysis->move == SQUARE_NONE;
    if (discs == 0) {
        return text_short(is_over              ? "It is a draw."
                          : analysis->is_exact ? "Best play is proved to draw."
                                               : "The game looks level.");
    }
    const char *leader = voice_title(voice, discs > 0 ? mover : side_other(mover));
    const ShortText margin = text_count(abs(discs), "disc");
    if (is_over) {
        return text_format("%s won by %s.", leader, margin.chars);
    }
    return text_format(analysis->is_exact ? "%s can win by %s: that is proved." : "%s should lead by about %s.", leader,
                       margin.chars);
}

/* The last move at which `side` had the choice and stood better, or -1. */
static int find_last_lead(const Review *review, Side side) {
    enum { CLEAR_LEAD = 2 * SCORE_PER_DISC };
    for (int i = review->record.count - 1; i >= 0; i--) {
        const Judgement *judgement = &review->judgements[i];
        const int least = judgement->best.is_exact ? 1 : CLEAR_LEAD;
        if (judgement->position.to_move == side && judgement->best.score >= least) {
            return i;
        }
    }
    return -1;
}

ShortText commentary_sum_up(const Review *review, const Voice *voice) {
    const int count = review->record.count;
    const Standing end = review_find_standing(review, count, SIDE_BLACK);
    const Position last = record_position(&review->record, count);
    if (!end.is_known) {
        return text_short("No move has been played yet.");
    }
    if (end.score == 0) {
        return text_short("In the end there was nothing between them.");
    }
    const Side leader = end.score > 0 ? SIDE_BLACK : SIDE_WHITE;
    if (!position_is_over(&last, &review->record.variant)) {
        return text_format(end.is_exact ? "%s had a proved win when play stopped."
                                        : "%s seemed to lead when play stopped.",
                           voice_title(voice, leader));
    }
    const int index = find_last_lead(review, side_other(leader));
    if (index < 0) {
        return text_format("%s led or stayed level all game.", voice_title(voice, leader));
    }
    if (review->judgements[index].best.is_exact) {
        return text_format("%s could still have won at move %d.", voice_title(voice, side_other(leader)), index + 1);
    }
    return text_format("%s never fell behind after move %d.", voice_title(voice, leader), index + 1);
}

ShortText commentary_write_lead(int score) {
    const int discs = judgement_round_to_discs(score);
    return text_format("%s%d", discs > 0 ? "+" : discs < 0 ? "−" : "", abs(discs));
}
