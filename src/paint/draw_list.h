/* How the functions of draw.h add to a list. For this layer only. */
#pragma once

#include "paint/command.h"

float draw_list_scale(const DrawList *list);
int draw_list_measure(const DrawList *list, Font font, int size_px, const char *text);

/* Starts a command with every byte zero, because its look is fingerprinted byte by byte. */
void draw_command_start(DrawCommand *command, LookKind kind);

/* Applies the clips and fades that are in force, and appends the command unless it is invisible. */
void draw_list_add(DrawList *list, const DrawCommand *command, const char *text);

/* The nearest whole pixel. Halves are common, so they are kept clear of the boundary, where the last bit of a sum
 * would send a disc one way and its ring the other. */
static inline int pixel_round(float value) {
    return (int)floorf(value + 0.52F);
}

/* Each edge goes to its nearest pixel, so rectangles that touch still do. */
PixelRect draw_list_to_pixels(const DrawList *list, Rect rect);
