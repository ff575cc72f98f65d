/* How a board shows its twists. Each has a shape of its own as well as a colour. */
#pragma once

#include "rules/position.h"
#include "ui/board/board_layout.h"

/* Arrows off every side where the edges wrap, and a tag for the komi. */
void twist_marks_draw_frame(DrawList *list, const BoardLayout *layout, const Variant *variant);

/* Over everything: the komi's tag swells to twice its size, and sinks back as `progress` comes to 1. */
void twist_marks_draw_komi_leap(DrawList *list, const BoardLayout *layout, const Variant *variant, float progress);

/* Under the discs: the special squares' tiles, and with optional capture a speck on every empty square. */
void twist_marks_draw_squares(DrawList *list, const BoardLayout *layout, const Variant *variant, SquareSet occupied);

/* Over the discs: a badge on each that lies on gold or an anchor. A bomb under a disc is spent, and has none. */
void twist_marks_draw_badges(DrawList *list, const BoardLayout *layout, const Variant *variant, SquareSet occupied);

/* Rings those of `moves` that turn a disc, or all during the setup. Others are left to their specks. */
void twist_marks_draw_legal(DrawList *list, const BoardLayout *layout, const Variant *variant, const Position *position,
                            SquareSet moves);
