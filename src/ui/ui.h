/* The whole interface as a function: events and the time go in; a draw list, sounds and the next wake-up time come
 * out. It knows nothing of SDL, so whole games can be played headless on a made-up clock. */
#pragma once

#include "app/app.h"
#include "paint/draw.h"
#include "sound/cue.h"
#include "ui/kit/screen_stack.h"
#include "ui/outline.h"

typedef struct Viewport {
    int width_px, height_px;
    float density; /* pixels to a window unit: 2 on a typical high-DPI screen */
} Viewport;

enum { FRAME_MAX_CUES = 16 };

/* What the window should show, play and do now. Its pointers last until the next call. */
typedef struct Frame {
    const DrawList *draw_list;
    Cue cues[FRAME_MAX_CUES];
    int cue_count;
    Volumes volumes;
    int64_t wake_ms;          /* when to ask again if nothing happens; now or earlier while something moves; or NEVER */
    const char *copied_text;  /* for the clipboard, or NULL */
    const char *announcement; /* for a screen reader to say, or "" */
    Typing typing;
    int depth;        /* how many screens are open above the title */
    bool wants_paste; /* send the clipboard's text as an EVENT_PASTE */
    /* Only for a web page: */
    bool wants_share; /* the copied text is a link, for the system's share sheet */
    bool wants_file;  /* let the player choose one, and send it as an EVENT_DROP */
    OfferedFile offered_file;
    bool is_full_screen;
    bool should_quit;
} Frame;

typedef struct Ui Ui;

/* The board is for when the app has just started a game. */
typedef enum UiOpening { UI_OPENS_ON_TITLE, UI_OPENS_ON_BOARD } UiOpening;

/* It borrows `app`, and keeps it up to date. */
Ui *ui_create(App *app, UiOpening opening, TextRuler ruler, Error *error);
void ui_destroy(Ui *ui);

/* There is then no Quit, and files come and go by the frames' requests. Links to games lead to `address`. */
void ui_become_web_page(Ui *ui, const char *address);

/* As if a screen had asked to go there. */
void ui_follow(Ui *ui, const Route *route);

void ui_handle_event(Ui *ui, const Event *event, Viewport viewport, int64_t now_ms);
Frame ui_make_frame(Ui *ui, Viewport viewport, int64_t now_ms);

/* The last frame, in words. See outline_fill. */
void ui_describe(const Ui *ui, Outline *outline);

/* The open screens and their widgets, by which a script can find what to press. */
const struct ScreenStack *ui_inspect(const Ui *ui);
