#include "coach/coach.h"

#include "base/memory.h"
#include "coach/analyst.h"
#include "coach/move_facts.h"
#include "rules/terrain.h"

#include <stdlib.h>

/* In order of urgency. */
typedef enum Question { QUESTION_BLUNDER, QUESTION_HINT, QUESTION_VALUES, QUESTION_NONE } Question;

/* Scoring every move is several searches' work. */
enum { VALUES_LEVEL = STUDY_LEVEL_DEFAULT - 1 };

/* What is known about one board. The analyst reads the first four members, and writes the answer that it is asked. */
typedef struct Notes {
    Variant variant;
    Position position;
    Position before;
    Square move;
    Judgement judgement;
    Hint hint;
    MoveScores values;
} Notes;

struct Coach {
    App *app;
    Analyst *analyst;
    uint32_t serial; /* of the change that led to the board in `notes` */
    Notes notes;
    Question asked;
    bool is_answered[QUESTION_NONE];
    bool is_move_open; /* a person has just moved, and has not yet stood by the move */
    bool is_broken;
    int hint_presses;
    SquareSet stable, risky;
};

static void judge_move(void *job, Engine *engine, const atomic_bool *stop) {
    Notes *notes = job;
    notes->judgement = judgement_make(engine, &notes->variant, &notes->before, notes->move, STUDY_LEVEL_DEFAULT, stop);
}

static void find_hint(void *job, Engine *engine, const atomic_bool *stop) {
    Notes *notes = job;
    notes->hint = hint_find(engine, &notes->variant, &notes->position, stop);
}

static void score_moves(void *job, Engine *engine, const atomic_bool *stop) {
    Notes *notes = job;
    const SearchLimits limits = judgement_choose_limits(&notes->variant, &notes->position, VALUES_LEVEL);
    notes->values = engine_score_moves(engine, &notes->variant, &notes->position, limits, &(SearchWatch){.stop = stop});
}

static AnalystTask *const TASKS[QUESTION_NONE] = {
    [QUESTION_BLUNDER] = judge_move, [QUESTION_HINT] = find_hint, [QUESTION_VALUES] = score_moves};

Coach *coach_create(App *app, Error *error) {
    Analyst *analyst = analyst_create(app_folders(app), app_waker(app), error);
    if (analyst == NULL) {
        return NULL;
    }
    Coach *coach = memory_allocate(1, sizeof *coach);
    coach->app = app;
    coach->analyst = analyst;
    coach->asked = QUESTION_NONE;
    return coach;
}

void coach_destroy(Coach *coach) {
    if (coach != NULL) {
        session_set_detained(app_session(coach->app), false);
        analyst_destroy(coach->analyst);
        free(coach);
    }
}

static bool is_current(const Coach *coach) {
    return coach->serial == session_last_change(app_session(coach->app))->serial;
}

static void take_up_board(Coach *coach) {
    const Session *session = app_session(coach->app);
    const Game *game = session_game(session);
    const Change *change = session_last_change(session);
    const Variant *variant = &game->record.variant;
    analyst_cancel(coach->analyst);
    *coach = (Coach){.app = coach->app, .analyst = coach->analyst, .serial = change->serial, .asked = QUESTION_NONE};
    coach->notes.variant = *variant;
    coach->notes.position = game->position;
    coach->is_move_open = change->kind == CHANGE_MOVE && game_is_played_here(game, change->before.to_move);
    if (coach->is_move_open) {
        coach->notes.before = change->before;
        coach->notes.move = game->record.moves[game->played - 1];
    }
    coach->stable = squares_union(terrain_stable_discs(&game->position, variant, SIDE_BLACK),
                                  terrain_stable_discs(&game->position, variant, SIDE_WHITE));
    coach->risky = move_facts_find_risky_moves(variant, &game->position);
}

bool coach_can_hint(const Coach *coach) {
    return session_phase(app_session(coach->app)) == PHASE_PERSON;
}

static bool is_wanted(const Coach *coach, Question question) {
    const Settings *settings = app_settings(coach->app);
    if (question == QUESTION_BLUNDER) {
        const Session *session = app_session(coach->app);
        return settings->warns_of_blunders && coach->is_move_open && session_phase(session) != PHASE_OVER &&
               session_check_undo(session) == UNDO_ALLOWED;
    }
    return coach_can_hint(coach) && (question == QUESTION_HINT ? coach->hint_presses > 0 : settings->shows_move_values);
}

