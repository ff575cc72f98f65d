/* The stack of open screens, and what they all share. The title screen is always at the bottom. */
#pragma once

#include "app/app.h"
#include "ui/kit/gui.h"
#include "ui/kit/route.h"

typedef struct ScreenStack ScreenStack;

typedef struct ScreenType {
    const char *name;
    size_t state_size;
    /* One pass: see gui.h. The backdrop is drawn already. An Esc that it does not take closes it. */
    void (*run)(ScreenStack *stack, void *state);
    void (*release)(void *state); /* frees what the state owns; may be NULL */
    /* The player can no longer see or reach it: something opens over it, or the window loses the focus. May be NULL. */
    void (*suspend)(ScreenStack *stack, void *state);
    bool is_dialog;    /* shown over the dimmed screen below */
    bool runs_game;    /* the game in progress is paused unless such a screen is on top */
    bool forbids_help; /* it rates the player, so no analysis opens over it */
} ScreenType;

typedef struct OpenScreen {
    const ScreenType *type;
    void *state;
    uint32_t focus; /* to return to when the screens above it close */
} OpenScreen;

/* A file for the player to download or share. There is none if it has no name. */
typedef struct OfferedFile {
    ShortText name;
    Buffer contents;
} OfferedFile;

enum { MAX_OPEN_SCREENS = 32 };

struct ScreenStack {
    Gui *gui;
    App *app;
    Buffer copied_text;
    bool has_copied_text;
    bool wants_share, wants_paste;
    bool should_quit;
    bool is_web_page; /* it cannot quit, and has the system's own keyboard and file dialogs */
    LongText page_address;
    bool wants_file;
    OfferedFile offered_file;

    /* The router's caption for a button that takes this route, such as "Stage 5 of 12"; it may be empty. */
    ShortText (*describe_route)(ScreenStack *stack, const Route *route);
    Route route; /* waits for the router */

    /* The stack's own: */
    OpenScreen screens[MAX_OPEN_SCREENS];
    int depth;
    OpenScreen closed[MAX_OPEN_SCREENS]; /* kept until the pass ends, since one of them may still be running */
    int closed_count;
    int64_t screen_changed_ms, dialog_changed_ms;
    size_t first_live_command; /* of the draw list: those before it are behind a dialog */
};

/* The way to a screen in another folder. The route is followed when the pass ends. */
void navigate(ScreenStack *stack, Route route);

/* Puts a screen on top and returns its zeroed state for the caller to fill. If one of its type is open already, that
 * one is closed first: a dialog alone, and any other screen with all above it. */
void *screen_stack_open(ScreenStack *stack, const ScreenType *type);

/* Closes the top screen; or all but the title. */
void screen_stack_close(ScreenStack *stack);
void screen_stack_go_home(ScreenStack *stack);

const ScreenType *screen_stack_top(const ScreenStack *stack);

/* Whether the play screen is open, on top or not. */
bool screen_stack_has_game(const ScreenStack *stack);

bool screen_stack_forbids_help(const ScreenStack *stack);

/* The game in progress. */
static inline const Game *screen_game(const ScreenStack *stack) {
    return session_game(app_session(stack->app));
}

/* Whether it is on a phone that lies sideways, where what is stacked elsewhere has to stand abreast. */
static inline bool screen_is_low(const Gui *gui) {
    return gui->page.is_phone && gui->page.shape == SHAPE_COMPACT;
}

/* Draws the screens in view, and gives the event to the top one. */
void screen_stack_run(ScreenStack *stack);

/* Frees the screens that have been closed; or, at the end, all of them. */
void screen_stack_sweep(ScreenStack *stack);
void screen_stack_release(ScreenStack *stack);

/* Runs the screen's head in the page's top margin, closes the screen on Back, and returns the room below it.
 * `beside`, if not NULL, receives the right `beside_width` of the head, for buttons. */
Rect screen_run_header(ScreenStack *stack, const char *title, const char *subtitle, float beside_width, Rect *beside);

/* Only the place of the head, and the room below it, for a screen on which Back does not always close. */
Rect screen_cut_header(const Gui *gui, Rect *head);

/* Puts text on the clipboard. */
void screen_stack_copy(ScreenStack *stack, const char *text);

/* Where links lead: the page's own address, or the build's, which may be "". */
const char *screen_stack_page_address(const ScreenStack *stack);

/* Gives text to the share sheet of a browser that is being touched. Elsewhere it copies it, and shows `news`. */
void screen_stack_share(ScreenStack *stack, const char *text, const char *news);

/* Copies a few lines about a result, with the web page's address if there is one, and tells the player. A phone's
 * browser offers its share sheet instead. */
void screen_stack_share_result(ScreenStack *stack, const char *lines);

/* Only for a web page, and only in answer to a press. */
void screen_stack_offer_file(ScreenStack *stack, const char *name, const Buffer *contents);
