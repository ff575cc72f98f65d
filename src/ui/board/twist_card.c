#include "ui/board/twist_card.h"

#include "base/translate.h"
#include "ui/board/twist_look.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"

typedef struct TwistCard {
    Twist twists[TWIST_COUNT];
    int count;
    int komi;
    bool is_news;
} TwistCard;

static void draw_twist(Gui *gui, Rect rect, Twist twist, int komi) {
    const TwistLook look = twist_look_find(twist, komi);
    const float badge = gui_pick(gui, 64, 46);
    twist_look_draw_badge(gui->list, rect_centre(rect_cut_left(&rect, badge, gui->page.gap)), badge, twist);
    label_line(gui, rect_cut_top(&rect, gui_pick(gui, 28, 20), 0), look.name,
               label_style(FONT_HEADLINE, gui_pick(gui, 23, 17), twist_look_colour(gui->theme, twist), ALIGN_LEFT));
    label_paragraph(gui, rect, look.sentence.chars,
                    label_style(FONT_MEDIUM, gui_pick(gui, 18, 15), gui->theme->text, ALIGN_LEFT));
}

static void run_card(ScreenStack *stack, void *state) {
    const TwistCard *card = state;
    Gui *gui = stack->gui;
    const float gap = gui->page.gap;
    const int columns = card->count > 3 && gui->page.shape == SHAPE_COMPACT ? 2 : 1;
    const int rows = (card->count + columns - 1) / columns;
    Rect rest = dialog_draw_frame(gui, card->is_news ? PLURAL("New rule", "New rules", card->count) : _("Rules"),
                                  gui_pick(gui, 560, 400) * (float)columns,
                                  (float)rows * (gui_pick(gui, 76, 66) + gap) + gui->page.row_height);
    const Rect done = rect_inset(rect_cut_bottom(&rest, gui->page.row_height, gap), rest.w / 4, 0);
    for (int i = 0; i < card->count; i++) {
        draw_twist(gui, rect_cell(rest, columns, rows, gap, i), card->twists[i], card->komi);
    }
    if (button_run(gui, done, (Button){.label = N_("Got it"), .is_main = true})) {
        screen_stack_close(stack);
    }
}

static const ScreenType TWIST_CARD = {
    .name = "rules", .state_size = sizeof(TwistCard), .run = run_card, .is_dialog = true};

static TwistCard list_twists(const Variant *variant, const bool is_left_out[TWIST_COUNT]) {
    TwistCard card = {.komi = variant->komi};
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (variant_has_twist(variant, twist) && !is_left_out[twist]) {
            card.twists[card.count++] = twist;
        }
    }
    return card;
}

void twist_card_introduce(ScreenStack *stack, const Variant *variant) {
    TwistCard card = list_twists(variant, app_settings(stack->app)->has_met_twist);
    if (card.count == 0) {
        return;
    }
    Settings *settings = app_edit_settings(stack->app);
    for (int i = 0; i < card.count; i++) {
        settings->has_met_twist[card.twists[i]] = true;
    }
    app_commit_settings(stack->app);
    card.is_news = true;
    *(TwistCard *)screen_stack_open(stack, &TWIST_CARD) = card;
}

void twist_card_open(ScreenStack *stack, const Variant *variant) {
    *(TwistCard *)screen_stack_open(stack, &TWIST_CARD) = list_twists(variant, (bool[TWIST_COUNT]){0});
}
