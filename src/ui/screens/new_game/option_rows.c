/* The options of a new game. */
#include "ui/screens/new_game/new_game.h"

#include "base/translate.h"
#include "engine/level.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/opponent_row.h"
#include "ui/kit/panel.h"
#include "ui/kit/row.h"

#include <stdlib.h>

const char *const OPENING_LABELS[OPENING_COUNT] = {N_("Crossed"), N_("Parallel"), N_("Free centre"), N_("Anywhere"),
                                                   N_("As drawn")};

static Rect place_row(Rect rect, int count, int index) {
    return rect_cell(rect, 1, count, OPTION_ROW_GAP, index);
}

int option_rows_run_named(Gui *gui, Rect rect, const char *label, const char *const *names, int count, int value) {
    return row_cycle(value, row_run_stepper(gui, rect, label, _(names[value])), count);
}

int option_rows_run_size(Gui *gui, Rect rect, const char *label, int size) {
    return int_clamp(size + row_run_stepper(gui, rect, label, text_format("%d", size).chars), BOARD_MIN_SIZE,
                     BOARD_MAX_SIZE);
}

static void run_dimension(Gui *gui, const Variant *base, Rect rect, const char *label, int *size) {
    if (!variant_can_resize(base)) {
        row_draw_fact(gui, rect, label, text_format(_("%d, as drawn"), *size).chars);
    } else {
        *size = option_rows_run_size(gui, rect, label, *size);
    }
}

void option_rows_run_board(Gui *gui, NewGame *screen, Rect rect) {
    const Variant *base = &new_game_entry(screen)->variant;
    GameChoice *choice = &screen->choice;
    run_dimension(gui, base, place_row(rect, BOARD_ROW_COUNT, 0), N_("Width"), &choice->width);
    run_dimension(gui, base, place_row(rect, BOARD_ROW_COUNT, 1), N_("Height"), &choice->height);
    const int step =
        row_run_stepper(gui, place_row(rect, BOARD_ROW_COUNT, 2), N_("Opening"), _(OPENING_LABELS[choice->opening]));
    /* The variant's own opening is always allowed, so this ends. */
    do {
        choice->opening = row_cycle(choice->opening, step, OPENING_COUNT);
    } while (step != 0 && !new_game_allows_opening(base, (Opening)choice->opening));
}

void option_rows_run_terms(Gui *gui, GameChoice *choice, Rect rect) {
    static const char *const UNDO_LABELS[UNDO_POLICY_COUNT] = {N_("Before reply"), N_("Free"), N_("Off")};
    TimeControl *time = &choice->time;
    const ShortText clock =
        time->minutes == 0 ? text_short(_("Off")) : text_format(_("%s min"), time_control_name(*time).chars);
    const int step = row_run_stepper(gui, place_row(rect, TERMS_ROW_COUNT, 0), N_("Clock"), clock.chars);
    time->minutes = row_cycle(time->minutes, step, CLOCK_MAX_MINUTES + 1);
    choice->first = option_rows_run_named(gui, place_row(rect, TERMS_ROW_COUNT, 1), N_("Starts"), SIDE_TITLES,
                                          SIDE_COUNT, choice->first);
    choice->undo = option_rows_run_named(gui, place_row(rect, TERMS_ROW_COUNT, 2), N_("Undo"), UNDO_LABELS,
                                         UNDO_POLICY_COUNT, choice->undo);
}

static void run_increment(Gui *gui, Rect rect, TimeControl *time) {
    if (time->minutes == 0) {
        row_draw_fact(gui, rect, N_("Increment"), _("Needs a clock"));
        return;
    }
    const int seconds = time->increment_seconds;
    const int step = row_run_stepper(gui, rect, N_("Increment"),
                                     seconds == 0 ? _("None") : text_format(_("+%d s a move"), seconds).chars);
    time->increment_seconds = int_clamp(seconds + step * (seconds + step > 10 ? 5 : 1), 0, CLOCK_MAX_INCREMENT_SECONDS);
}

