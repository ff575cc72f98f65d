/* Remembers the widths of texts, so that asking again, at any size, is cheap. */
#pragma once

#include "paint/draw.h"

/* Letters are spaced without hinting, so a width at this size gives the width at every size. */
enum { MEASURING_PX = 512 };

enum { TEXT_WIDTH_SLOTS = 8192 };

/* Set the first two members, and leave the rest zero. */
typedef struct TextWidths {
    int (*measure_line)(void *context, Font font, const char *text); /* at MEASURING_PX, with digits of one width */
    void *context;
    uint64_t ids[TEXT_WIDTH_SLOTS]; /* 0 for a free slot */
    int widths[TEXT_WIDTH_SLOTS];
    int count;
} TextWidths;

/* For a TextRuler whose context is a TextWidths. */
int text_widths_measure(void *context, Font font, int size_px, const char *text);

/* A width at MEASURING_PX, at another size. */
int text_widths_scale(int width, int size_px);
