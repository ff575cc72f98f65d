#include "cli/protocols/gtp_clock.h"

/* Of a period, this much is left for the pipe and the controller. */
enum { RESERVE_PERCENT = 10 };

GtpClock gtp_clock_set(int64_t main_ms, GtpTime period) {
    /* The protocol's way to say "no limit" is a period without moves. No time at all can only mean the same. */
    if ((period.ms > 0 && period.moves == 0) || (main_ms == 0 && period.ms == 0)) {
        return (GtpClock){0};
    }
    period.moves = period.ms > 0 ? period.moves : 0;
    const GtpTime first = main_ms > 0 ? (GtpTime){main_ms, 0} : period;
    return (GtpClock){.is_running = true, .main_ms = main_ms, .period = period, .left = {first, first}};
}

GtpClock gtp_clock_restart(const GtpClock *clock) {
    return gtp_clock_set(clock->main_ms, clock->period);
}

void gtp_clock_spend(GtpClock *clock, Side side, int64_t spent_ms) {
    GtpTime *left = &clock->left[side];
    left->ms -= spent_ms;
    if (left->moves == 0 && left->ms <= 0 && clock->period.moves > 0) {
        *left = (GtpTime){clock->period.ms + left->ms, clock->period.moves};
    }
    if (left->moves > 0 && --left->moves == 0) {
        *left = clock->period;
    }
}

void gtp_clock_limit(const GtpClock *clock, Side side, MoveRequest *request) {
    const GtpTime left = clock->left[side];
    if (!clock->is_running) {
        return;
    }
    /* Main time that would not pay for a few moves at byo-yomi's pace need not be saved. */
    const bool is_period_near = clock->period.moves > 0 && left.ms < 10 * clock->period.ms / clock->period.moves;
    if (left.moves == 0 && !is_period_near) {
        request->clock_ms = int64_max(left.ms, 1);
        return;
    }
    const GtpTime period = left.moves > 0 ? left : clock->period;
    const int64_t share_ms = int64_max(period.ms / period.moves * (100 - RESERVE_PERCENT) / 100, 1);
    request->move_time_ms = request->move_time_ms > 0 ? int64_min(request->move_time_ms, share_ms) : share_ms;
}
