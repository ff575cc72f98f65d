/* The painted looks. Those on the screen always stay; the others stay, newest first, while they fit an allowance. */
#pragma once

#include "paint/render/picture.h"

/* A look's picture, or once that has gone to a graphics card, its texture. */
typedef struct Sprite {
    Picture picture;
    void *texture;
} Sprite;

/* What a window's own libraries do for a sprite. */
typedef struct SpriteTools {
    Lettering (*rasterise)(void *context, Font font, int size_px, const char *text); /* its coverage will be freed */
    void (*paint_art)(void *context, Picture *picture, const char *kind, const char *name);
    void (*destroy_texture)(void *texture);
    void *context;
} SpriteTools;

typedef struct Sprites Sprites;

Sprites *sprites_create(SpriteTools tools);
void sprites_destroy(Sprites *sprites);
void sprites_clear(Sprites *sprites);

/* Notes which looks `list` uses, and makes room by dropping the oldest of the rest. */
void sprites_keep_for(Sprites *sprites, const DrawList *list);

/* The sprite for one of the list's commands, painted now if it is new. A texture put in it is released with it. */
Sprite *sprites_get(Sprites *sprites, const DrawList *list, const DrawCommand *command);

typedef struct SpriteStats {
    size_t count, bytes; /* held now */
    size_t painted;      /* ever */
} SpriteStats;

SpriteStats sprites_stats(const Sprites *sprites);
