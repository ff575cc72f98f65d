/* The small things that the arcade's screens have in common: stars, hearts and the table of high scores. */
#pragma once

#include "arcade/ladder.h"
#include "arcade/opponent.h"
#include "ui/kit/gui.h"

/* Gold when it is earned, and hollow when it is not. */
void badges_draw_star(Gui *gui, Point centre, float radius, bool is_earned);

/* A stage's three stars in an arc, the middle one largest; `dip` is how far that one sits below the others. */
void badges_draw_star_arc(Gui *gui, Point centre, float radius, float dip, StarSet earned);

/* A row for each of a stage's stars, with its condition. */
void badges_draw_goals(Gui *gui, Rect rect, const Opponent *opponent, StarSet earned, float text_size);

/* A heart for each continue that is left, and a cross for each that is spent. */
void badges_draw_continues(Gui *gui, Rect rect, int left);

/* Gold figures. */
void badges_draw_points(Gui *gui, Rect rect, int points, float size, Align align);

/* One line of the table, which has the run in it as soon as that has scored. The run's line is lit, and so is a new
 * entry. `place` counts from 0; HIGH_SCORE_COUNT is off the table. */
void badges_draw_high_score(Gui *gui, Rect rect, const Ladder *ladder, int place, bool is_new);
