#include "coach/reviewer.h"

#include "base/memory.h"

#include <stdlib.h>

struct Reviewer {
    JobQueue *jobs;
    Game game;
    Review *review;
    ReviewStep step;
    Job *move_job; /* judges one move, so that a side line never waits for more; NULL when none is left */
    Error problem; /* empty if there is none */
    Viewpoint viewpoint;
    Job *side_job;
    Analysis side_analysis;
};

static void judge_move(const JobTools *tools, const void *question, void *answer) {
    *(Judgement *)answer = review_take_step(question, tools->engine, tools->variant, tools->stop);
}

static void analyse_position(const JobTools *tools, const void *question, void *answer) {
    const SearchLimits limits = judgement_choose_sure_limits(tools->variant, question, STUDY_LEVEL_DEFAULT);
    const SearchWatch watch = {.stop = tools->stop};
    *(Analysis *)answer = engine_search(tools->engine, tools->variant, question, limits, &watch);
}

static const JobType MOVE_JOB = {LANE_STUDY, sizeof(ReviewStep), sizeof(Judgement), judge_move};
static const JobType SIDE_LINE_JOB = {LANE_STUDY, sizeof(Position), sizeof(Analysis), analyse_position};

static void ask_about_next_move(Reviewer *reviewer) {
    const Review *review = reviewer->review;
    if (!review_is_complete(review)) {
        reviewer->step = review_plan_step(review, reviewer->viewpoint.shared_count);
        reviewer->move_job = job_create(reviewer->jobs, &MOVE_JOB, &review->record.variant, &reviewer->step);
    }
}

Reviewer *reviewer_create(JobQueue *jobs, const Game *game) {
    const Record record = game_played_record(game);
    Reviewer *reviewer = memory_allocate(1, sizeof *reviewer);
    reviewer->jobs = jobs;
    reviewer->game = *game;
    reviewer->review = review_create(&record, STUDY_LEVEL_DEFAULT);
    reviewer_go_to(reviewer, record.count);
    ask_about_next_move(reviewer);
    return reviewer;
}

void reviewer_destroy(Reviewer *reviewer) {
    if (reviewer != NULL) {
        job_destroy(reviewer->move_job);
        job_destroy(reviewer->side_job);
        review_destroy(reviewer->review);
        free(reviewer);
    }
}

/* Whether the job has just given its answer. One that has ended is destroyed, and leaves NULL. */
static bool collect(Job **job, void *answer, Error *problem) {
    const JobState state = *job != NULL ? job_poll(*job, answer, problem) : JOB_RUNNING;
    if (state != JOB_RUNNING) {
        job_destroy(*job);
        *job = NULL;
    }
    return state == JOB_DONE;
}

void reviewer_update(Reviewer *reviewer) {
    Judgement judgement;
    if (collect(&reviewer->move_job, &judgement, &reviewer->problem)) {
        review_note_step(reviewer->review, &reviewer->step, &judgement);
        ask_about_next_move(reviewer);
    }
    collect(&reviewer->side_job, &reviewer->side_analysis, &reviewer->problem);
}

void reviewer_await(Reviewer *reviewer) {
    while (reviewer->move_job != NULL || reviewer->side_job != NULL) {
        job_wait(reviewer->move_job != NULL ? reviewer->move_job : reviewer->side_job);
        reviewer_update(reviewer);
    }
}

const Game *reviewer_game(const Reviewer *reviewer) {
    return &reviewer->game;
}

const Review *reviewer_review(const Reviewer *reviewer) {
    return reviewer->review;
}

const char *reviewer_problem(const Reviewer *reviewer) {
    return reviewer->problem.message[0] != '\0' ? reviewer->problem.message : NULL;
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
    job_destroy(reviewer->side_job);
    reviewer->side_job = NULL;
    if (reviewer_is_on_side_line(reviewer)) {
        reviewer->side_job = job_create(reviewer->jobs, &SIDE_LINE_JOB, &record->variant, &viewpoint->position);
    }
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
    const bool is_known = reviewer->side_job == NULL && reviewer_problem(reviewer) == NULL;
    return reviewer_is_on_side_line(reviewer) && is_known ? &reviewer->side_analysis : NULL;
}

/* A friend who is somewhere else would never answer. */
bool reviewer_keeps_players(const Reviewer *reviewer) {
    return game_is_solo(&reviewer->game) && !game_is_remote(&reviewer->game);
}

Game reviewer_make_retry(const Reviewer *reviewer, int opponent_level, int64_t seed) {
    const Viewpoint *viewpoint = &reviewer->viewpoint;
    GameTerms terms = reviewer->game.terms;
    if (!reviewer_keeps_players(reviewer)) {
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
    game.variations = reviewer->game.variations;
    return game;
}
