/* The end of a run: how it went, what it has unlocked, and a few lines to share. */
#include "base/clock.h"
#include "base/date.h"
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/gauntlet/gauntlet_screens.h"
#include "ui/screens/gauntlet/perk_look.h"
#include "ui/screens/gauntlet/run_page.h"

enum { CONFETTI_VOLLEYS = 3 };

static ShortText tell_of_hints(int hints) {
    return hints > 0 ? text_format(PLURAL("%d hint.", "%d hints.", hints), hints) : text_short(_("No hints."));
}

static ShortText name_run(const KeptRun *kept, RunKind kind) {
    /* Translators: %s is a date, or the name of a rank. */
    return text_format(_("Outflank Gauntlet, %s"),
                       kind == RUN_DAILY ? date_of_day(kept->day).chars : gauntlet_name_rank(kept->run.rank));
}

/* It names no board, boss or perk, since everyone has the same ones today. */
static void share(ScreenStack *stack, const KeptRun *kept, RunKind kind) {
    const GauntletRun *run = &kept->run;
    const ShortText points = score_write(run->score);
    Buffer text = {0};
    buffer_print(&text, "%s\n", name_run(kept, kind).chars);
    for (int i = 0; i < FIGHT_COUNT; i++) {
        const int margin = run->margins[i];
        buffer_append_text(&text, i >= run->fight ? "⬜" : margin > 0 ? "🟩" : margin < 0 ? "🟥" : "🟨");
    }
    /* Translators: %s is a number of points. */
    const ShortText result = run->phase == GAUNTLET_CLEARED
                                 ? text_format(_("Cleared, with %s points."), points.chars)
                                 : text_format(_("Fell in fight %d, with %s points."), run->fight, points.chars);
    buffer_print(&text, "\n%s\n%s", result.chars, tell_of_hints(run->hints_used).chars);
    screen_stack_share_result(stack, buffer_text(&text));
    buffer_release(&text);
}

/* The renown at which the next perk or disc style comes, or 0 if all have. */
static int find_next_unlock(const PerkList *perks, int renown) {
    int next = INT32_MAX;
    for (const Perk *perk = perks->perks; perk < perks->perks + perks->count; perk++) {
        next = perk->unlock > renown ? int_min(next, perk->unlock) : next;
    }
    for (int style = 0; style < DISC_STYLE_COUNT; style++) {
        next = DISC_STYLE_RENOWN[style] > renown ? int_min(next, DISC_STYLE_RENOWN[style]) : next;
    }
    return next < INT32_MAX ? next : 0;
}

static void draw_new_perks(Gui *gui, Rect rect, const Perk *const *perks, int count) {
    const bool has_names = rect.w / (float)count >= 104;
    for (int i = 0; i < count; i++) {
        Rect cell = rect_cell(rect, count, 1, 2, i);
        cell = rect_around(rect_centre(cell), cell.w, fminf(cell.h, 96));
        if (has_names) {
            label_line(gui, rect_cut_bottom(&cell, 22, 2), _(perks[i]->name.chars),
                       label_style(FONT_BOLD, gui_pick(gui, 18, 15), gui->theme->text, ALIGN_CENTRE));
        }
        perk_look_draw_token(gui, rect_centre(cell), fminf(cell.w, cell.h), perks[i]);
    }
}

static void draw_news_line(Gui *gui, Rect *rest, ShortText text, Colour colour) {
    label_line(gui, rect_cut_top(rest, gui_pick(gui, 28, 23), 0), text.chars,
               label_style(FONT_BOLD, gui_pick(gui, 21, 16), colour, ALIGN_CENTRE));
}

static void draw_unlocks(ScreenStack *stack, const RunPage *page, const KeptRun *kept, Rect rest) {
    Gui *gui = stack->gui;
    const Unlocks now = app_find_unlocks(stack->app);
    const Perk *fresh[PERK_LIST_MAX];
    int count = 0;
    for (const Perk *perk = page->perks->perks; perk < page->perks->perks + page->perks->count; perk++) {
        if (perk->unlock > kept->renown_before && perk->unlock <= now.renown) {
            fresh[count++] = perk;
        }
    }
    rest = rect_around(rect_centre(rest), rest.w, fminf(rest.h, count > 0 ? 210 : gui_pick(gui, 84, 69)));
    draw_news_line(gui, &rest, text_format(_("Your renown is now %d."), now.renown), gui->theme->text);
    if (now.top_rank > kept->top_rank_before) {
        draw_news_line(gui, &rest, text_format(_("New rank: %s!"), gauntlet_name_rank(now.top_rank)), gui->theme->mint);
    }
    int style = DISC_STYLE_COUNT - 1;
    while (DISC_STYLE_RENOWN[style] > now.renown) {
        style--;
    }
    const int next = find_next_unlock(page->perks, now.renown);
    if (DISC_STYLE_RENOWN[style] > kept->renown_before) {
        draw_news_line(gui, &rest, text_format(_("New discs: %s!"), gauntlet_name_disc_style(style)), gui->theme->mint);
    } else if (count == 0 && next > 0) {
        draw_news_line(gui, &rest, text_format(_("Something new comes at %d."), next), gui->theme->quiet_text);
    }
    if (count > 0) {
        draw_news_line(gui, &rest, text_format(PLURAL("%d new perk!", "%d new perks!", count), count),
                       gui->theme->mint);
        draw_new_perks(gui, rect_inset(rest, 0, 3), fresh, count);
    }
}

