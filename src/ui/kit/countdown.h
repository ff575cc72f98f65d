/* What any running clock needs beside its figures, for games and for the puzzle rush. */
#pragma once

#include "ui/kit/gui.h"

/* Asks for a frame when the figures of describe_clock next change. */
void countdown_wake(Gui *gui, int64_t left_ms);

/* Sounds each of the last seconds once. The caller keeps `ticked_second` from pass to pass. */
void countdown_tick(Gui *gui, int64_t left_ms, int64_t *ticked_second);
