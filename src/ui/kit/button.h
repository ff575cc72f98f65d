/* Buttons. One lays itself out for its rectangle: a tile when it is tall, a row when it is long, its icon alone when
 * there is room for nothing else. */
#pragma once

#include "ui/kit/gui.h"

typedef struct Button {
    const char *label;   /* untranslated: see Widget. Also its name, unless `name` is given */
    const char *name;    /* for buttons that share a label, or whose label changes */
    const char *text;    /* if not NULL, shown as it is in place of the label: a formatted or a player's text */
    const char *caption; /* a smaller second line, already translated; may be NULL */
    const char *icon;    /* may be NULL */
    Colour fill;         /* a bright colour, which brings ink text; 0 for the plain button */
    bool is_main;        /* gold, and pressed by Enter; at most one to a screen */
    bool is_loud;        /* slanted capitals, as the main button has */
    bool is_tile;        /* the icon is above the label whatever its shape, so that it matches its neighbours */
    bool is_dimmed;      /* looks unavailable, but can be pressed, so that the screen can say why it is */
    bool is_repeating;   /* holding Enter presses it again and again */
    Key key, pad_key;    /* press it from anywhere, and show on its key cap. '?' is matched as typed text */
    float drain;         /* a bar along its foot, from 1 down to 0 */
} Button;

/* True when it has been pressed. */
bool button_run(Gui *gui, Rect rect, Button button);

/* For a button with contents of its own: draws the blank button, and returns its face. */
Rect button_draw_blank(Gui *gui, Rect rect, Colour fill, Touch touch);

/* A flat tile that is one of several choices; the chosen one has a gold edge and a tick. Draw its contents after. */
bool button_run_choice(Gui *gui, Rect rect, const char *name, bool is_chosen);

/* A screen's head: Back, which Esc also presses, the title, and where there is room the subtitle, which may be "". */
bool button_run_header(Gui *gui, Rect rect, const char *title, const char *subtitle);

/* Draws the small picture of a key at the right of `rest`, and cuts it off; or of the gamepad's button, if that is in
 * use. */
void button_cut_key_cap(Gui *gui, Rect *rest, Key key, Key pad_key);
