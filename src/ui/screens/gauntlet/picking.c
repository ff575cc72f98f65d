/* One of three perks, at the start and after a win. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/screens/gauntlet/perk_look.h"
#include "ui/screens/gauntlet/run_page.h"

static void take(ScreenStack *stack, const RunPage *page, const Perk *perk, int slot) {
    GauntletRun next = page->run;
    gauntlet_run_pick(&next, perk, slot);
    run_page_step(stack, page, &next);
    if (perk != NULL) {
        gui_play(stack->gui, SOUND_HINT);
    }
}

typedef struct Swap {
    const RunPage *page;
    const Perk *wanted;
} Swap;

static void run_swap(ScreenStack *stack, void *state) {
    const Swap *swap = state;
    Gui *gui = stack->gui;
    const int columns = gui->page.shape == SHAPE_PORTRAIT ? 1 : 2;
    const int rows = HELD_PERKS_MAX / columns;
    /* Translators: %s is a perk's name. */
    Rect rest = dialog_draw_frame(gui, text_format(_("Swap one for %s"), _(swap->wanted->name.chars)).chars,
                                  gui_pick(gui, 820, 680), (float)rows * gui_pick(gui, 170, 116) + 60);
    const Rect cancel = rect_inset(rect_cut_bottom(&rest, gui->page.row_height, gui->page.gap), rest.w / 4, 0);
    const HeldPerks held = gauntlet_run_find_perks(&swap->page->run, swap->page->perks);
    for (int slot = 0; slot < held.count; slot++) {
        if (perk_look_run_card(gui, rect_cell(rest, columns, rows, gui->page.gap, slot), held.perks[slot], 0)) {
            screen_stack_close(stack);
            take(stack, swap->page, swap->wanted, slot);
        }
    }
    if (button_run(gui, cancel, (Button){.label = N_("Cancel"), .is_main = true})) {
        screen_stack_close(stack);
    }
}

static const ScreenType SWAP = {.name = "perk swap", .state_size = sizeof(Swap), .run = run_swap, .is_dialog = true};

/* A perk whose file has gone holds a place that it does not use, and gives way without a question. */
static void choose(ScreenStack *stack, const RunPage *page, const Perk *perk) {
    for (int slot = 0; slot < HELD_PERKS_MAX; slot++) {
        if (perk_list_find(page->perks, page->run.perks[slot].chars) == NULL) {
            take(stack, page, perk, slot);
            return;
        }
    }
    *(Swap *)screen_stack_open(stack, &SWAP) = (Swap){page, perk};
}

static void run_buttons(ScreenStack *stack, const RunPage *page, Rect rect) {
    Gui *gui = stack->gui;
    rect = rect_around(rect_centre(rect), fminf(rect.w, gui_pick(gui, 560, 400)), rect.h);
    GauntletRun next = page->run;
    const bool can_pay = gauntlet_run_buy_reroll(&next);
    /* Translators: %s is a number of points. */
    const ShortText text = text_format(_("Reroll for %s"), score_write(gauntlet_run_price_reroll(&page->run)).chars);
    const Button reroll = {.label = N_("Reroll"),
                           .text = text.chars,
                           .icon = "redo",
                           .is_dimmed = !can_pay,
                           .key = 'r',
                           .pad_key = KEY_PAD_X};
    if (button_run(gui, rect_cut_left(&rect, rect.w * 0.56F, gui->page.gap), reroll)) {
        if (!can_pay) {
            notices_add(app_notices(stack->app), NOTICE_NEWS, "You have too few points to spend.");
        } else if (run_page_is_dealt(gui, page)) {
            run_page_step(stack, page, &next);
        }
    }
    if (button_run(gui, rect, (Button){.label = N_("Take none")}) && run_page_is_dealt(gui, page)) {
        take(stack, page, NULL, 0);
    }
}

void picking_run(ScreenStack *stack, const RunPage *page, Rect rect) {
    Gui *gui = stack->gui;
    const bool has_buttons = page->run.fight > 0; /* at the start there is nothing to spend, or to keep instead */
    const Rect buttons =
        has_buttons ? rect_cut_bottom(&rect, gui_pick(gui, 52, LEAST_TARGET), gui_pick(gui, 20, 9)) : rect;
    const bool is_stacked = gui->page.shape == SHAPE_PORTRAIT;
    const Perk *choices[PERK_CHOICES];
    const int count = gauntlet_run_list_choices(&page->run, page->perks, choices);
    for (int i = 0; i < count; i++) {
        const Rect cell = rect_cell(rect_inset(rect, gui_pick(gui, 90, 0), 0), is_stacked ? 1 : count,
                                    is_stacked ? count : 1, gui_pick(gui, 24, 9), i);
        run_page_push_deal(gui, page, i);
        const bool is_chosen = perk_look_run_card(gui, cell, choices[i], i == 0 ? WIDGET_MAIN : 0);
        draw_pop(gui->list);
        if (is_chosen && run_page_is_dealt(gui, page)) {
            choose(stack, page, choices[i]);
        }
    }
    if (has_buttons) {
        run_buttons(stack, page, buttons);
    }
    gauntlet_order_next_boards(app_gauntlet(stack->app), &page->run);
}
