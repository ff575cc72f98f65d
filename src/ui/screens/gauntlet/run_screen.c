/* A run between its fights: the hearts, the points, the track and the perks, around whatever is to be chosen now. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/gauntlet/gauntlet_screens.h"
#include "ui/screens/gauntlet/perk_look.h"
#include "ui/screens/gauntlet/run_page.h"

enum { GUARD_MS = 250, DEAL_MS = 220, DEAL_STEP_MS = 70, CLIMB_MS = 700 };

bool run_page_is_dealt(const Gui *gui, const RunPage *page) {
    return gui->now_ms >= page->dealt_ms + GUARD_MS;
}

void run_page_push_deal(Gui *gui, const RunPage *page, int index) {
    const float progress =
        gui->motion.is_reduced ? 1 : gui_animate(gui, page->dealt_ms + (int64_t)index * DEAL_STEP_MS, DEAL_MS);
    draw_push_fade(gui->list, progress, (Point){0, 40 * (1 - ease_out_back(progress))});
}

void run_page_step(ScreenStack *stack, const RunPage *page, const GauntletRun *next) {
    stack->gui->needs_pass = true;
    if (gauntlet_step(app_gauntlet(stack->app), page->kind, next) && next->phase == GAUNTLET_FIGHTING) {
        run_screen_resume(stack, page->kind);
    }
}

static bool has_just_fought(ScreenStack *stack, const RunPage *page) {
    const LiveFight *live = gauntlet_live_fight(app_gauntlet(stack->app));
    return live->counts && live->is_settled && live->kind == page->kind && live->run.seed == page->run.seed;
}

static void draw_standing(Gui *gui, const RunPage *page, Rect rect) {
    const GauntletRun *run = &page->run;
    const float left = gui->motion.is_reduced ? 0 : 1 - ease_in_steps(gui_animate(gui, page->opened_ms, CLIMB_MS), 12);
    const int to_come = (int)((float)(run->score - page->score_before) * left);
    perk_look_draw_hearts(gui, rect_inset(rect_cut_left(&rect, rect.w * 0.22F, 4), 0, rect.h / 8), run->hearts);
    const char *const labels[] = {_("To spend"), _("Score")};
    const int fought = gauntlet_run_count_fought(run);
    const bool was_paid = fought > 0 && run->margins[fought - 1] >= 0;
    const int points[] = {int_max(run->purse - (was_paid ? to_come : 0), 0), run->score - to_come};
    for (int i = 0; i < 2; i++) {
        Rect plaque = panel_draw_plaque(gui, rect_cell(rect, 2, 1, 6, i));
        label_line(gui, plaque.w < 170 ? rect_cut_top(&plaque, 17, 0) : rect_cut_left(&plaque, 76, 2), labels[i],
                   label_style(FONT_BOLD, gui_pick(gui, 15, 12), gui->theme->quiet_text, ALIGN_LEFT));
        label_line(gui, plaque, score_write(points[i]).chars,
                   label_style(FONT_HEADLINE, gui_pick(gui, 30, 19), i == 0 ? gui->theme->text : gui->theme->gold,
                               ALIGN_RIGHT));
    }
}

static ShortText tell_news(const RunPage *page) {
    const GauntletRun *run = &page->run;
    const int fought = gauntlet_run_count_fought(run);
    const int margin = fought > 0 ? run->margins[fought - 1] : 0;
    const int lead = (run->hearts - 1) * KOMI_PER_SPARE_HEART;
    if (run->fight == 0) {
        return text_short(_("Pick a perk to start with."));
    }
    if (run->phase == GAUNTLET_PICKING) {
        const int earned = run->score - page->score_before;
        /* Translators: a margin, and a number of points. */
        return earned > 0 ? text_format(_("You won by %d, and earned %s points! Pick a perk."), margin,
                                        score_write(earned).chars)
                          : text_format(_("You won by %d! Pick a perk."), margin);
    }
    if (run->phase == GAUNTLET_FIGHTING) {
        return text_short(_("Your fight is waiting, just as you left it."));
    }
    if (run->fight == FIGHT_COUNT) {
        return lead > 0 ? text_format(PLURAL("You must win. Spare hearts put you %d disc ahead.",
                                             "You must win. Spare hearts put you %d discs ahead.", lead),
                                      lead)
                        : text_short(_("You must win this one, on your last heart."));
    }
    if (fought == 0 || margin > 0) {
        return text_short(_("Choose your fight."));
    }
    if (margin == 0) {
        return text_short(_("A draw costs nothing. Choose your next fight."));
    }
    GauntletRun mended = *run;
    return text_short(gauntlet_run_buy_heart(&mended) ? _("That cost you a heart. You can buy another.")
                                                      : _("That cost you a heart. Losses pay nothing."));
}

