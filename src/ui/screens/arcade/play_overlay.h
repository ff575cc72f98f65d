/* What the arcade adds to the play screen: the opponent's remarks in any game against it, and in a stage the score. */
#pragma once

#include "ui/board/board_layout.h"
#include "ui/board/board_motion.h"
#include "ui/kit/screen_stack.h"

/* Zeroed, it is ready. */
typedef struct PlayOverlay {
    uint32_t seen_serial;
    bool has_ended;
    Side speaker;
    ShortText speech;
    int64_t speech_ms;
    Score score;  /* of the stage so far, without what a win adds */
    Score gained; /* by the latest move */
    int64_t gained_ms;
    bool is_result_due;
} PlayOverlay;

/* Call it once `motion` shows the session's latest change. `result_ms` is when the result shows, or NEVER. Soon after
 * that, it opens a stage's result. */
void play_overlay_follow(ScreenStack *stack, PlayOverlay *show, const BoardMotion *motion, int64_t result_ms);

/* Draws the score in the place of your name, if it belongs there, and returns whether it did. */
bool play_overlay_cover_name(ScreenStack *stack, const PlayOverlay *show, Rect rect, Side side);

/* Draws the score and the stars' conditions at the top of a wide page's `column`, and cuts them off. */
void play_overlay_cut_panel(ScreenStack *stack, const PlayOverlay *show, Rect *column);

/* Draws a remark, and takes its room from `headline`; or on a compact page from `status`, unless that is NULL. */
void play_overlay_cut_speech(ScreenStack *stack, const PlayOverlay *show, Rect *headline, Rect *status);

/* The latest move's points, over its square. */
void play_overlay_draw_pop_up(ScreenStack *stack, const PlayOverlay *show, const BoardLayout *layout);
