/* A view onto something taller. It scrolls by the wheel, by dragging, by its bar and by the page keys, and it follows
 * the focus. A finger can fling it. Views do not nest. */
#pragma once

#include "ui/kit/gui.h"

/* Kept by the screen from pass to pass. Zeroed, it shows the top. */
typedef struct Scroll {
    float offset;
    float grab_y, grab_offset;
    float drag_rate; /* units scrolled for each unit dragged; 0 when nothing is held */
    float speed;     /* in units a millisecond: of the finger that holds it, or else of its glide */
    int64_t moved_ms;
    uint32_t followed;
    Rect view;
    float content_height;
    int first_widget;
} Scroll;

/* Clips to `view` until scroll_end, and returns where the whole content is now. */
Rect scroll_begin(Gui *gui, Scroll *scroll, Rect view, float content_height);
void scroll_end(Gui *gui, Scroll *scroll);

/* Whether a row is in view or next to it. A long list skips the others, and the arrows can still reach them all. */
bool scroll_is_near(const Scroll *scroll, Rect row);

/* Scrolls just enough to show `row`, which is placed in the content that scroll_begin returned. */
void scroll_reveal(Gui *gui, Scroll *scroll, Rect row);
