#include "coach/coach.h"

#include "base/memory.h"
#include "coach/move_facts.h"
#include "rules/terrain.h"

#include <stdlib.h>

/* In order of urgency. */
typedef enum Question { QUESTION_BLUNDER, QUESTION_HINT, QUESTION_VALUES, QUESTION_NONE } Question;

/* Scoring every move is several searches' work. */
enum { VALUES_LEVEL = STUDY_LEVEL_DEFAULT - 1 };

/* What the engine is asked about. */
typedef struct Moment {
    Position position;
    Position before; /* and `move`: only if a person has just moved */
    Square move;
} Moment;

/* What is known about one board, and is forgotten when it changes. */
typedef struct Notes {
    uint32_t serial; /* of the change that led to the board */
    Moment moment;
    Judgement judgement;
    Hint hint;
    MoveScores values;
    bool is_answered[QUESTION_NONE];
    bool is_move_open; /* a person has just moved, and has not yet stood by the move */
    bool is_broken;
    int hint_presses;
    SquareSet stable, risky;
} Notes;

struct Coach {
    JobQueue *jobs;
    Session *session;
    const Settings *settings;
    Notices *notices;
    Job *job; /* NULL while `asked` is QUESTION_NONE */
    Question asked;
    Notes notes;
};

/* The reply waits meanwhile, so only what looks like a blunder gets a second look. */
static void judge_move(const JobTools *tools, const void *question, void *answer) {
    const Moment *moment = question;
    Judgement *judgement = answer;
    *judgement = judgement_glance(tools->engine, tools->variant, &moment->before, moment->move, STUDY_LEVEL_DEFAULT,
                                  tools->stop);
    if (judgement->grade == GRADE_BLUNDER) {
        *judgement = judgement_check(tools->engine, tools->variant, &moment->before, moment->move, STUDY_LEVEL_DEFAULT,
                                     tools->stop);
    }
}

static void find_hint(const JobTools *tools, const void *question, void *answer) {
    const Moment *moment = question;
    *(Hint *)answer = hint_find(tools->engine, tools->variant, &moment->position, tools->stop);
}

static void score_moves(const JobTools *tools, const void *question, void *answer) {
    const Moment *moment = question;
    const SearchLimits limits = judgement_choose_limits(tools->variant, &moment->position, VALUES_LEVEL);
    const SearchWatch watch = {.stop = tools->stop};
    *(MoveScores *)answer = engine_score_moves(tools->engine, tools->variant, &moment->position, limits, &watch);
}

static const JobType JOB_TYPES[QUESTION_NONE] = {
    [QUESTION_BLUNDER] = {LANE_STUDY, sizeof(Moment), sizeof(Judgement), judge_move},
    [QUESTION_HINT] = {LANE_STUDY, sizeof(Moment), sizeof(Hint), find_hint},
    [QUESTION_VALUES] = {LANE_STUDY, sizeof(Moment), sizeof(MoveScores), score_moves}};

Coach *coach_create(JobQueue *jobs, Session *session, const Settings *settings, Notices *notices) {
    Coach *coach = memory_allocate(1, sizeof *coach);
    *coach =
        (Coach){.jobs = jobs, .session = session, .settings = settings, .notices = notices, .asked = QUESTION_NONE};
    return coach;
}

void coach_destroy(Coach *coach) {
    if (coach != NULL) {
        session_set_detained(coach->session, false);
        job_destroy(coach->job);
        free(coach);
    }
}

static void drop_question(Coach *coach) {
    job_destroy(coach->job);
    coach->job = NULL;
    coach->asked = QUESTION_NONE;
}

static bool is_current(const Coach *coach) {
    return coach->notes.serial == session_last_change(coach->session)->serial;
}

static Notes begin_notes(const Game *game, const Change *change) {
    const Variant *variant = &game->record.variant;
    Notes notes = {.serial = change->serial, .moment.position = game->position};
    notes.is_move_open = change->kind == CHANGE_MOVE && game_is_played_here(game, change->before.to_move);
    if (notes.is_move_open) {
        notes.moment.before = change->before;
        notes.moment.move = game->record.moves[game->played - 1];
    }
    notes.stable = squares_union(terrain_stable_discs(&game->position, variant, SIDE_BLACK),
                                 terrain_stable_discs(&game->position, variant, SIDE_WHITE));
    notes.risky = move_facts_find_risky_moves(variant, &game->position);
    return notes;
}

static bool is_barred(const Coach *coach) {
    return game_is_remote(session_game(coach->session));
}

bool coach_can_hint(const Coach *coach) {
    return session_phase(coach->session) == PHASE_PERSON && !is_barred(coach);
}