static void run_held_perk(ScreenStack *stack, Rect rect, const Perk *perk) {
    Gui *gui = stack->gui;
    const Touch touch = perk != NULL ? gui_touch(gui, rect, perk->name.chars, 0) : (Touch){0};
    panel_draw_well(gui, rect);
    if (perk != NULL && gui_is_wide(gui) && gui->page.smallest_text <= 13) {
        perk_look_draw_face(gui, rect, perk);
    } else {
        perk_look_draw_token(gui, rect_centre(rect), fminf(fminf(rect.w, rect.h) - 8, 64), perk);
    }
    if (touch.shows_focus) {
        panel_draw_focus(gui, rect, 10);
    }
    if (touch.is_activated) {
        dialog_tell(stack, _(perk->name.chars), _(perk->text.chars));
    }
}

static void run_heart_shop(ScreenStack *stack, const RunPage *page, Rect rect) {
    GauntletRun next = page->run;
    const bool can_buy = gauntlet_run_buy_heart(&next);
    const ShortText price = score_write(gauntlet_run_price_heart(&page->run));
    const Button button = {.label = N_("Buy a heart"),
                           .caption = price.chars,
                           .fill = stack->gui->theme->coral,
                           .icon = rect.w >= 150 ? "heart" : NULL,
                           .is_dimmed = !can_buy,
                           .pad_key = KEY_PAD_Y};
    if (!button_run(stack->gui, rect, button)) {
        return;
    }
    if (can_buy) {
        run_page_step(stack, page, &next);
        gui_play(stack->gui, SOUND_CORNER);
    } else {
        notices_add(app_notices(stack->app), NOTICE_NEWS, "%s",
                    page->run.hearts == MOST_HEARTS ? _("You cannot hold more hearts.")
                                                    : _("You have too few points to spend."));
    }
}

static void run_belongings(ScreenStack *stack, const RunPage *page, Rect rect) {
    const Gui *gui = stack->gui;
    const float gap = gui_pick(gui, 12, 4);
    if (page->run.phase != GAUNTLET_FIGHTING) {
        run_heart_shop(stack, page, rect_cut_right(&rect, gui_pick(gui, 150, 104), gap + 2));
    }
    const HeldPerks held = gauntlet_run_find_perks(&page->run, page->perks);
    for (int i = 0; i < HELD_PERKS_MAX; i++) {
        run_held_perk(stack, rect_cell(rect, HELD_PERKS_MAX, 1, gap, i), i < held.count ? held.perks[i] : NULL);
    }
}

static void run_review(ScreenStack *stack, const RunPage *page, Rect *head) {
    const Button button = {.label = "", .name = N_("Review"), .icon = "chart", .key = 'v'};
    if (has_just_fought(stack, page) &&
        button_run(stack->gui, rect_cut_right(head, gui_pick(stack->gui, 60, LEAST_TARGET), stack->gui->page.gap),
                   button)) {
        navigate(stack, (Route){.to = TO_REVIEW});
    }
}

