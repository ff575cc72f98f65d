#include "ui/screens/new_game/seats.h"

#include "engine/level.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/kit/row.h"

static ShortText describe_level(int level, int suggested) {
    return text_format("%d · %s", level, level == suggested ? "Your match" : level < suggested ? "Easier" : "Harder");
}

int seats_run_opponent(ScreenStack *stack, Rect rect, int level) {
    Gui *gui = stack->gui;
    const int suggested = statistics_suggest_level(arcade_statistics(app_arcade(stack->app)));
    const Theme *theme = gui->theme;
    Rect rest;
    const int step = row_run_arrows(gui, rect, "Opponent", &rest);
    level = row_cycle(level, step, LEVEL_COUNT + 1);
    const bool is_friend = level == LEVEL_PERSON;
    rest = rect_around(rect_centre(rest), fminf(rest.w, 220), fminf(rest.h - 12, 64));
    panel_draw_portrait(gui, rect_centre(rect_cut_left(&rest, rest.h, 10)), rest.h - 2,
                        is_friend ? "friend" : panel_level_portrait(level).chars, theme->text);
    if (!is_friend) {
        panel_draw_pips(gui, rect_cut_bottom(&rest, rest.h / 6, 3), level, LEVEL_COUNT);
    }
    label_line(gui, rect_cut_top(&rest, rest.h * 0.56F, 0), is_friend ? "A friend" : level_name(level),
               label_style(FONT_HEADLINE, gui_pick(gui, 22, 18), theme->text, ALIGN_LEFT));
    label_line(gui, rest, is_friend ? "At this screen" : describe_level(level, suggested).chars,
               label_style(FONT_BOLD, 14, level == suggested ? theme->mint : theme->quiet_text, ALIGN_LEFT));
    return level;
}

static void draw_seat(Gui *gui, Point centre, float size, SideChoice seat) {
    if (seat != CHOOSE_TOSS) {
        panel_draw_disc(gui, centre, size, (Side)seat);
        return;
    }
    draw_box(gui->list, rect_around(centre, size, size), (BoxStyle){.fill = gui->theme->board, .radius = size / 2});
    draw_turning_disc(gui->list, centre, size * 0.3F, SIDE_WHITE, 0.68F, -20);
}

SideChoice seats_run_colour(Gui *gui, Rect rect, SideChoice chosen) {
    static const char *const LABELS[SIDE_CHOICE_COUNT] = {"Black", "White", "Toss"};
    for (SideChoice seat = 0; seat < SIDE_CHOICE_COUNT; seat++) {
        const Rect tile = rect_cell(rect, SIDE_CHOICE_COUNT, 1, 8, (int)seat);
        chosen = button_run_choice(gui, tile, LABELS[seat], seat == chosen) ? seat : chosen;
        Rect rest = rect_inset(tile, 5, 6);
        label_line(gui, rect_cut_bottom(&rest, 20, 0), LABELS[seat],
                   label_style(FONT_BOLD, 14, gui->theme->text, ALIGN_CENTRE));
        draw_seat(gui, rect_centre(rest), fminf(rest.h - 2, 44), seat);
    }
    return chosen;
}
