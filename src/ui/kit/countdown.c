#include "ui/kit/countdown.h"

#include "session/describe.h"

enum { SECOND_MS = 1000, TENTH_MS = 100, URGENT_SECONDS = 3 };

void countdown_wake(Gui *gui, int64_t left_ms) {
    gui_wake_at(gui, gui->now_ms + (left_ms - 1) % (left_ms <= LOW_CLOCK_MS ? TENTH_MS : SECOND_MS) + 1);
}

void countdown_tick(Gui *gui, int64_t left_ms, int64_t *ticked_second) {
    const int64_t second = (left_ms + SECOND_MS - 1) / SECOND_MS;
    if (left_ms <= LOW_CLOCK_MS && second != *ticked_second) {
        gui_play_at(gui, (Cue){SOUND_LOW_CLOCK, second <= URGENT_SECONDS}, gui->now_ms);
    }
    *ticked_second = second;
}
