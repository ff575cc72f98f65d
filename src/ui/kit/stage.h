/* The stack of open screens, and what they all share. The title screen is always at the bottom. */
#pragma once

#include "app/app.h"
#include "ui/kit/gui.h"

typedef struct Stage Stage;

typedef struct ScreenType {
    const char *name;
    size_t state_size;
    /* One pass: see gui.h. The backdrop is drawn already. An Esc that it does not take closes it. */
    void (*run)(Stage *stage, void *state);
    void (*release)(void *state); /* frees what the state owns; may be NULL */
    /* The player can no longer see or reach it: something opens over it, or the window loses the focus. May be NULL. */
    void (*suspend)(Stage *stage, void *state);
    bool is_dialog; /* shown over the dimmed screen below */
    bool runs_game; /* the game in progress is paused unless such a screen is on top */
} ScreenType;

typedef struct OpenScreen {
    const ScreenType *type;
    void *state;
    uint32_t focus; /* to return to when the screens above it close */
} OpenScreen;

enum { STAGE_MAX_SCREENS = 32 };

struct Stage {
    Gui *gui;
    App *app;
    Buffer copied_text;
    bool has_copied_text;
    bool should_quit;

    /* The stage's own: */
    OpenScreen screens[STAGE_MAX_SCREENS];
    int depth;
    OpenScreen closed[STAGE_MAX_SCREENS]; /* kept until the pass ends, since one of them may still be running */
    int closed_count;
    int64_t screen_changed_ms, dialog_changed_ms;
    size_t first_live_command; /* of the draw list: those before it are behind a dialog */
};

/* Puts a screen on top and returns its zeroed state for the caller to fill. If one of its type is open already, that
 * one is closed first: a dialog alone, and any other screen with all above it. */
void *stage_open(Stage *stage, const ScreenType *type);

/* Closes the top screen; or all but the title. */
void stage_close(Stage *stage);
void stage_go_home(Stage *stage);

const ScreenType *stage_top(const Stage *stage);
bool stage_has(const Stage *stage, const ScreenType *type);

/* The game in progress. */
static inline const Game *stage_game(const Stage *stage) {
    return session_game(app_session(stage->app));
}

/* Draws the screens in view, and gives the event to the top one. */
void stage_run(Stage *stage);

/* Frees the screens that have been closed; or, at the end, all of them. */
void stage_sweep(Stage *stage);
void stage_release(Stage *stage);

/* Runs the screen's head in the page's top margin, closes the screen on Back, and returns the room below it.
 * `beside`, if not NULL, receives the right `beside_width` of the head, for buttons. */
Rect stage_run_header(Stage *stage, const char *title, const char *subtitle, float beside_width, Rect *beside);

/* Only the place of the head, and the room below it, for a screen on which Back does not always close. */
Rect stage_cut_header(const Gui *gui, Rect *head);

/* Puts text on the clipboard. */
void stage_copy(Stage *stage, const char *text);
