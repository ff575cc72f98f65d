/* The painted looks. Those on the screen always stay; the others stay, newest first, while they fit an allowance. */
#pragma once

#include "paint/picture.h"

#include <SDL.h>

/* A look's picture, or once that has gone to a graphics card, its texture. */
typedef struct Sprite {
    Picture picture;
    SDL_Texture *texture;
} Sprite;

typedef struct Sprites Sprites;

Sprites *sprites_create(void);
void sprites_destroy(Sprites *sprites);
void sprites_clear(Sprites *sprites);

/* Notes which looks `list` uses, and makes room by dropping the oldest of the rest. */
void sprites_keep_for(Sprites *sprites, const DrawList *list);

/* The command's sprite. A new one is empty, for the caller to fill; whatever it then holds is released with it. */
Sprite *sprites_get(Sprites *sprites, const DrawCommand *command);

typedef struct SpriteStats {
    size_t count, bytes; /* held now */
    size_t painted;      /* ever */
} SpriteStats;

SpriteStats sprites_stats(const Sprites *sprites);
