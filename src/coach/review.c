#include "coach/review.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* What ranks an error, beside the swing in the chance of winning. */
static const float WEIGHT_OF_LOSS = 0.04F; /* orders the errors of a game that was never in doubt */
static const float WEIGHT_OF_LOST_LEAD = 0.1F;
static const float WEIGHT_OF_PROOF = 0.1F;
static const float SHARE_FOR_COMPUTER = 0.5F;
static const float SHARE_WITHOUT_REASON = 0.6F;
static const float SHARE_FOR_REPEAT = 0.3F;
static const float SHARE_FOR_SAME_REASON = 0.6F;

Review *review_create(const Record *record, int level) {
    Review *review = memory_allocate(1, sizeof *review);
    review->record = *record;
    review->level = level;
    review->first_judged = record->count;
    return review;
}

void review_destroy(Review *review) {
    free(review);
}

int review_count_unchecked(const Review *review) {
    int count = 0;
    for (int i = review->first_judged; i < review->record.count; i++) {
        count += review->judgements[i].awaits_check;
    }
    return count;
}

bool review_is_complete(const Review *review) {
    return review->first_judged == 0 && review_count_unchecked(review) == 0;
}

/* A move that only awaits its proof may hide the worst error of all. */
static float measure_urgency(const Review *review, int index) {
    const Judgement *judgement = &review->judgements[index];
    return judgement->grade <= GRADE_GOOD ? 1 : judgement_swing(judgement, &review->record.variant);
}

static int choose_move(const Review *review, int urgent) {
    if (urgent >= 0 && urgent >= review->first_judged && urgent < review->record.count &&
        review->judgements[urgent].awaits_check) {
        return urgent;
    }
    int chosen = review->first_judged - 1;
    float most = -1;
    for (int i = 0; review->first_judged == 0 && i < review->record.count; i++) {
        if (review->judgements[i].awaits_check && measure_urgency(review, i) > most) {
            most = measure_urgency(review, i);
            chosen = i;
        }
    }
    return chosen;
}

ReviewStep review_plan_step(const Review *review, int urgent) {
    const int index = choose_move(review, urgent);
    return (ReviewStep){.index = index,
                        .level = review->level,
                        .position = record_position(&review->record, index),
                        .move = review->record.moves[index],
                        .is_check = index >= review->first_judged};
}

Judgement review_take_step(const ReviewStep *step, Engine *engine, const Variant *variant, const atomic_bool *stop) {
    return (step->is_check ? judgement_check : judgement_glance)(engine, variant, &step->position, step->move,
                                                                 step->level, stop);
}

void review_note_step(Review *review, const ReviewStep *step, const Judgement *judgement) {
    review->judgements[step->index] = *judgement;
    review->first_judged = int_min(review->first_judged, step->index);
}

bool review_advance(Review *review, Engine *engine, const atomic_bool *stop) {
    if (review_is_complete(review)) {
        return false;
    }
    const ReviewStep step = review_plan_step(review, -1);
    const Judgement judgement = review_take_step(&step, engine, &review->record.variant, stop);
    if (stop != NULL && atomic_load(stop)) {
        return false;
    }
    review_note_step(review, &step, &judgement);
    return true;
}

Standing review_find_standing(const Review *review, int played, Side side) {
    const int index = int_min(played, review->record.count - 1);
    if (index < review->first_judged) {
        return (Standing){0};
    }
    const Judgement *judgement = &review->judgements[index];
    const Analysis *analysis = index == played ? &judgement->best : &judgement->played;
    return (Standing){.is_known = true,
                      .is_exact = analysis->is_exact,
                      .score = judgement->position.to_move == side ? analysis->score : -analysis->score};
}

int review_measure_accuracy(const Review *review, Side side) {
    float total = 0;
    int choices = 0;
    for (int i = review->first_judged; i < review->record.count; i++) {
        const Judgement *judgement = &review->judgements[i];
        if (judgement->position.to_move == side && judgement->grade != GRADE_FORCED) {
            total += judgement_accuracy(judgement, &review->record.variant);
            choices++;
        }
    }
    return choices == 0 ? -1 : (int)lroundf(100 * total / (float)choices);
}

/* The same chance missed again, or one error answered by another on the next move, is one story. */
static bool retells(const Review *review, int index, int chosen) {
    const Judgement *a = &review->judgements[index];
    const Judgement *b = &review->judgements[chosen];
    return abs(index - chosen) == 1 || (a->position.to_move == b->position.to_move && a->best.move == b->best.move);
}

static float weigh_error(const Review *review, const GameTerms *terms, int index, const TurningPoints *chosen) {
    const Judgement *judgement = &review->judgements[index];
    const Variant *variant = &review->record.variant;
    if (judgement->grade < GRADE_SLIP) {
        return 0;
    }
    float weight = judgement_swing(judgement, variant) + WEIGHT_OF_LOSS * (1 - judgement_accuracy(judgement, variant));
    weight += judgement->best.score > 0 && judgement->played.score <= 0 ? WEIGHT_OF_LOST_LEAD : 0;
    weight += judgement->reasons.has_proof ? WEIGHT_OF_PROOF : 0;
    weight *= terms->players[judgement->position.to_move].level == LEVEL_PERSON ? 1 : SHARE_FOR_COMPUTER;
    weight *= judgement->reasons.facts[0].kind == REASON_NONE_SIMPLE ? SHARE_WITHOUT_REASON : 1;
    for (int i = 0; i < chosen->count; i++) {
        if (index == chosen->moves[i]) {
            return 0;
        }
        weight *= retells(review, index, chosen->moves[i]) ? SHARE_FOR_REPEAT : 1;
        const ReasonKind told = review->judgements[chosen->moves[i]].reasons.facts[0].kind;
        weight *= judgement->reasons.facts[0].kind == told ? SHARE_FOR_SAME_REASON : 1;
    }
    return weight;
}

static void insert_in_order(TurningPoints *points, int index) {
    int place = points->count++;
    for (; place > 0 && points->moves[place - 1] > index; place--) {
        points->moves[place] = points->moves[place - 1];
    }
    points->moves[place] = index;
}

TurningPoints review_find_turning_points(const Review *review, const GameTerms *terms) {
    TurningPoints points = {0};
    while (points.count < TURNING_POINTS_MAX) {
        int heaviest = -1;
        float most = 0;
        for (int i = int_max(review->first_judged, terms->dealt_moves); i < review->record.count; i++) {
            const float weight = weigh_error(review, terms, i, &points);
            if (weight > most) {
                most = weight;
                heaviest = i;
            }
        }
        if (heaviest < 0) {
            break;
        }
        insert_in_order(&points, heaviest);
    }
    return points;
}

int review_list_missed_wins(const Review *review, Side side, int moves[RECORD_MAX_MOVES]) {
    int count = 0;
    for (int i = review->first_judged; i < review->record.count; i++) {
        const Judgement *judgement = &review->judgements[i];
        const Reasons *reasons = &judgement->reasons;
        if (judgement->position.to_move == side && reasons->has_proof && reasons->proof.kind == REASON_THROWS_WIN) {
            moves[count++] = i;
        }
    }
    return count;
}
