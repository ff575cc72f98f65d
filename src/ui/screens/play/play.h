/* The play screen's parts, and the state that they share. None of it is game state: that is the session's. */
#pragma once

#include "ui/board/playfield.h"
#include "ui/kit/button.h"
#include "ui/kit/play_mode.h"
#include "ui/kit/scroll.h"
#include "ui/screens/play/coaching.h"

/* A passing answer to something that the player tried. */
typedef struct Remark {
    ShortText text;
    int64_t until_ms;
    bool offers_free_undo;
} Remark;

typedef struct MoveList {
    Scroll scroll;
    int shown_played; /* it scrolls to the latest move when this is out of date */
} MoveList;

typedef struct Speech {
    ShortText text, portrait;
    int64_t at_ms;
} Speech;

typedef struct Play {
    const PlayMode *mode;
    void *mode_state;
    Playfield field;
    MoveList moves;
    Remark remark;
    Coaching coaching;
    Speech speech;
    PopUp pop_up;
    Square pop_up_square;
    int64_t pop_up_ms;
    uint32_t seen_serial;
    bool follows_pass; /* the side to move has just moved too */
    int64_t pass_ms;
    bool has_ended;
    bool is_concluded; /* the way on that the mode gives after the game has been taken, or passed up */
    int64_t count_began_ms, result_ms;
    int64_t ticked_second; /* of the low clock */
    Square stalling_move;  /* while the player is asked whether to play it */
} Play;

/* A rectangle with no height is a part for which there is no room. */
typedef struct PlayLayout {
    Rect cards[SIDE_COUNT];
    Rect headline; /* apart from both cards, since it may speak of either player */
    Rect board, moves, mode_panel;
    Rect controls;       /* the status, and under it the buttons */
    bool turns_far_card; /* to face a player across the screen */
    Side near;
    bool lends_headline; /* it lies just above the status, which is too low for the coach's words without it */
} PlayLayout;

/* Whether two people may be sitting across it, as they can at a tablet that lies flat. */
bool play_layout_allows_facing(const Gui *gui, const Game *game);

PlayLayout play_layout_fit(ScreenStack *stack, Stakes stakes);

/* Starts the motion and the sounds of whatever the session has done since the last pass. */
void play_follow_session(ScreenStack *stack, Play *play);

/* How much of the final count has been made: 0 before it, and 1 once the result shows. */
float play_count_up(Gui *gui, const Play *play);
bool play_shows_result(const Gui *gui, const Play *play);

/* The discs that `side` has in the picture, which lags behind the game while they turn or are counted. */
SquareSet play_shown_discs(ScreenStack *stack, const Play *play, Side side);

void play_remark(Gui *gui, Play *play, const char *text);

/* Has the opponent say something about the game as it stands, from `at_ms`, if it has anything to say. */
void speech_begin(ScreenStack *stack, Speech *speech, int64_t at_ms);
bool speech_is_showing(Gui *gui, const Speech *speech);

/* On a wide page the bubble points at the card to its right. On others it brings the speaker's face with it. */
void speech_draw(Gui *gui, const Speech *speech, Rect rect);

void pause_dialog_open(ScreenStack *stack, const PlayMode *mode);
void moves_dialog_open(ScreenStack *stack);

void player_card_draw(ScreenStack *stack, const Play *play, Rect rect, Side side);
void move_list_run(Gui *gui, MoveList *list, Rect rect, const Game *game);

/* Runs the buttons at the foot of `controls`, and their keys, and returns the room above them. */
Rect play_actions_run(ScreenStack *stack, Play *play, Rect controls);
void play_allow_free_undo(ScreenStack *stack, Play *play);

/* Says whose turn it is, who has no move, or who has won. */
void play_headline_draw(ScreenStack *stack, const Play *play, Rect rect);

/* The score and how the game ended. */
ShortText play_describe_result(const Game *game);

/* Says what there is to do, what a square would do, or how the game ended. */
void play_status_run(ScreenStack *stack, Play *play, Rect rect);
