/* The seven fights in a row, with the bosses announced. */
#include "base/translate.h"
#include "ui/board/ornament.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/gauntlet/run_page.h"

static const BossWords BOSSES[BOSS_RULE_COUNT] = {
    [BOSS_FEWEST] = {N_("Fewest Wins"), N_("The fewest discs win.")},
    [BOSS_TOLL] = {N_("Toll"), N_("The boss starts some discs ahead.")},
    [BOSS_ROOTED] = {N_("Roots"), N_("The boss has two discs that never turn.")},
    [BOSS_GILDED] = {N_("Hoard"), N_("The boss starts with gold that never turns.")},
    [BOSS_LANDLORD] = {N_("Throne"), N_("The boss starts in a corner.")},
    [BOSS_SIEGE] = {N_("Siege"), N_("The edges are lined with bombs.")},
};

BossWords track_describe_boss(BossRule boss) {
    return (BossWords){_(BOSSES[boss].name), _(BOSSES[boss].rule)};
}

static BossRule find_boss(const GauntletRun *run, int fight, int offer) {
    return fight_plan(run->seed, run->rank, fight, offer).board.boss;
}

static void tell_of_bosses(ScreenStack *stack, const GauntletRun *run) {
    Buffer text = {0};
    for (int fight = 1; fight <= FIGHT_COUNT; fight++) {
        if (find_boss(run, fight, 0) != BOSS_NONE) {
            const BossWords first = track_describe_boss(find_boss(run, fight, 0));
            const BossWords second = track_describe_boss(find_boss(run, fight, 1));
            /* Translators: a number; then twice a boss's name and the sentence that is its rule. */
            buffer_print(&text, _("Fight %d is your choice of these.\n%s: %s\n%s: %s\n\n"), fight, first.name,
                         first.rule, second.name, second.rule);
        }
    }
    buffer_append_text(&text, _("The last fight must be won. Each spare heart gives you a lead in it."));
    dialog_tell(stack, _("The bosses"), buffer_text(&text));
    buffer_release(&text);
}

static void draw_stop(Gui *gui, Point centre, float size, const GauntletRun *run, int fight) {
    const Theme *theme = gui->theme;
    const int fought = gauntlet_run_count_fought(run);
    const bool is_boss = find_boss(run, fight, 0) != BOSS_NONE;
    const bool is_next = fight == fought + 1 && !gauntlet_run_has_ended(run);
    const int margin = run->margins[fight - 1];
    const Colour past = margin > 0 ? theme->mint : margin < 0 ? theme->coral : theme->quiet_text;
    const Colour fill = fight <= fought ? past : is_next ? theme->gold : theme->panel;
    const Colour ink = fight <= fought || is_next ? theme->ink : is_boss ? theme->coral : theme->quiet_text;
    size *= is_boss ? 1 : 0.84F;
    if (is_next) {
        ornament_draw_glow(gui->list, centre, size, colour_fade(theme->gold, 0.6F));
    }
    ornament_draw_circle(gui->list, centre, size / 2, (BoxStyle){.fill = fill, .edge = ink, .edge_width = 2});
    if (fight <= fought) {
        draw_icon(gui->list, centre, size * 0.66F, margin > 0 ? "tick" : margin < 0 ? "cross" : "equals", ink);
    } else if (is_boss) {
        draw_icon(gui->list, centre, size * 0.68F, "crown", ink);
    } else {
        label_line(gui, rect_around(centre, size, size), text_format("%d", fight).chars,
                   label_style(FONT_BOLD, size * 0.5F, ink, ALIGN_CENTRE));
    }
}

static void announce_bosses(Gui *gui, Rect rect, const GauntletRun *run) {
    const TextStyle style = label_style(FONT_BOLD, gui_pick(gui, 15, 13), gui->theme->text, ALIGN_CENTRE);
    for (int fight = gauntlet_run_count_fought(run) + 1; fight <= FIGHT_COUNT; fight++) {
        if (find_boss(run, fight, 0) == BOSS_NONE) {
            continue;
        }
        const char *first = track_describe_boss(find_boss(run, fight, 0)).name;
        const char *second = track_describe_boss(find_boss(run, fight, 1)).name;
        if (!gui_is_wide(gui)) {
            /* Translators: the names of two bosses. */
            label_line(gui, rect, text_format(_("Next boss: %s or %s"), first, second).chars, style);
            return;
        }
        /* Translators: the names of two bosses. */
        label_line(gui, rect_inset(rect_cell(rect, FIGHT_COUNT, 1, 0, fight - 1), -24, 0),
                   text_format(_("%s or %s"), first, second).chars, style);
    }
}

void track_run(ScreenStack *stack, const GauntletRun *run, Rect rect) {
    Gui *gui = stack->gui;
    Rect row = rect;
    if (!gauntlet_run_has_ended(run)) {
        const Touch touch = gui_touch(gui, rect, N_("The bosses"), 0);
        if (touch.shows_focus) {
            panel_draw_focus(gui, rect, 8);
        }
        announce_bosses(gui, rect_cut_bottom(&row, gui_pick(gui, 22, 18), 0), run);
        if (touch.is_activated) {
            tell_of_bosses(stack, run);
        }
    }
    const Rect first = rect_cell(row, FIGHT_COUNT, 1, 0, 0);
    draw_line(gui->list, rect_centre(first), rect_centre(rect_cell(row, FIGHT_COUNT, 1, 0, FIGHT_COUNT - 1)),
              gui_pick(gui, 6, 4), gui->theme->is_flat ? gui->theme->quiet_text : gui->theme->ink);
    for (int fight = 1; fight <= FIGHT_COUNT; fight++) {
        draw_stop(gui, rect_centre(rect_cell(row, FIGHT_COUNT, 1, 0, fight - 1)), fminf(row.h, first.w - 4), run,
                  fight);
    }
}
