#include "session/session.h"

#include "base/clock.h"
#include "base/memory.h"
#include "game/variations.h"
#include "session/random_opening.h"
#include "session/seat.h"

#include <stdlib.h>

/* A reply sooner than this cannot be followed by eye, and a pass needs time to be read. */
enum { PACE_MS = 700, PACE_AFTER_PASS_MS = 1600 };

/* The Gauntlet's lines are short, so its discs settle sooner; and a run has a hundred replies to wait for. */
enum { GAUNTLET_PACE_PERCENT = 70 };

struct Session {
    Game game;
    Phase phase;
    Change change;
    uint32_t revision;
    Seat seat;    /* the mover's */
    Square reply; /* in PHASE_WAITING */
    Job *deal;    /* while the opening is being dealt */
    Notices *notices;
    int reply_delay_ms;
    bool is_paused;
    bool is_detained;
    bool is_computer_broken;
    bool awaits_ruling, is_ruled_running; /* in a live game */
    int64_t clock_mark_ms;                /* the mover's time is counted up to here */
    int64_t hold_from_ms;                 /* neither the reply nor the result comes before hold_until_ms */
    int64_t hold_until_ms;
};

Session *session_create(JobQueue *jobs, Notices *notices) {
    Session *session = memory_allocate(1, sizeof *session);
    session->seat.jobs = jobs;
    session->notices = notices;
    session->is_paused = true;
    return session;
}

void session_destroy(Session *session) {
    if (session != NULL) {
        seat_cancel(&session->seat);
        job_destroy(session->deal);
        free(session);
    }
}

static bool has_undo_window(const Game *game) {
    return game->terms.undo == UNDO_BEFORE_REPLY && !game_is_live(game) && game_check_undo(game) == UNDO_ALLOWED;
}

static Phase find_phase(const Session *session) {
    const Game *game = &session->game;
    if (game_is_over(game)) {
        const bool is_fresh = session->change.kind == CHANGE_MOVE || session->change.kind == CHANGE_REDO;
        return session->awaits_ruling || (is_fresh && has_undo_window(game)) ? PHASE_CLOSING : PHASE_OVER;
    }
    return game_is_played_here(game, game->position.to_move) && !game->is_deal_due ? PHASE_PERSON : PHASE_THINKING;
}

static int find_hold_ms(const Session *session) {
    const Game *game = &session->game;
    const bool was_pass =
        session->change.kind == CHANGE_MOVE && session->change.before.to_move == game->position.to_move;
    const int pace_ms = (was_pass ? PACE_AFTER_PASS_MS : PACE_MS) *
                        (game->terms.mode.kind == MODE_GAUNTLET ? GAUNTLET_PACE_PERCENT : 100) / 100;
    return has_undo_window(game) ? int_max(session->reply_delay_ms, pace_ms) : pace_ms;
}

/* Whether the mover is deciding, and its clock runs. */
static bool is_counting(const Session *session) {
    const bool is_deciding = session->phase == PHASE_PERSON || session->phase == PHASE_THINKING;
    return is_deciding && !session->is_paused && session->deal == NULL &&
           (session->is_ruled_running || !game_is_live(&session->game));
}

/* Whatever the computer was working on is for another board now, so every turn starts by stopping it. */
static void begin_turn(Session *session, int64_t now_ms) {
    seat_cancel(&session->seat);
    session->is_computer_broken = false;
    session->clock_mark_ms = session->hold_from_ms = now_ms;
    session->hold_until_ms = now_ms + find_hold_ms(session);
    if (is_counting(session)) {
        seat_ask(&session->seat, &session->game);
    }
}

static void note_change(Session *session, ChangeKind kind, const Position *before, int64_t now_ms) {
    session->change = (Change){.serial = session->change.serial + 1, .kind = kind, .before = *before, .at_ms = now_ms};
    session->revision++;
    session->is_detained = session->is_ruled_running = false;
    session->awaits_ruling = game_is_live(&session->game) && kind != CHANGE_START;
    session->phase = find_phase(session);
    job_destroy(session->deal);
    const bool must_deal = session->game.is_deal_due && session->phase == PHASE_THINKING;
    session->deal = must_deal ? random_opening_create_job(session->seat.jobs, &session->game) : NULL;
    begin_turn(session, now_ms);
}

void session_start(Session *session, const Game *game, int64_t now_ms) {
    session->game = *game;
    session->is_paused = !game_is_live(game);
    note_change(session, CHANGE_START, &game->position, now_ms);
}

const Game *session_game(const Session *session) {
    return &session->game;
}

Phase session_phase(const Session *session) {
    return session->phase;
}

const Change *session_last_change(const Session *session) {
    return &session->change;
}

uint32_t session_revision(const Session *session) {
    return session->revision;
}

static void spend_time(Session *session, int64_t elapsed_ms, int64_t now_ms) {
    game_spend_time(&session->game, elapsed_ms);
    session->clock_mark_ms = now_ms;
    if (session->game.forfeit == ENDING_TIME) {
        note_change(session, CHANGE_FORFEIT, &session->game.position, now_ms);
    }
}