static bool is_on_show(const Coach *coach, Question question) {
    return is_wanted(coach, question) && coach->is_answered[question];
}

static void collect_answer(Coach *coach) {
    const Question question = coach->asked;
    const char *problem = analyst_problem(coach->analyst);
    coach->asked = QUESTION_NONE;
    if (problem != NULL) {
        notices_add(app_notices(coach->app), NOTICE_PROBLEM, "The coach cannot think. %s", problem);
        coach->is_broken = true;
        coach->is_move_open = false;
        coach->hint_presses = 0;
        return;
    }
    coach->is_answered[question] = true;
    if (question == QUESTION_BLUNDER && coach->notes.judgement.grade != GRADE_BLUNDER) {
        coach->is_move_open = false;
    }
    if (question != QUESTION_VALUES && is_on_show(coach, question)) {
        session_count_hint(app_session(coach->app));
    }
}

static void ask_next_question(Coach *coach) {
    Question question = 0;
    while (question < QUESTION_NONE && (coach->is_answered[question] || !is_wanted(coach, question))) {
        question++;
    }
    /* A more urgent question takes the place of the one in hand. */
    if (question != QUESTION_NONE && question < coach->asked && !coach->is_broken) {
        coach->asked = question;
        analyst_start(coach->analyst, TASKS[question], &coach->notes);
    }
}

/* An overlay helps with every move, so it is marked once and not counted. */
static void mark_overlays(Coach *coach) {
    Session *session = app_session(coach->app);
    const Advice advice = coach_advise(coach);
    const bool is_helping = advice.values != NULL || !squares_is_empty(squares_union(advice.stable, advice.risky));
    if (is_helping && coach_can_hint(coach) && !session_is_paused(session) && session_game(session)->hints_used == 0) {
        session_count_hint(session);
    }
}

void coach_update(Coach *coach) {
    if (!is_current(coach)) {
        take_up_board(coach);
    }
    if (coach->asked != QUESTION_NONE && !analyst_is_busy(coach->analyst)) {
        collect_answer(coach);
    }
    ask_next_question(coach);
    mark_overlays(coach);
    session_set_detained(app_session(coach->app), is_wanted(coach, QUESTION_BLUNDER));
}

void coach_await(Coach *coach) {
    for (coach_update(coach); coach->asked != QUESTION_NONE; coach_update(coach)) {
        analyst_wait(coach->analyst);
    }
}

void coach_ask_for_hint(Coach *coach) {
    coach_update(coach);
    /* A second press while the coach still thinks must not skip the idea. */
    if (coach_can_hint(coach) && (coach->hint_presses == 0 || coach->is_answered[QUESTION_HINT])) {
        coach->hint_presses = (coach->hint_presses + 1) % (HINT_STEP_COUNT + 1);
        coach->is_move_open = coach->is_broken = false;
        coach_update(coach);
    }
}

Advice coach_advise(const Coach *coach) {
    const Settings *settings = app_settings(coach->app);
    Advice advice = {0};
    if (!is_current(coach)) {
        return advice;
    }
    advice.wants_hint = is_wanted(coach, QUESTION_HINT);
    advice.step = (HintStep)int_max(coach->hint_presses - 1, 0);
    advice.hint = is_on_show(coach, QUESTION_HINT) ? &coach->notes.hint : NULL;
    advice.values = is_on_show(coach, QUESTION_VALUES) ? &coach->notes.values : NULL;
    advice.blunder = is_on_show(coach, QUESTION_BLUNDER) ? &coach->notes.judgement : NULL;
    if (settings->shows_stable_discs && session_phase(app_session(coach->app)) != PHASE_OVER) {
        advice.stable = coach->stable;
    }
    if (settings->shows_risky_squares && coach_can_hint(coach)) {
        advice.risky = coach->risky;
    }
    return advice;
}

void coach_dismiss_warning(Coach *coach) {
    coach->is_move_open = false;
    coach_update(coach);
}
