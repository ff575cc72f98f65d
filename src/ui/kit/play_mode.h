/* What a mode adds to the play screen, which knows no mode itself. The router finds it by the game's ModeTag. */
#pragma once

#include "ui/kit/screen_stack.h"

typedef struct MenuItem {
    const char *label; /* untranslated, as a button's */
    const char *icon;
    Destination to;
} MenuItem;

/* A button that the mode puts beside the board, in place of those that are of no use while a friend is awaited. */
typedef struct Errand {
    MenuItem item;
    bool is_due; /* nothing more happens until it is pressed */
} Errand;

enum { MODE_MAX_ERRANDS = 2 };

/* What the game in progress is to its mode just now. Zeroed, it is an ordinary game. */
typedef struct Stakes {
    bool has_panel;          /* room is kept for draw_panel, at every size of window */
    bool is_brisk;           /* one of many short games: a quick count, no Undo, and the panel in place of the moves */
    bool forbids_free_undo;  /* a refused undo does not offer to change the policy */
    const char *resign_cost; /* what resigning loses besides the game, as translated sentences; or NULL */
    Destination after_game;  /* once it is over: taken soon after the result shows, and by the main button */
    ShortText note;          /* a translated sentence for the status, while it has nothing more pressing */
    Errand errands[MODE_MAX_ERRANDS]; /* as many as have a label */
} Stakes;

/* Points that rise from the square of the latest move. There is none for 0 points. */
typedef struct PopUp {
    int points;
    const char *cry; /* translated */
    bool is_big;
} PopUp;

enum { MODE_MAX_MENU_ITEMS = 3 };

typedef struct PlayMode {
    MenuItem menu_items[MODE_MAX_MENU_ITEMS]; /* as many as have a label */

    /* Starts the same again after `game`, and navigates to it. */
    void (*start_rematch)(ScreenStack *stack, const Game *game);

    /* The rest may be left out. */
    const char *(*describe_rematch)(ScreenStack *stack, const Game *game); /* a caption for its button */
    Stakes (*find_stakes)(ScreenStack *stack);
    size_t state_size; /* the state starts zeroed, and lasts as long as the screen */

    /* Called as the screen opens, and after each change of the game. `move` is NULL but for a move just played. */
    PopUp (*follow)(ScreenStack *stack, void *state, const Change *move);

    /* `rect` is at least 260x52 or 200x100. The game is concluded once `after_game` has been taken, or passed up. */
    void (*draw_panel)(ScreenStack *stack, void *state, Rect rect, bool is_concluded);
} PlayMode;

/* Starts the same again as an ordinary game, outside any mode. */
static inline void play_mode_start_free_rematch(ScreenStack *stack, const Game *game) {
    Route route = {.to = TO_REMATCH_OF, .game = *game};
    route.game.terms.mode = (ModeTag){0};
    navigate(stack, route);
}

static inline Stakes play_mode_stakes(const PlayMode *mode, ScreenStack *stack) {
    return mode->find_stakes != NULL ? mode->find_stakes(stack) : (Stakes){0};
}