static void run_person_clock(Session *session, int64_t now_ms) {
    if (session->phase == PHASE_PERSON && !session->is_paused && !game_is_live(&session->game)) {
        spend_time(session, now_ms - session->clock_mark_ms, now_ms);
    }
}

void session_set_paused(Session *session, bool is_paused, int64_t now_ms) {
    if (is_paused == session->is_paused || session->phase == PHASE_NO_GAME || game_is_live(&session->game)) {
        return;
    }
    run_person_clock(session, now_ms);
    session->is_paused = is_paused;
    session->revision += is_paused && game_is_timed(&session->game);
    if (session->phase == PHASE_CLOSING) {
        /* The player may never come back, and the result has to count. */
        session->phase = PHASE_OVER;
    }
    if (session->phase != PHASE_WAITING) {
        begin_turn(session, now_ms);
    } else {
        session->hold_from_ms = now_ms;
        session->hold_until_ms = now_ms + find_hold_ms(session);
    }
}

bool session_is_paused(const Session *session) {
    return session->is_paused;
}

bool session_needs_go_ahead(const Session *session) {
    const Game *game = &session->game;
    const Game unstarted = game_begin_at(&game->record, &game->position, &game->terms);
    const bool is_new = game->id != 0 && game->played == game->terms.dealt_moves &&
                        game->clock_ms[game->position.to_move] == unstarted.clock_ms[game->position.to_move];
    return game_is_timed(game) && !game_is_over(game) && !game_is_watched(game) && !game_is_live(game) && !is_new;
}

void session_set_reply_delay(Session *session, int delay_ms) {
    session->reply_delay_ms = delay_ms;
}

static Legality play(Session *session, Square square, int64_t now_ms) {
    const Position before = session->game.position;
    const Legality legality = game_play(&session->game, square);
    if (legality == MOVE_LEGAL) {
        note_change(session, CHANGE_MOVE, &before, now_ms);
    }
    return legality;
}

/* The computer pays for the time that it thought, and not for how long its answer waited to be collected. */
static void collect_answer(Session *session, int64_t now_ms) {
    SeatAnswer answer;
    Error error;
    const JobState state = seat_poll(&session->seat, &answer, &error);
    if (state == JOB_FAILED) {
        notices_add(session->notices, NOTICE_PROBLEM, "The computer cannot play. %s", error.message);
        session->is_computer_broken = true;
    } else if (state == JOB_DONE) {
        session->reply = answer.move;
        session->phase = PHASE_WAITING;
        spend_time(session, answer.thought_ms, now_ms);
    }
}

static void collect_deal(Session *session, int64_t now_ms) {
    Record dealt;
    Error error;
    const JobState state = job_poll(session->deal, &dealt, &error);
    if (state == JOB_FAILED) {
        notices_add(session->notices, NOTICE_PROBLEM, "No random opening could be dealt. %s", error.message);
        dealt = session->game.record;
    }
    if (state != JOB_RUNNING) {
        const Position before = session->game.position;
        game_take_deal(&session->game, &dealt);
        note_change(session, CHANGE_DEAL, &before, now_ms);
    }
}

void session_update(Session *session, int64_t now_ms) {
    if (session->deal != NULL) {
        collect_deal(session, now_ms);
        return;
    }
    if (session->is_paused || session->is_computer_broken || game_is_live(&session->game)) {
        return;
    }
    run_person_clock(session, now_ms);
    if (session->phase == PHASE_THINKING) {
        collect_answer(session, now_ms);
    }
    if (session->is_detained) {
        return;
    }
    if (session->phase == PHASE_WAITING && now_ms >= session->hold_until_ms) {
        play(session, session->reply, now_ms);
    } else if (session->phase == PHASE_CLOSING && now_ms >= session->hold_until_ms) {
        session->phase = PHASE_OVER;
    }
}

int64_t session_wake_ms(const Session *session) {
    if (session->is_paused || game_is_live(&session->game)) {
        return NEVER;
    }
    if (session->phase == PHASE_PERSON && game_is_timed(&session->game)) {
        return session->clock_mark_ms + session->game.clock_ms[session->game.position.to_move];
    }
    const bool is_holding = session->phase == PHASE_WAITING || session->phase == PHASE_CLOSING;
    return is_holding && !session->is_detained ? session->hold_until_ms : NEVER;
}

void session_await_computer(Session *session) {
    if (session->deal != NULL) {
        job_wait(session->deal);
    }
    seat_wait(&session->seat);
}

bool session_is_stuck(const Session *session) {
    return session->is_computer_broken;
}

int64_t session_clock_ms(const Session *session, Side side, int64_t now_ms) {
    const bool is_running = is_counting(session) && side == session->game.position.to_move;
    return int64_max(session->game.clock_ms[side] - (is_running ? now_ms - session->clock_mark_ms : 0), 0);
}

