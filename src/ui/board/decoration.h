/* Decoration that is a function of the time alone: the logo, the title's demonstration game, and pop-ups. */
#pragma once

#include "game/record.h"
#include "ui/board/board_view.h"

/* The word OUTFLANK with a disc in its O, as large as fits in `area`. */
void decoration_draw_logo(DrawList *list, Rect area);

/* A tilted board, about `size` across, on which `demo` plays itself over and over, with discs and stars floating
 * above it. Returns when it next changes. With reduced motion it is a still picture. */
int64_t decoration_draw_demo(DrawList *list, Point centre, float size, const Record *demo, MotionStyle style,
                             int64_t began_ms, int64_t now_ms);

enum { POP_UP_MS = 780 };

/* Gold words that pop up at `centre`, hold and fade, as `progress` goes from 0 to 1. `caption` may be empty. */
void decoration_draw_pop_up(DrawList *list, Point centre, float size, const char *headline, const char *caption,
                            MotionStyle style, float progress);
