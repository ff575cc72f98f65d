/* Turns draw lists into pixels, in memory or through a graphics card. Each look is painted once and kept as a sprite.
 * Reset a renderer before giving it another target, and before that target's SDL_Renderer is destroyed. */
#pragma once

#include "base/folders.h"
#include "paint/render/canvas.h"
#include "paint/render/sprites.h"

#include <SDL.h>

typedef struct Renderer Renderer;

/* Fails if the fonts cannot be loaded. */
Renderer *renderer_create(const Folders *folders, Error *error);
void renderer_destroy(Renderer *renderer);

TextRuler renderer_ruler(Renderer *renderer);
SpriteStats renderer_stats(const Renderer *renderer);

/* Fills `picture` from assets/art/<kind>-<name>.svg; a missing or broken file leaves it as it is. `context` is the
 * Renderer. */
void renderer_paint_art(void *context, Picture *picture, const char *kind, const char *name);

/* The target has lost its pixels: the next list is drawn in full. */
void renderer_invalidate(Renderer *renderer);

/* The target has lost its textures too: every look is painted again. */
void renderer_reset(Renderer *renderer);

/* Brings a canvas of the list's size, which shows the previous list, up to date. Returns the parts that it redrew,
 * which last until the next call. */
const PixelRect *renderer_draw_on_canvas(Renderer *renderer, const DrawList *list, Canvas canvas, size_t *count);

/* Draws the whole list, ready to present; or nothing, returning false, if it equals the previous one. */
bool renderer_draw_with_textures(Renderer *renderer, const DrawList *list, SDL_Renderer *target);
