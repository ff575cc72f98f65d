/* GTP's time control: main time, and then byo-yomi, in which each period must hold a number of moves. */
#pragma once

#include "engine/level.h"

typedef struct GtpTime {
    int64_t ms;
    int moves; /* that must be made in that time; 0 for the whole game */
} GtpTime;

/* Zeroed, it sets no limit. */
typedef struct GtpClock {
    bool is_running;
    int64_t main_ms;
    GtpTime period; /* no moves when there is no byo-yomi */
    GtpTime left[SIDE_COUNT];
} GtpClock;

GtpClock gtp_clock_set(int64_t main_ms, GtpTime period);

/* The same control, for a new game. */
GtpClock gtp_clock_restart(const GtpClock *clock);

/* Counts a move's time, for controllers that never say what is left. */
void gtp_clock_spend(GtpClock *clock, Side side, int64_t spent_ms);

/* Tightens `request` to fit what `side` has left. */
void gtp_clock_limit(const GtpClock *clock, Side side, MoveRequest *request);
