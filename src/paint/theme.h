/* A theme: every colour on the screen, by its role. Themes are INI files in assets/themes/. */
#pragma once

#include "base/error.h"
#include "paint/colour.h"

enum { THEME_ACCENT_COUNT = 8 };

/* What is cut into the face of a disc. Its colour never changes. */
typedef enum Engraving { ENGRAVING_RING, ENGRAVING_TARGET, ENGRAVING_GEM, ENGRAVING_FLOWER, ENGRAVING_COUNT } Engraving;

typedef struct Theme {
    Colour backdrop_top, backdrop_bottom, backdrop_glow, backdrop_core;
    Colour panel, button, ink;
    Colour text, quiet_text;
    Colour board, grid, frame, frame_lit, rim, coordinates;
    Colour black_disc, white_disc, legal_ring;
    Colour gold;  /* the main action, whose turn it is, and the preview */
    Colour coral; /* the last move, and danger */
    Colour mint;  /* hints and good news */
    Colour sky, lilac, peach, lime, pink;
    Engraving engraving; /* the player's choice, and not the file's */
    bool is_flat;        /* no gradients, rays or glows, and a white edge on every panel */
} Theme;

bool theme_read(const char *path, Theme *out, Error *error);

/* One of the bright fills, which always carry ink text. Any index will do. */
Colour theme_accent(const Theme *theme, size_t index);
