#include "ui/school/tutorial_offer.h"

#include "ui/kit/button.h"
#include "ui/school/school_screens.h"

TutorialOffer tutorial_offer_begin(App *app) {
    return (TutorialOffer){.is_open = !school_learning(app_school(app))->was_tutorial_offered};
}

/* The first press shows that somebody saw the offer; and waiting for it keeps the disk out of the first frame. */
static void record_once_seen(Stage *stage, TutorialOffer *offer) {
    const EventKind kind = stage->gui->event.kind;
    if (!offer->is_on_record && (kind == EVENT_KEY || kind == EVENT_POINTER_UP)) {
        school_edit(app_school(stage->app))->was_tutorial_offered = true;
        school_commit(app_school(stage->app));
        offer->is_on_record = true;
    }
}

void tutorial_offer_run(Stage *stage, TutorialOffer *offer, Rect rect) {
    Gui *gui = stage->gui;
    record_once_seen(stage, offer);
    const Rect refusal = rect_cut_right(&rect, gui_pick(gui, 140, 100), gui_pick(gui, 16, 9));
    const Button accept = {
        .label = "New here? Learn in 3 minutes", .name = "Tutorial", .icon = "cap", .fill = gui->theme->lime};
    if (button_run(gui, rect, accept) && school_course(app_school(stage->app)) != NULL) {
        offer->is_open = false;
        lesson_screen_open(stage, 0);
    }
    if (button_run(gui, refusal, (Button){.label = "No thanks"})) {
        offer->is_open = false;
    }
}
