#include "ui/screens/title/tutorial_offer.h"

#include "ui/kit/button.h"

TutorialOffer tutorial_offer_begin(App *app) {
    return (TutorialOffer){.is_open = !learn_progress(app_learn(app))->was_tutorial_offered};
}

/* The first press shows that somebody saw the offer; and waiting for it keeps the disk out of the first frame. */
static void record_once_seen(ScreenStack *stack, TutorialOffer *offer) {
    const EventKind kind = stack->gui->event.kind;
    if (!offer->is_on_record && (kind == EVENT_KEY || kind == EVENT_POINTER_UP)) {
        learn_edit_progress(app_learn(stack->app))->was_tutorial_offered = true;
        learn_commit_progress(app_learn(stack->app));
        offer->is_on_record = true;
    }
}

void tutorial_offer_run(ScreenStack *stack, TutorialOffer *offer, Rect rect) {
    Gui *gui = stack->gui;
    record_once_seen(stack, offer);
    const Rect refusal = rect_cut_right(&rect, gui_pick(gui, 140, 100), gui_pick(gui, 16, 9));
    const Button accept = {
        .label = "New here? Learn in 3 minutes", .name = "Tutorial", .icon = "cap", .fill = gui->theme->lime};
    if (button_run(gui, rect, accept) && learn_course(app_learn(stack->app)) != NULL) {
        offer->is_open = false;
        navigate(stack, (Route){.to = TO_LESSON, .number = 0});
    }
    if (button_run(gui, refusal, (Button){.label = "No thanks"})) {
        offer->is_open = false;
    }
}
