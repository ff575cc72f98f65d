/* How each twist is named, pictured and explained, wherever a player meets it. */
#pragma once

#include "paint/draw.h"

typedef struct TwistLook {
    const char *icon;   /* for draw_icon */
    const char *name;   /* translated */
    ShortText sentence; /* the whole rule, translated */
} TwistLook;

/* Only the sentence on komi reads `komi`. */
TwistLook twist_look_find(Twist twist, int komi);

/* A bright fill, which carries ink. */
Colour twist_look_colour(const Theme *theme, Twist twist);

/* Its icon on a round patch of its colour. */
void twist_look_draw_badge(DrawList *list, Point centre, float diameter, Twist twist);

Twist twist_of_special(Special special);
