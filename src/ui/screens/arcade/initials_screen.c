/* Three letters for the table of high scores: typed, or picked from keys on the screen. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/keypad.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/arcade/arcade_screens.h"
#include "ui/screens/arcade/badges.h"

#include <string.h>

typedef struct Entry {
    Initials initials;
    bool is_suggestion; /* the last player's, which the first new letter replaces */
} Entry;

static void add_letters(Entry *entry, const char *text) {
    if (initials_from(text).chars[0] != '\0') {
        *entry = (Entry){
            initials_from(text_format("%s%s", entry->is_suggestion ? "" : entry->initials.chars, text).chars), false};
    }
}

static void erase(Entry *entry) {
    const size_t length = strlen(entry->initials.chars);
    entry->initials.chars[length > 0 ? length - 1 : 0] = '\0';
    entry->is_suggestion = false;
}

static void draw_slots(Gui *gui, Rect rect, const Entry *entry) {
    const int length = (int)strlen(entry->initials.chars);
    const Rect row = rect_around(rect_centre(rect), rect.h * 0.95F * INITIALS_LENGTH, rect.h);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const Rect slot = rect_cell(row, INITIALS_LENGTH, 1, gui->page.gap, i);
        const bool is_next = i == (entry->is_suggestion ? 0 : length);
        panel_draw(gui, slot, is_next ? gui->theme->gold : 0);
        if (i < length) {
            label_line(gui, rect_moved(slot, -slot.w * 0.05F, 0), (char[]){entry->initials.chars[i], '\0'},
                       label_banner(gui, slot.h * 0.54F));
        } else {
            draw_box(gui->list, (Rect){slot.x + slot.w * 0.22F, slot.y + slot.h * 0.76F, slot.w * 0.56F, 4},
                     (BoxStyle){.fill = is_next ? gui->theme->gold : gui->theme->quiet_text, .radius = 2});
        }
    }
}

static void run_keys(Gui *gui, Rect rect, Entry *entry) {
    const char letter[] = {keypad_run(gui, rect), '\0'};
    add_letters(entry, letter);
    if (letter[0] != '\0' && strlen(entry->initials.chars) == INITIALS_LENGTH) {
        gui_set_focus(gui, NULL);
    }
    const char typed[] = {gui_typed_key(gui), '\0'};
    if (typed[0] != '\0' || gui_take_event(gui, EVENT_PASTE)) {
        add_letters(entry, typed[0] != '\0' ? typed : gui->event.text);
        gui_set_focus(gui, NULL);
        gui_play(gui, SOUND_FOCUS);
    } else if (gui_take_key(gui, KEY_BACKSPACE)) {
        erase(entry);
    }
}

static void run_initials(ScreenStack *stack, void *state) {
    Entry *entry = state;
    Gui *gui = stack->gui;
    const Ladder *ladder = arcade_ladder(app_arcade(stack->app));
    const Rect room = screen_run_header(stack, _("Your initials"), "", 0, NULL);
    const bool is_low = screen_is_low(gui);
    Rect rest = rect_around(rect_centre(room), fminf(room.w, gui_pick(gui, 720, is_low ? 660 : 540)),
                            fminf(room.h, gui_pick(gui, 640, 560)));
    const float unit = rest.h / 100;
    /* Translators: %s is a number of points. */
    const ShortText news = text_format(_("%s takes place %d in the table"), score_write(ladder->run.score).chars,
                                       ladder_find_place(ladder) + 1);
    label_line(gui, rect_cut_top(&rest, 7 * unit, 2 * unit), news.chars,
               label_style(FONT_BOLD, gui_pick(gui, 22, 17), gui->theme->text, ALIGN_CENTRE));
    Rect slots = rect_cut_top(&rest, (is_low ? 30 : gui->page.is_phone ? 18 : 23) * unit, 4 * unit);
    Rect buttons = is_low ? rect_inset(rect_cut_right(&slots, slots.w / 2, gui->page.gap), 0, (slots.h - 52) / 2)
                          : rect_cut_bottom(&rest, fminf(12 * unit, gui_pick(gui, 80, 54)), 3 * unit);
    draw_slots(gui, slots, entry);
    run_keys(gui, rest, entry);
    if (button_run(gui, rect_cut_left(&buttons, buttons.w * 0.36F, gui->page.gap),
                   (Button){.label = N_("Erase"), .icon = "left", .pad_key = KEY_PAD_X})) {
        erase(entry);
    }
    const bool is_empty = entry->initials.chars[0] == '\0';
    if (!button_run(gui, buttons,
                    (Button){.label = N_("Done"), .icon = "tick", .is_main = true, .is_dimmed = is_empty})) {
        return;
    }
    if (is_empty) {
        gui_set_focus(gui, KEYPAD_FIRST_KEY);
        gui->shows_focus = true;
    } else {
        const int place = arcade_close_run(app_arcade(stack->app), entry->initials);
        arcade_screen_open(stack);
        scores_screen_open(stack, place);
    }
}

static const ScreenType INITIALS = {.name = "initials", .state_size = sizeof(Entry), .run = run_initials};

void initials_screen_open(ScreenStack *stack) {
    const Initials last = arcade_ladder(app_arcade(stack->app))->last_initials;
    *(Entry *)screen_stack_open(stack, &INITIALS) = (Entry){last, true};
    if (stack->gui->device == DEVICE_GAMEPAD && last.chars[0] == '\0') {
        gui_set_focus(stack->gui, KEYPAD_FIRST_KEY);
    }
}
