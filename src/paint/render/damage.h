/* Which parts of the window differ from one draw list to the next. The window is a grid of cells, each with a
 * fingerprint of the commands that touch it, in order; a cell whose fingerprint changes is damaged. */
#pragma once

#include "paint/command.h"

typedef struct Damage Damage;

Damage *damage_create(void);
void damage_destroy(Damage *damage);

/* Makes the next comparison report the whole window. */
void damage_forget(Damage *damage);

/* Where `list` differs from the list given last time, as rectangles that do not overlap and that last until the next
 * call. They are short, so that the pixels of one stay in the processor's cache while it is drawn. */
const PixelRect *damage_compare(Damage *damage, const DrawList *list, size_t *count);
