/* The furniture that every screen is built from, none of which can be pressed. */
#pragma once

#include "game/game.h"
#include "ui/kit/gui.h"

/* Of every slanted plate and bar: ten degrees, as the headline font leans. */
#define PANEL_SLANT 0.176F

float panel_radius(const Gui *gui);

/* A raised panel, with an `edge` of that colour and its glow, or 0 for the plain one. */
void panel_draw(Gui *gui, Rect rect, Colour edge);

/* A sunken, darker place within a panel. */
void panel_draw_well(Gui *gui, Rect rect);

/* A dark slanted plate, for a figure. Returns the room on it. */
Rect panel_draw_plaque(Gui *gui, Rect rect);

/* A bright fill over the top of a panel at `rect`, which ends in a slant about `height` down. */
void panel_draw_band(Gui *gui, Rect rect, float height, Colour colour);

/* The white outline of the keyboard's focus, around a thing with corners of `radius`. */
void panel_draw_focus(Gui *gui, Rect rect, float radius);

/* A disc away from the board, on its patch of board colour. */
void panel_draw_disc(Gui *gui, Point centre, float diameter, Side side);

/* A portrait in a ring. */
void panel_draw_portrait(Gui *gui, Point centre, float diameter, const char *name, Colour ring);

/* The portrait's name for a computer's level; or for whoever plays `side` in a game. */
ShortText panel_level_portrait(int level);
ShortText panel_player_portrait(const Game *game, Side side);

/* A row of slanted pips, of which the first `lit` are gold. */
void panel_draw_pips(Gui *gui, Rect rect, int lit, int count);

/* Both scores, each beside its disc, on a pill of board colour. */
void panel_draw_score(Gui *gui, Rect rect, const Variant *variant, const Position *position);

enum { CONFETTI_MS = 1200 };

/* One volley over `area`, thrown at `began_ms`; none if the player has asked for less motion. */
void panel_draw_confetti(Gui *gui, Rect area, int64_t began_ms);
