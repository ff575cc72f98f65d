/* Themes, lists and pictures for tests of painting, with no fonts. */
#pragma once

#include "paint/render/picture.h"

extern const char *const EASEL_THEMES[3];

Theme paint_fixture_theme(const char *name);

/* An empty 400x300 list whose every character is half an em wide. */
DrawList *paint_fixture_create_list(const char *theme, float scale);

DrawCommand paint_fixture_last_command(const DrawList *list);

/* Paints a backdrop, box, polygon, disc or board. */
Picture paint_fixture_paint(const DrawList *list, const Look *look);

Colour paint_fixture_colour_at(const Picture *picture, int x, int y);
