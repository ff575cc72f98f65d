/* One function for each option of a new game. */
#include "ui/screens/new_game/new_game.h"

#include "engine/level.h"
#include "ui/kit/dialog.h"
#include "ui/kit/row.h"

#include <stdlib.h>

const char *const OPENING_LABELS[OPENING_COUNT] = {"Crossed", "Parallel", "Free centre", "Anywhere", "As drawn"};

static void run_dimension(Gui *gui, const NewGame *screen, Rect rect, const char *label, int *size) {
    if (new_game_entry(screen)->variant.has_rows) {
        row_draw_fact(gui, rect, label, text_format("%d, as drawn", *size).chars);
        return;
    }
    const int step = row_run_stepper(gui, rect, label, text_format("%d", *size).chars);
    *size = int_clamp(*size + step, BOARD_MIN_SIZE, BOARD_MAX_SIZE);
}

static void run_width(ScreenStack *stack, NewGame *screen, Rect rect) {
    run_dimension(stack->gui, screen, rect, "Width", &screen->choice.width);
}

static void run_height(ScreenStack *stack, NewGame *screen, Rect rect) {
    run_dimension(stack->gui, screen, rect, "Height", &screen->choice.height);
}

static void run_opening(ScreenStack *stack, NewGame *screen, Rect rect) {
    int *opening = &screen->choice.opening;
    const int step = row_run_stepper(stack->gui, rect, "Opening", OPENING_LABELS[*opening]);
    if (step == 0) {
        return;
    }
    /* The variant's own opening is always allowed, so this ends. */
    do {
        *opening = row_cycle(*opening, step, OPENING_COUNT);
    } while (!new_game_allows_opening(&new_game_entry(screen)->variant, (Opening)*opening));
}

static void run_clock(ScreenStack *stack, NewGame *screen, Rect rect) {
    TimeControl *time = &screen->choice.time;
    const ShortText label =
        time->minutes == 0 ? text_short("Off") : text_format("%s min", time_control_name(*time).chars);
    time->minutes =
        row_cycle(time->minutes, row_run_stepper(stack->gui, rect, "Clock", label.chars), CLOCK_MAX_MINUTES + 1);
}

static void run_increment(ScreenStack *stack, NewGame *screen, Rect rect) {
    TimeControl *time = &screen->choice.time;
    if (time->minutes == 0) {
        row_draw_fact(stack->gui, rect, "Increment", "Needs a clock");
        return;
    }
    const int seconds = time->increment_seconds;
    const int step = row_run_stepper(stack->gui, rect, "Increment",
                                     seconds == 0 ? "None" : text_format("+%d s a move", seconds).chars);
    time->increment_seconds = int_clamp(seconds + step * (seconds + step > 10 ? 5 : 1), 0, CLOCK_MAX_INCREMENT_SECONDS);
}

static void run_first(ScreenStack *stack, NewGame *screen, Rect rect) {
    int *first = &screen->choice.first;
    *first = row_cycle(*first, row_run_stepper(stack->gui, rect, "Starts", SIDE_TITLES[*first]), SIDE_COUNT);
}

static void run_undo(ScreenStack *stack, NewGame *screen, Rect rect) {
    static const char *const LABELS[UNDO_POLICY_COUNT] = {"Before reply", "Free", "Off"};
    int *undo = &screen->choice.undo;
    *undo = row_cycle(*undo, row_run_stepper(stack->gui, rect, "Undo", LABELS[*undo]), UNDO_POLICY_COUNT);
}

static void run_handicap(ScreenStack *stack, NewGame *screen, Rect rect) {
    int *handicap = &screen->choice.handicap;
    const ShortText corners = text_count(abs(*handicap), "corner");
    const ShortText label =
        *handicap == 0 ? text_short("None") : text_format("%s %s", *handicap > 0 ? "Get" : "Give", corners.chars);
    *handicap =
        int_clamp(*handicap + row_run_stepper(stack->gui, rect, "Handicap", label.chars), -HANDICAP_MAX, HANDICAP_MAX);
}

static void run_dealt(ScreenStack *stack, NewGame *screen, Rect rect) {
    bool *is_dealt = &screen->choice.has_dealt_opening;
    *is_dealt = *is_dealt != row_run_switch(stack->gui, rect, "Random, even opening", *is_dealt);
}

static void run_series(ScreenStack *stack, NewGame *screen, Rect rect) {
    int *length = &screen->choice.series_length;
    const int step = row_run_stepper(stack->gui, rect, "Series",
                                     *length == 1 ? "One game" : text_format("Best of %d", *length).chars);
    *length = int_clamp(*length + 2 * step, 1, SERIES_MAX_LENGTH);
}

static void run_autoplay(ScreenStack *stack, NewGame *screen, Rect rect) {
    int *level = &screen->choice.your_level;
    const ShortText label =
        *level == LEVEL_PERSON ? text_short("Off") : text_format("%s (%d)", level_name(*level), *level);
    *level = row_cycle(*level, row_run_stepper(stack->gui, rect, "Play for me", label.chars), LEVEL_COUNT + 1);
}

static void set_name(ScreenStack *stack, void *context, const char *text) {
    (void)stack;
    *(ShortText *)context = text_short(text);
}

static void run_name(ScreenStack *stack, Rect rect, const char *label, ShortText *name) {
    if (row_run_link(stack->gui, rect, label, name->chars[0] != '\0' ? name->chars : "None")) {
        dialog_ask_text(
            stack,
            &(TextQuestion){
                .title = label, .suggestion = name->chars, .accept = "OK", .on_text = set_name, .context = name});
    }
}

static void run_your_name(ScreenStack *stack, NewGame *screen, Rect rect) {
    run_name(stack, rect, "Your name", &screen->choice.your_name);
}

static void run_friend_name(ScreenStack *stack, NewGame *screen, Rect rect) {
    run_name(stack, rect, "Friend’s name", &screen->choice.friend_name);
}

void option_rows_run(ScreenStack *stack, NewGame *screen, Rect rect, OptionRow first, OptionRow end) {
    static void (*const RUNNERS[OPTION_ROW_COUNT])(ScreenStack * stack, NewGame * screen,
                                                   Rect rect) = {[OPTION_ROW_WIDTH] = run_width,
                                                                 [OPTION_ROW_HEIGHT] = run_height,
                                                                 [OPTION_ROW_OPENING] = run_opening,
                                                                 [OPTION_ROW_CLOCK] = run_clock,
                                                                 [OPTION_ROW_FIRST] = run_first,
                                                                 [OPTION_ROW_UNDO] = run_undo,
                                                                 [OPTION_ROW_INCREMENT] = run_increment,
                                                                 [OPTION_ROW_HANDICAP] = run_handicap,
                                                                 [OPTION_ROW_DEALT] = run_dealt,
                                                                 [OPTION_ROW_SERIES] = run_series,
                                                                 [OPTION_ROW_AUTOPLAY] = run_autoplay,
                                                                 [OPTION_ROW_YOUR_NAME] = run_your_name,
                                                                 [OPTION_ROW_FRIEND_NAME] = run_friend_name};
    for (OptionRow row = first; row < end; row++) {
        RUNNERS[row](stack, screen, rect_cell(rect, 1, (int)(end - first), OPTION_ROW_GAP, (int)(row - first)));
    }
}
