#include "coach/reviewer.h"

#include "base/memory.h"
#include "coach/analyst.h"

#include <stdlib.h>

/* The analyst's own while it is busy. A judgement never changes once `published` has reached it. */
typedef struct Desk {
    Review *review;
    atomic_int published;
    Waker waker;
    Position side_position;
    Analysis side_analysis;
} Desk;

typedef enum Errand { ERRAND_NONE, ERRAND_REVIEW, ERRAND_SIDE_LINE } Errand;

struct Reviewer {
    Analyst *analyst;
    Desk desk;
    Errand errand;
    Game game;
    Review *review;
    Viewpoint viewpoint;
    bool has_side_analysis;
};

static void judge_game(void *job, Engine *engine, const atomic_bool *stop) {
    Desk *desk = job;
    while (review_advance(desk->review, engine, stop)) {
        desk->published = desk->review->first_judged;
        waker_wake(desk->waker);
    }
}

static void analyse_side_line(void *job, Engine *engine, const atomic_bool *stop) {
    Desk *desk = job;
    const Variant *variant = &desk->review->record.variant;
    const SearchLimits limits = judgement_choose_limits(variant, &desk->side_position, desk->review->level);
    desk->side_analysis = engine_search(engine, variant, &desk->side_position, limits, &(SearchWatch){.stop = stop});
}

Reviewer *reviewer_create(App *app, const Game *game, Error *error) {
    Analyst *analyst = analyst_create(app_folders(app), app_waker(app), error);
    if (analyst == NULL) {
        return NULL;
    }
    const Record record = game_played_record(game);
    Reviewer *reviewer = memory_allocate(1, sizeof *reviewer);
    reviewer->analyst = analyst;
    reviewer->game = *game;
    reviewer->review = review_create(&record, STUDY_LEVEL_DEFAULT);
    reviewer->desk.review = review_create(&record, STUDY_LEVEL_DEFAULT);
    reviewer->desk.published = record.count;
    reviewer->desk.waker = app_waker(app);
    reviewer_go_to(reviewer, record.count);
    return reviewer;
}

void reviewer_destroy(Reviewer *reviewer) {
    if (reviewer != NULL) {
        analyst_destroy(reviewer->analyst);
        review_destroy(reviewer->desk.review);
        review_destroy(reviewer->review);
        free(reviewer);
    }
}

/* A side line goes first, because the player is waiting for it; the review then resumes where it stopped. */
static void start_next_errand(Reviewer *reviewer) {
    if (reviewer_is_on_side_line(reviewer) && !reviewer->has_side_analysis) {
        if (reviewer->errand != ERRAND_SIDE_LINE) {
            reviewer->errand = ERRAND_SIDE_LINE;
            reviewer->desk.side_position = reviewer->viewpoint.position;
            analyst_start(reviewer->analyst, analyse_side_line, &reviewer->desk);
        }
    } else if (!review_is_complete(reviewer->review) && reviewer->errand == ERRAND_NONE) {
        reviewer->errand = ERRAND_REVIEW;
        analyst_start(reviewer->analyst, judge_game, &reviewer->desk);
    }
}

void reviewer_update(Reviewer *reviewer) {
    const bool is_idle = !analyst_is_busy(reviewer->analyst);
    Review *review = reviewer->review;
    while (review->first_judged > reviewer->desk.published) {
        review->first_judged--;
        review->judgements[review->first_judged] = reviewer->desk.review->judgements[review->first_judged];
    }
    const bool has_failed = reviewer_problem(reviewer) != NULL;
    if (is_idle) {
        reviewer->has_side_analysis |= reviewer->errand == ERRAND_SIDE_LINE && !has_failed;
        reviewer->errand = ERRAND_NONE;
    }
    if (!has_failed) {
        start_next_errand(reviewer);
    }
}

void reviewer_await(Reviewer *reviewer) {
    for (reviewer_update(reviewer); reviewer->errand != ERRAND_NONE; reviewer_update(reviewer)) {
        analyst_wait(reviewer->analyst);
    }
}

const Game *reviewer_game(const Reviewer *reviewer) {
    return &reviewer->game;
}

const Review *reviewer_review(const Reviewer *reviewer) {
    return reviewer->review;
}

const char *reviewer_problem(const Reviewer *reviewer) {
    return analyst_problem(reviewer->analyst);
}

const Viewpoint *reviewer_viewpoint(const Reviewer *reviewer) {
    return &reviewer->viewpoint;
}

bool reviewer_is_on_side_line(const Reviewer *reviewer) {
    return reviewer->viewpoint.line.count > reviewer->viewpoint.shared_count;
}

static void settle_viewpoint(Reviewer *reviewer) {
    Viewpoint *viewpoint = &reviewer->viewpoint;
    const Record *record = &reviewer->review->record;
    const int common = int_min(viewpoint->line.count, record->count);
    int shared = 0;
    while (shared < common && viewpoint->line.moves[shared] == record->moves[shared]) {
        shared++;
    }
    viewpoint->shared_count = shared;
    viewpoint->position = record_position(&viewpoint->line, viewpoint->line.count);
    reviewer->has_side_analysis = false;
    if (reviewer->errand == ERRAND_SIDE_LINE) {
        analyst_cancel(reviewer->analyst);
        reviewer->errand = ERRAND_NONE;
    }
    reviewer_update(reviewer);
}

void reviewer_go_to(Reviewer *reviewer, int played) {
    reviewer->viewpoint.line = reviewer->review->record;
    reviewer->viewpoint.line.count = int_clamp(played, 0, reviewer->review->record.count);
    settle_viewpoint(reviewer);
}

void reviewer_step_back(Reviewer *reviewer) {
    reviewer->viewpoint.line.count = int_max(reviewer->viewpoint.line.count - 1, 0);
    settle_viewpoint(reviewer);
}

Legality reviewer_play(Reviewer *reviewer, Square square) {
    Record *line = &reviewer->viewpoint.line;
    const Legality legality = position_check_move(&reviewer->viewpoint.position, &line->variant, square);
    if (legality == MOVE_LEGAL) {
        line->moves[line->count++] = square;
        settle_viewpoint(reviewer);
    }
    return legality;
}

const Analysis *reviewer_side_line_analysis(const Reviewer *reviewer) {
    return reviewer->has_side_analysis ? &reviewer->desk.side_analysis : NULL;
}

Game reviewer_make_retry(const Reviewer *reviewer, int opponent_level, int64_t seed) {
    const Viewpoint *viewpoint = &reviewer->viewpoint;
    GameTerms terms = reviewer->game.terms;
    if (!game_is_solo(&reviewer->game)) {
        const Side mover = viewpoint->position.to_move;
        const bool are_same_people = opponent_level == LEVEL_PERSON && game_is_shared(&reviewer->game);
        if (!are_same_people) {
            terms.players[mover] = (Player){.level = LEVEL_PERSON};
            terms.players[side_other(mover)] = (Player){.level = opponent_level};
        }
    }
    terms.seed = seed;
    terms.dealt_moves = int_min(terms.dealt_moves, viewpoint->shared_count);
    terms.mode = (ModeTag){0};
    terms.series = (Series){0};
    Game game = game_begin(&viewpoint->line, &terms);
    game.is_practice = true;
    return game;
}
