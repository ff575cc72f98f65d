/* How perks and hearts are shown. A perk's colour is its family's, and its icon says what it rewards. */
#pragma once

#include "gauntlet/run.h"
#include "ui/kit/gui.h"

Colour perk_look_colour(const Theme *theme, const Perk *perk);

/* A round token; an empty socket for NULL. */
void perk_look_draw_token(Gui *gui, Point centre, float diameter, const Perk *perk);

/* Its token, name, family and text, on a card or a well that the caller has drawn. */
void perk_look_draw_face(Gui *gui, Rect rect, const Perk *perk);

/* A card that can be pressed, named after the perk. `flags` are WidgetFlags. */
bool perk_look_run_card(Gui *gui, Rect rect, const Perk *perk, unsigned flags);

/* The raised panel of any card that can be pressed. Returns where it is, since it lifts under the pointer. */
Rect perk_look_draw_blank_card(Gui *gui, Rect rect, Colour colour, Touch touch);

/* From the left of `rect`. */
void perk_look_draw_hearts(Gui *gui, Rect rect, int hearts);