/* Returns the room for what is to be chosen. */
static Rect run_frame(ScreenStack *stack, const RunPage *page) {
    Gui *gui = stack->gui;
    const Shape shape = gui->page.shape;
    Rect head;
    Rect rest = screen_cut_header(gui, &head);
    run_review(stack, page, &head);
    draw_standing(gui, page,
                  shape == SHAPE_PORTRAIT ? rect_cut_top(&rest, 40, 6)
                                          : rect_cut_right(&head, gui_pick(gui, 600, 320), 8));
    const int fight = int_min(gauntlet_run_count_fought(&page->run) + 1, FIGHT_COUNT);
    const ShortText title = text_format(_("Fight %d of %d"), fight, FIGHT_COUNT);
    const bool has_won = page->run.phase == GAUNTLET_PICKING && page->run.fight > 0;
    if (button_run_header(gui, head, has_won ? _("Victory!") : title.chars,
                          page->kind == RUN_DAILY ? _("Daily run") : gauntlet_name_rank(page->run.rank))) {
        screen_stack_close(stack);
    }
    Rect foot = rect_cut_bottom(&rest, gui_pick(gui, 104, 48), gui_pick(gui, 20, 9));
    const Rect track = screen_is_low(gui)
                           ? rect_cut_left(&foot, fminf(foot.w / 2, foot.w - 316), 8)
                           : rect_inset(rect_cut_top(&rest, gui_pick(gui, 68, 48), 2), gui_pick(gui, 90, 0), 0);
    track_run(stack, &page->run, track);
    run_belongings(stack, page, foot);
    rest.y -= screen_is_low(gui) ? 6 : 0;
    rest.h += screen_is_low(gui) ? 6 : 0;
    label_paragraph_centred(
        gui, rect_cut_top(&rest, gui_pick(gui, 42, shape == SHAPE_PORTRAIT ? 36 : 22), gui_pick(gui, 8, 3)),
        tell_news(page).chars, label_style(FONT_BOLD, gui_pick(gui, 23, 16), gui->theme->gold, ALIGN_CENTRE));
    return rest;
}

static void follow_run(Gui *gui, RunPage *page, const GauntletRun *run) {
    const GauntletRun *seen = &page->run;
    if (run->phase != seen->phase || run->rerolls != seen->rerolls || run->pieces_placed != seen->pieces_placed) {
        page->dealt_ms = gui->now_ms;
        page->field = (Playfield){0};
        gui_set_focus(gui, NULL);
    }
    page->run = *run;
}

static void run_screen(ScreenStack *stack, void *state) {
    RunPage *page = state;
    follow_run(stack->gui, page, &gauntlet_kept(app_gauntlet(stack->app), page->kind)->run);
    switch ((GauntletPhase)page->run.phase) {
    case GAUNTLET_CHOOSING:
        offers_run_choice(stack, page, run_frame(stack, page));
        break;
    case GAUNTLET_PLACING:
        placing_run(stack, page);
        break;
    case GAUNTLET_FIGHTING:
        offers_run_resume(stack, page, run_frame(stack, page));
        break;
    case GAUNTLET_PICKING:
        picking_run(stack, page, run_frame(stack, page));
        break;
    case GAUNTLET_FALLEN:
    case GAUNTLET_CLEARED:
    case GAUNTLET_PHASE_COUNT:
        run_end_run(stack, page);
        break;
    }
}

static const ScreenType RUN = {.name = "gauntlet run", .state_size = sizeof(RunPage), .run = run_screen};

void run_screen_open(ScreenStack *stack, RunKind kind) {
    Gauntlet *gauntlet = app_gauntlet(stack->app);
    const PerkList *perks = gauntlet_perks(gauntlet);
    if (perks == NULL) {
        return;
    }
    if (kind == RUN_OWN) {
        gauntlet_screen_open(stack);
    } else {
        gauntlet_refresh(gauntlet);
        screen_stack_go_home(stack);
    }
    const int64_t now_ms = stack->gui->now_ms;
    RunPage *page = screen_stack_open(stack, &RUN);
    *page = (RunPage){.kind = kind,
                      .perks = perks,
                      .run = gauntlet_kept(gauntlet, kind)->run,
                      .dealt_ms = now_ms,
                      .opened_ms = now_ms};
    page->score_before = has_just_fought(stack, page) ? gauntlet_live_fight(gauntlet)->run.score : page->run.score;
}

void run_screen_resume(ScreenStack *stack, RunKind kind) {
    if (app_start_fight(stack->app, kind, stack->gui->now_ms)) {
        navigate(stack, (Route){.to = TO_PLAY});
    } else {
        run_screen_open(stack, kind);
    }
}

void gauntlet_open_live_run(ScreenStack *stack) {
    const LiveFight *live = gauntlet_live_fight(app_gauntlet(stack->app));
    if (live->counts) {
        run_screen_open(stack, live->kind);
    } else {
        gauntlet_screen_open(stack);
    }
}
