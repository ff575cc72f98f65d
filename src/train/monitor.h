/* How the caller of a long piece of training follows it and ends it. */
#pragma once

#include "base/error.h"

typedef struct Monitor {
    /* Called often, with the share done from 0 to 1 and a few words. Returning false stops the work. May be NULL. */
    bool (*on_progress)(void *context, double done, const char *status);
    void *context;
} Monitor;

/* False, with the reason in `error`, if the work should stop. */
static inline bool monitor_report(Monitor monitor, double done, const char *status, Error *error) {
    return monitor.on_progress == NULL || monitor.on_progress(monitor.context, done, status) ||
           error_set(error, NOWHERE, "stopped before the end");
}
