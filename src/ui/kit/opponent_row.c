#include "ui/kit/opponent_row.h"

#include "base/translate.h"
#include "engine/level.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/kit/row.h"

static ShortText describe_level(int level, int suggested) {
    return text_format(level == suggested  ? _("%d · Your match")
                       : level < suggested ? _("%d · Easier")
                                           : _("%d · Harder"),
                       level);
}

int opponent_row_run(ScreenStack *stack, Rect rect, int level) {
    Gui *gui = stack->gui;
    const int suggested = statistics_suggest_level(arcade_statistics(app_arcade(stack->app)));
    const Theme *theme = gui->theme;
    Rect rest;
    const int step = row_run_arrows(gui, rect, N_("Opponent"), &rest);
    level = row_cycle(level, step, LEVEL_COUNT + 1);
    const bool is_friend = level == LEVEL_PERSON;
    rest = rect_around(rect_centre(rest), fminf(rest.w, 220), fminf(rest.h - 12, 64));
    panel_draw_portrait(gui, rect_centre(rect_cut_left(&rest, rest.h, 10)), rest.h - 2,
                        is_friend ? "friend" : panel_level_portrait(level).chars, theme->text);
    if (!is_friend) {
        panel_draw_pips(gui, rect_cut_bottom(&rest, rest.h / 6, 3), level, LEVEL_COUNT);
    }
    label_line(gui, rect_cut_top(&rest, rest.h * 0.56F, 0), is_friend ? _("A friend") : level_name(level),
               label_style(FONT_HEADLINE, gui_pick(gui, 22, 18), theme->text, ALIGN_LEFT));
    label_line(gui, rest, is_friend ? _("At this screen") : describe_level(level, suggested).chars,
               label_style(FONT_BOLD, 14, level == suggested ? theme->mint : theme->quiet_text, ALIGN_LEFT));
    return level;
}