static void draw_summary(ScreenStack *stack, const RunPage *page, const KeptRun *kept, Rect rect) {
    Gui *gui = stack->gui;
    const GauntletRun *run = &kept->run;
    const float unit = rect.h / 100;
    const TextStyle quiet = label_style(FONT_BOLD, gui_pick(gui, 19, 14), gui->theme->quiet_text, ALIGN_CENTRE);
    const bool is_cleared = run->phase == GAUNTLET_CLEARED;
    label_line(gui, rect_cut_top(&rect, 26 * unit, 0), is_cleared ? _("CLEARED!") : _("RUN OVER"),
               is_cleared ? label_banner(gui, 20 * unit) : label_headline(gui, 20 * unit, ALIGN_CENTRE));
    label_line(gui, rect_cut_top(&rect, 9 * unit, 3 * unit), name_run(kept, page->kind).chars, quiet);
    track_run(stack, run, rect_cut_top(&rect, 17 * unit, 5 * unit));
    Rect score = panel_draw_plaque(gui, rect_inset(rect_cut_top(&rect, 20 * unit, 4 * unit), 8, 0));
    label_heading(gui, rect_cut_left(&score, score.w * 0.42F, 0),
                  run->score > kept->best_before && kept->best_before > 0 ? _("Best score yet") : _("Final score"),
                  ALIGN_LEFT);
    label_line(gui, score, score_write(run->score).chars,
               label_style(FONT_HEADLINE, 14 * unit, gui->theme->gold, ALIGN_RIGHT));
    const HeldPerks held = gauntlet_run_find_perks(run, page->perks);
    rect = rect_inset(rect, 12, 0);
    for (int i = 0; i < held.count; i++) {
        perk_look_draw_token(gui, rect_centre(rect_cut_left(&rect, rect.h, 4)), rect.h, held.perks[i]);
    }
    label_line(gui, rect, tell_of_hints(run->hints_used).chars,
               label_style(FONT_BOLD, quiet.size, quiet.colour, held.count > 0 ? ALIGN_RIGHT : ALIGN_CENTRE));
}

static void run_buttons(ScreenStack *stack, const RunPage *page, const KeptRun *kept, Rect rect) {
    Gui *gui = stack->gui;
    const Button copy = {.label = N_("Share result"), .icon = "copy", .fill = gui->theme->mint, .pad_key = KEY_PAD_Y};
    if (button_run(gui, rect_cell(rect, 2, 1, gui->page.gap, 0), copy)) {
        share(stack, kept, page->kind);
    }
    const bool has_new_day = page->kind == RUN_DAILY && clock_local_day() > kept->day;
    const Button again = {.label = has_new_day ? N_("Today’s run") : N_("New run"), .is_main = true};
    if (button_run(gui, rect_cell(rect, 2, 1, gui->page.gap, 1), again) && run_page_is_dealt(gui, page)) {
        (has_new_day ? gauntlet_open_daily : gauntlet_screen_open)(stack);
    }
}

void run_end_run(ScreenStack *stack, const RunPage *page) {
    Gui *gui = stack->gui;
    const KeptRun *kept = gauntlet_kept(app_gauntlet(stack->app), page->kind);
    const Rect room = screen_run_header(stack, _("Gauntlet"), "", 0, NULL);
    const bool is_abreast = gui->page.shape == SHAPE_COMPACT;
    Rect rest = rect_around(rect_centre(room), fminf(room.w, is_abreast ? 800 : gui_pick(gui, 640, 480)),
                            fminf(room.h, is_abreast ? 320 : 660));
    draw_summary(stack, page, kept,
                 is_abreast ? rect_cut_left(&rest, rest.w * 0.48F, 14)
                            : rect_cut_top(&rest, fminf(rest.h * 0.5F, rest.w * 0.8F), 18));
    const Rect buttons = rect_cut_bottom(&rest, gui_pick(gui, 68, 54), gui->page.gap * 1.5F);
    panel_draw(gui, rest, 0);
    draw_unlocks(stack, page, kept, rect_inset(rest, 12, 8));
    run_buttons(stack, page, kept, buttons);
    for (int64_t volley = 0; page->run.phase == GAUNTLET_CLEARED && volley < CONFETTI_VOLLEYS; volley++) {
        panel_draw_confetti(gui, gui->page.window, page->opened_ms + volley * CONFETTI_MS);
    }
}