static void run_handicap(Gui *gui, Rect rect, const Variant *base, int *handicap) {
    if (!new_game_allows_handicap(base)) {
        row_draw_fact(gui, rect, N_("Handicap"), _("Needs a corner"));
        return;
    }
    const int corners = abs(*handicap);
    const ShortText label = text_format(*handicap > 0 ? PLURAL("Get %d corner", "Get %d corners", corners)
                                                      : PLURAL("Give %d corner", "Give %d corners", corners),
                                        corners);
    const int step = row_run_stepper(gui, rect, N_("Handicap"), corners == 0 ? _("None") : label.chars);
    *handicap = int_clamp(*handicap + step, -HANDICAP_MAX, HANDICAP_MAX);
}

static void run_series(Gui *gui, Rect rect, int *length) {
    const int step = row_run_stepper(gui, rect, N_("Series"),
                                     *length == 1 ? _("One game") : text_format(_("Best of %d"), *length).chars);
    *length = int_clamp(*length + 2 * step, 1, SERIES_MAX_LENGTH);
}

static void run_autoplay(Gui *gui, Rect rect, int *level) {
    const ShortText label =
        *level == LEVEL_PERSON ? text_short(_("Off")) : text_format("%s (%d)", level_name(*level), *level);
    *level = row_cycle(*level, row_run_stepper(gui, rect, N_("Play for me"), label.chars), LEVEL_COUNT + 1);
}

static void set_name(ScreenStack *stack, void *context, const char *text) {
    (void)stack;
    *(ShortText *)context = text_short(text);
}

static void run_name(ScreenStack *stack, Rect rect, const char *label, ShortText *name) {
    if (row_run_link(stack->gui, rect, label, name->chars[0] != '\0' ? name->chars : _("None"))) {
        dialog_ask_text(stack, &(TextQuestion){_(label), name->chars, N_("OK"), set_name, name});
    }
}

void option_rows_run_more(ScreenStack *stack, NewGame *screen, Rect rect) {
    GameChoice *choice = &screen->choice;
    Gui *gui = stack->gui;
    run_increment(gui, place_row(rect, MORE_ROW_COUNT, 0), &choice->time);
    run_handicap(gui, place_row(rect, MORE_ROW_COUNT, 1), &new_game_entry(screen)->variant, &choice->handicap);
    choice->has_dealt_opening ^=
        row_run_switch(gui, place_row(rect, MORE_ROW_COUNT, 2), N_("Random, even opening"), choice->has_dealt_opening);
    run_series(gui, place_row(rect, MORE_ROW_COUNT, 3), &choice->series_length);
    run_autoplay(gui, place_row(rect, MORE_ROW_COUNT, 4), &choice->your_level);
    run_name(stack, place_row(rect, MORE_ROW_COUNT, 5), N_("Your name"), &choice->your_name);
    run_name(stack, place_row(rect, MORE_ROW_COUNT, 6), N_("Friend’s name"), &choice->friend_name);
}

static void draw_colour(Gui *gui, Point centre, float size, int colour) {
    if (colour != CHOOSE_TOSS) {
        panel_draw_disc(gui, centre, size, (Side)colour);
        return;
    }
    draw_box(gui->list, rect_around(centre, size, size), (BoxStyle){.fill = gui->theme->board, .radius = size / 2});
    draw_turning_disc(gui->list, centre, size * 0.3F, SIDE_WHITE, 0.68F, -20);
}

void option_rows_run_players(ScreenStack *stack, GameChoice *choice, Rect opponent, Rect colour) {
    static const char *const LABELS[SIDE_CHOICE_COUNT] = {N_("Black"), N_("White"), N_("Toss")};
    Gui *gui = stack->gui;
    choice->opponent_level = opponent_row_run(stack, opponent, choice->opponent_level);
    for (int i = 0; i < SIDE_CHOICE_COUNT; i++) {
        const Rect tile = rect_cell(colour, SIDE_CHOICE_COUNT, 1, 8, i);
        if (button_run_choice(gui, tile, LABELS[i], i == choice->your_side)) {
            choice->your_side = i;
        }
        Rect rest = rect_inset(tile, 5, 6);
        label_line(gui, rect_cut_bottom(&rest, 20, 0), _(LABELS[i]),
                   label_style(FONT_BOLD, 14, gui->theme->text, ALIGN_CENTRE));
        draw_colour(gui, rect_centre(rest), fminf(rest.h - 2, 44), i);
    }
}
