/* A passing message near the top of the window, clear of the buttons. It takes no input, so play goes on under it. */
#pragma once

#include "profile/notices.h"
#include "ui/kit/gui.h"

/* Zeroed, it shows nothing. */
typedef struct Toast {
    Notice notice;
    int64_t shown_ms, gone_ms;
    bool is_held; /* it gets all of its time */
} Toast;

/* `waiting_count` is how many notices came with it and are still to be shown. */
void toast_show(Toast *toast, const Notice *notice, int waiting_count, int64_t now_ms);

/* Whether a later notice should wait: news gives way to newer news, but not to what came with it. */
bool toast_is_busy(const Toast *toast, int64_t now_ms);

/* Call it after the screens, whose widgets it avoids. */
void toast_draw(Gui *gui, const Toast *toast);
