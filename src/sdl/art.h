/* The SVG files of assets/art, rasterised at the size needed. */
#pragma once

#include "base/folders.h"
#include "paint/render/picture.h"

/* Fills `picture` from assets/art/<kind>-<name>.svg. A missing or broken file leaves it as it is. */
void art_paint(Picture *picture, const Folders *folders, const char *kind, const char *name);