float session_undo_window(const Session *session, int64_t now_ms) {
    const bool is_held = session->phase != PHASE_PERSON && session->phase != PHASE_OVER && !session->is_paused;
    if (!is_held || now_ms >= session->hold_until_ms || !has_undo_window(&session->game)) {
        return 0;
    }
    return (float)(session->hold_until_ms - now_ms) / (float)(session->hold_until_ms - session->hold_from_ms);
}

int session_thinking_depth(const Session *session) {
    SeatAnswer so_far;
    Error told_by_the_update;
    seat_poll(&session->seat, &so_far, &told_by_the_update);
    return so_far.depth;
}

Legality session_play(Session *session, Square square, int64_t now_ms) {
    run_person_clock(session, now_ms);
    return session->phase == PHASE_PERSON ? play(session, square, now_ms) : MOVE_GAME_OVER;
}

bool session_would_stall(const Session *session, Square square) {
    const Position *position = &session->game.position;
    const Variant *variant = &session->game.record.variant;
    if (position->setup_left != 1 || position_check_move(position, variant, square) != MOVE_LEGAL) {
        return false;
    }
    const Position next = position_play(position, variant, square);
    return position_is_over(&next, variant);
}

void session_set_detained(Session *session, bool is_detained) {
    session->is_detained = is_detained;
}

void session_hurry(Session *session, int64_t now_ms) {
    if (now_ms >= session->hold_until_ms) {
        seat_hurry(&session->seat);
    }
    session->hold_until_ms = int64_min(session->hold_until_ms, now_ms);
}

UndoVerdict session_check_undo(const Session *session) {
    const UndoVerdict verdict = game_check_undo(&session->game);
    const bool has_closed = session->phase == PHASE_OVER && session->game.terms.undo == UNDO_BEFORE_REPLY;
    return has_closed && verdict != UNDO_NOTHING_PLAYED ? UNDO_GAME_ENDED : verdict;
}

UndoVerdict session_undo(Session *session, int64_t now_ms) {
    run_person_clock(session, now_ms);
    const UndoVerdict verdict = session_check_undo(session);
    if (verdict == UNDO_ALLOWED) {
        const Position before = session->game.position;
        game_undo(&session->game);
        note_change(session, CHANGE_UNDO, &before, now_ms);
    }
    return verdict;
}

bool session_redo(Session *session, int64_t now_ms) {
    run_person_clock(session, now_ms);
    const Position before = session->game.position;
    const bool is_redone = game_redo(&session->game);
    if (is_redone) {
        note_change(session, CHANGE_REDO, &before, now_ms);
    }
    return is_redone;
}

void session_allow_free_undo(Session *session) {
    session->game.terms.undo = UNDO_FREE;
    session->revision++;
}

void session_resign(Session *session, int64_t now_ms) {
    run_person_clock(session, now_ms);
    Game *game = &session->game;
    const Side mover = game->position.to_move;
    if (!game_is_over(game) && !game_is_watched(game)) {
        game_resign(game, game_is_played_here(game, mover) ? mover : side_other(mover));
        note_change(session, CHANGE_FORFEIT, &game->position, now_ms);
    }
}

/* Of several moves that have come at once, only the last is shown being played. */
static void note_ruled_change(Session *session, const Game *old, int64_t now_ms) {
    const Game *game = &session->game;
    const bool has_same_moves = game->played == old->played && game_continues(game, old);
    const bool was_opened_at_end = session->phase == PHASE_CLOSING && session->change.kind == CHANGE_START;
    if (!has_same_moves && game->played >= int_max(old->played, 1)) {
        const Position before = record_position(&game->record, game->played - 1);
        note_change(session, CHANGE_MOVE, &before, now_ms);
    } else if (!has_same_moves || (game_is_over(old) && !game_is_over(game))) {
        note_change(session, CHANGE_UNDO, &old->position, now_ms);
    } else if (game->forfeit != old->forfeit || was_opened_at_end) {
        note_change(session, CHANGE_FORFEIT, &old->position, now_ms);
    }
}

void session_take_ruling(Session *session, const LiveRuling *ruling, int64_t now_ms) {
    const Game old = session->game;
    session->game = *ruling->game;
    session->game.terms.is_turned = old.terms.is_turned;
    note_ruled_change(session, &old, now_ms);
    session->revision++;
    session->awaits_ruling = false;
    session->is_ruled_running = ruling->is_clock_running;
    session->clock_mark_ms = ruling->as_of_ms;
    session->phase = find_phase(session);
}

bool session_awaits_ruling(const Session *session) {
    return session->awaits_ruling;
}

void session_await_ruling(Session *session) {
    session->awaits_ruling = true;
    session->phase = find_phase(session);
}

void session_count_hint(Session *session) {
    session->game.hints_used++;
    session->revision++;
}

void session_mark_sent(Session *session) {
    session->game.sent_moves = int_max(session->game.sent_moves, session->game.played);
    session->game.is_sent = true;
    session->revision++;
}

void session_turn_board(Session *session) {
    session->game.terms.is_turned = !session->game.terms.is_turned;
    session->revision++;
}

void session_take_variations(Session *session, const MoveTree *tree) {
    session->revision += variations_replace(&session->game, tree);
}
