/* The game in progress, as time passes: whose turn it is, the running clock, the computer's reply and the window
 * for an undo. Nothing else changes the game. The caller supplies the time, from any monotonic clock. */
#pragma once

#include "engine/job_queue.h"
#include "game/game.h"
#include "profile/notices.h"

typedef enum Phase {
    PHASE_NO_GAME,
    PHASE_PERSON,   /* a person is to move */
    PHASE_THINKING, /* a friend or the computer is choosing a move, or the opening is being dealt */
    PHASE_WAITING,  /* it has its move, and holds it back so that the player can follow, or undo */
    PHASE_CLOSING,  /* a person's move has ended the game, and can still be taken back, or is still to be confirmed */
    PHASE_OVER,
} Phase;

typedef enum ChangeKind { CHANGE_START, CHANGE_DEAL, CHANGE_MOVE, CHANGE_UNDO, CHANGE_REDO, CHANGE_FORFEIT } ChangeKind;

/* The latest change to the board or the result. */
typedef struct Change {
    uint32_t serial; /* counts the changes, so that a watcher can tell a new one */
    ChangeKind kind;
    Position before;
    int64_t at_ms;
} Change;

typedef struct Session Session;

/* Borrows both. */
Session *session_create(JobQueue *jobs, Notices *notices);
void session_destroy(Session *session);

/* Replaces any game, and starts paused. An opening that is due is dealt even so, and comes as a CHANGE_DEAL. */
void session_start(Session *session, const Game *game, int64_t now_ms);

/* Meaningless in PHASE_NO_GAME. The address stays the same for the session's life. */
const Game *session_game(const Session *session);
Phase session_phase(const Session *session);
const Change *session_last_change(const Session *session);

/* Counts everything that is worth an autosave: each change, a pause, a new undo policy, a hint. */
uint32_t session_revision(const Session *session);

/* While paused, no clock runs and the computer neither thinks nor moves. A live game is never paused. */
void session_set_paused(Session *session, bool is_paused, int64_t now_ms);
bool session_is_paused(const Session *session);

/* Whether a person's clock would run on in a game that they may not have in mind: one that is timed, and is not new.
 * Whoever shows such a game leaves it paused until the player says so. */
bool session_needs_go_ahead(const Session *session);

void session_set_reply_delay(Session *session, int delay_ms);

/* Brings the clocks up to `now_ms`, and plays the computer's move if it is due. At most one change comes of a call. */
void session_update(Session *session, int64_t now_ms);

/* When session_update next has something to do, unless the waker is called first; or NEVER. */
int64_t session_wake_ms(const Session *session);

/* Blocks until the computer has stopped thinking, for a caller that has nothing else to do. */
void session_await_computer(Session *session);

/* Whether the computer is to move and cannot, as when its weights are missing. A notice has said why. */
bool session_is_stuck(const Session *session);

/* What a clock shows now. */
int64_t session_clock_ms(const Session *session, Side side, int64_t now_ms);

/* How much of the window for an undo is left, from 1 down to 0. It is 0 when none is draining. */
float session_undo_window(const Session *session, int64_t now_ms);

/* How far ahead the computer has looked in PHASE_THINKING. */
int session_thinking_depth(const Session *session);

/* A person's move; only for PHASE_PERSON. */
Legality session_play(Session *session, Square square, int64_t now_ms);

/* Whether this legal move, the last of an `anywhere` setup, would end the game before it began. */
bool session_would_stall(const Session *session, Square square);

/* Keeps the reply or the result back beyond its time, until this lifts it or the game changes. */
void session_set_detained(Session *session, bool is_detained);

/* Skips the wait for a reply or a result. If the wait is over and the computer still thinks, it moves now. */
void session_hurry(Session *session, int64_t now_ms);

UndoVerdict session_check_undo(const Session *session);
UndoVerdict session_undo(Session *session, int64_t now_ms);
bool session_redo(Session *session, int64_t now_ms);
void session_allow_free_undo(Session *session);

/* The only person resigns; of two, the one who is to move. Two computers cannot. */
void session_resign(Session *session, int64_t now_ms);

/* How the server of a live game says that it stands. */
typedef struct LiveRuling {
    const Game *game;
    bool is_clock_running;
    int64_t as_of_ms; /* when its clocks showed what they do */
} LiveRuling;

/* In a live game a friend's moves, the clocks and the result come only this way. What is played here shows at once, and
 * awaits a ruling: until then no clock runs, and a game that it has ended stays in PHASE_CLOSING. */
void session_take_ruling(Session *session, const LiveRuling *ruling, int64_t now_ms);
bool session_awaits_ruling(const Session *session);

/* For a live game that has just been started, and that the server may not know as it is. */
void session_await_ruling(Session *session);

/* Marks the game as played with the coach's help. */
void session_count_hint(Session *session);

/* For a game by link: the friend is being told of it as it stands. */
void session_mark_sent(Session *session);

void session_turn_board(Session *session);

/* Makes the lines of `tree` the game's variations. Its own moves stay as they are. */
void session_take_variations(Session *session, const MoveTree *tree);