static bool is_wanted(const Coach *coach, Question question) {
    const Settings *settings = coach->settings;
    if (question == QUESTION_BLUNDER) {
        const Session *session = coach->session;
        return settings->warns_of_blunders && coach->notes.is_move_open && session_phase(session) != PHASE_OVER &&
               session_check_undo(session) == UNDO_ALLOWED && !is_barred(coach);
    }
    return coach_can_hint(coach) &&
           (question == QUESTION_HINT ? coach->notes.hint_presses > 0 : settings->shows_move_values);
}

static bool is_on_show(const Coach *coach, Question question) {
    return is_wanted(coach, question) && coach->notes.is_answered[question];
}

static void collect_answer(Coach *coach) {
    const Question question = coach->asked;
    void *const answers[QUESTION_NONE] = {[QUESTION_BLUNDER] = &coach->notes.judgement,
                                          [QUESTION_HINT] = &coach->notes.hint,
                                          [QUESTION_VALUES] = &coach->notes.values};
    Error error;
    const JobState state = job_poll(coach->job, answers[question], &error);
    if (state == JOB_RUNNING) {
        return;
    }
    drop_question(coach);
    if (state == JOB_FAILED) {
        notices_add(coach->notices, NOTICE_PROBLEM, "The coach cannot think. %s", error.message);
        coach->notes.is_broken = true;
        coach->notes.is_move_open = false;
        coach->notes.hint_presses = 0;
        return;
    }
    coach->notes.is_answered[question] = true;
    if (question == QUESTION_BLUNDER && coach->notes.judgement.grade != GRADE_BLUNDER) {
        coach->notes.is_move_open = false;
    }
    if (question != QUESTION_VALUES && is_on_show(coach, question)) {
        session_count_hint(coach->session);
    }
}

static void ask_next_question(Coach *coach) {
    Question question = 0;
    while (question < QUESTION_NONE && (coach->notes.is_answered[question] || !is_wanted(coach, question))) {
        question++;
    }
    /* A more urgent question takes the place of the one in hand. */
    if (question != QUESTION_NONE && question < coach->asked && !coach->notes.is_broken) {
        const Variant *variant = &session_game(coach->session)->record.variant;
        drop_question(coach);
        coach->asked = question;
        coach->job = job_create(coach->jobs, &JOB_TYPES[question], variant, &coach->notes.moment);
    }
}

/* An overlay helps with every move, so it is marked once and not counted. */
static void mark_overlays(Coach *coach) {
    Session *session = coach->session;
    const Advice advice = coach_advise(coach);
    const bool is_helping = advice.values != NULL || !squares_is_empty(squares_union(advice.stable, advice.risky));
    if (is_helping && coach_can_hint(coach) && !session_is_paused(session) && session_game(session)->hints_used == 0) {
        session_count_hint(session);
    }
}

void coach_update(Coach *coach) {
    if (!is_current(coach)) {
        drop_question(coach);
        coach->notes = begin_notes(session_game(coach->session), session_last_change(coach->session));
    }
    if (coach->job != NULL) {
        collect_answer(coach);
    }
    ask_next_question(coach);
    mark_overlays(coach);
    session_set_detained(coach->session, is_wanted(coach, QUESTION_BLUNDER));
}

void coach_await(Coach *coach) {
    for (coach_update(coach); coach->job != NULL; coach_update(coach)) {
        job_wait(coach->job);
    }
}

void coach_ask_for_hint(Coach *coach) {
    coach_update(coach);
    /* A second press while the coach still thinks must not skip the idea. */
    if (coach_can_hint(coach) && (coach->notes.hint_presses == 0 || coach->notes.is_answered[QUESTION_HINT])) {
        coach->notes.hint_presses = (coach->notes.hint_presses + 1) % (HINT_STEP_COUNT + 1);
        coach->notes.is_move_open = coach->notes.is_broken = false;
        coach_update(coach);
    }
}

Advice coach_advise(const Coach *coach) {
    const Settings *settings = coach->settings;
    Advice advice = {0};
    if (!is_current(coach)) {
        return advice;
    }
    advice.wants_hint = is_wanted(coach, QUESTION_HINT);
    advice.step = (HintStep)int_max(coach->notes.hint_presses - 1, 0);
    advice.hint = is_on_show(coach, QUESTION_HINT) ? &coach->notes.hint : NULL;
    advice.values = is_on_show(coach, QUESTION_VALUES) ? &coach->notes.values : NULL;
    advice.blunder = is_on_show(coach, QUESTION_BLUNDER) ? &coach->notes.judgement : NULL;
    if (settings->shows_stable_discs && session_phase(coach->session) != PHASE_OVER && !is_barred(coach)) {
        advice.stable = coach->notes.stable;
    }
    if (settings->shows_risky_squares && coach_can_hint(coach)) {
        advice.risky = coach->notes.risky;
    }
    return advice;
}

void coach_dismiss_warning(Coach *coach) {
    coach->notes.is_move_open = false;
    coach_update(coach);
}
