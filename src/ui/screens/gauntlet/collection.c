/* Every perk, in the order in which they unlock. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/kit/row.h"
#include "ui/screens/gauntlet/perk_look.h"
#include "ui/screens/gauntlet/run_page.h"

typedef struct Collection {
    const Perk *perks[PERK_LIST_MAX];
    int count, renown, shown;
} Collection;

static bool comes_before(const Perk *a, const Perk *b) {
    return a->unlock != b->unlock ? a->unlock < b->unlock : a->family < b->family;
}

static Collection gather(const PerkList *list, int renown) {
    Collection collection = {.renown = renown};
    for (const Perk *perk = list->perks; perk < list->perks + list->count; perk++) {
        int place = collection.count++;
        for (; place > 0 && comes_before(perk, collection.perks[place - 1]); place--) {
            collection.perks[place] = collection.perks[place - 1];
        }
        collection.perks[place] = perk;
    }
    return collection;
}

static void run_dialog(ScreenStack *stack, void *state) {
    Collection *collection = state;
    Gui *gui = stack->gui;
    Rect rest = dialog_draw_frame(gui, _("Perks"), gui_pick(gui, 460, 400), gui_pick(gui, 440, 260));
    const Rect done = rect_inset(rect_cut_bottom(&rest, gui->page.row_height, gui->page.gap), rest.w / 4, 0);
    const int step = row_run_stepper(gui, rect_cut_bottom(&rest, gui->page.row_height, gui->page.gap), N_("Perk"),
                                     text_format(_("%d of %d"), collection->shown + 1, collection->count).chars);
    collection->shown = row_cycle(collection->shown, step, collection->count);
    const Perk *perk = collection->perks[collection->shown];
    panel_draw_well(gui, rest);
    if (perk->unlock <= collection->renown) {
        perk_look_draw_face(gui, rest, perk);
    } else {
        label_paragraph_centred(gui, rect_inset(rest, 12, 0),
                                text_format(_("This perk unlocks at renown %d."), perk->unlock).chars,
                                label_style(FONT_BOLD, gui_pick(gui, 21, 16), gui->theme->quiet_text, ALIGN_CENTRE));
    }
    if (button_run(gui, done, (Button){.label = N_("Done"), .is_main = true})) {
        screen_stack_close(stack);
    }
}

static const ScreenType PERKS = {
    .name = "perks", .state_size = sizeof(Collection), .run = run_dialog, .is_dialog = true};

static int count_rows(int count, int columns) {
    return (count + columns - 1) / columns;
}

void collection_run(ScreenStack *stack, Rect rect, const PerkList *perks, int renown) {
    Gui *gui = stack->gui;
    Collection collection = gather(perks, renown);
    const Touch touch = gui_touch(gui, rect, N_("Perks"), 0);
    int columns = 1;
    while (columns < collection.count &&
           rect.w / (float)columns * (float)count_rows(collection.count, columns) > rect.h) {
        columns++;
    }
    for (int i = 0; i < collection.count; i++) {
        const Rect cell = rect_cell(rect, columns, count_rows(collection.count, columns), 0, i);
        const bool is_pointed = (touch.is_hovered || touch.is_activated) && rect_contains(cell, gui->pointer);
        const float size = fminf(cell.w, cell.h) * (is_pointed ? 1 : 0.88F);
        const bool is_open = collection.perks[i]->unlock <= renown;
        perk_look_draw_token(gui, rect_centre(cell), size, is_open ? collection.perks[i] : NULL);
        if (!is_open) {
            draw_icon(gui->list, rect_centre(cell), size * 0.4F, "lock", gui->theme->quiet_text);
        }
        collection.shown = is_pointed ? i : collection.shown;
    }
    if (touch.shows_focus) {
        panel_draw_focus(gui, rect_inset(rect, 2, 2), 10);
    }
    if (touch.is_activated && collection.count > 0) {
        *(Collection *)screen_stack_open(stack, &PERKS) = collection;
    }
}
