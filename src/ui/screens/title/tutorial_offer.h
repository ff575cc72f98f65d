/* The strip on the title screen that offers the tutorial, during the first run only. It covers nothing. */
#pragma once

#include "ui/kit/screen_stack.h"

typedef struct TutorialOffer {
    bool is_open;
    bool is_on_record; /* the progress file says that it has been made */
} TutorialOffer;

TutorialOffer tutorial_offer_begin(App *app);

/* Only while it is open, and before the screen's other widgets. */
void tutorial_offer_run(ScreenStack *stack, TutorialOffer *offer, Rect rect);
