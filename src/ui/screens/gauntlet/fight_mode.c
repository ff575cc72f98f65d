/* A fight on the play screen: the hearts, the perks, and each move's arithmetic. */
#include "base/translate.h"
#include "ui/board/ornament.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/gauntlet/gauntlet_screens.h"
#include "ui/screens/gauntlet/perk_look.h"
#include "ui/screens/gauntlet/run_page.h"

/* The discs score first, then each perk that has fired, and then the total is banked. */
enum { FIRST_BEAT_MS = 120, BEAT_MS = 130, HOP_MS = 260, CLIMB_MS = 360, BIG_POINTS = 500 };

typedef struct Tally {
    HeldPerks held;
    FightScore score;
    int64_t scored_ms;
    ShortText cry;
} Tally;

/* The latest move's arithmetic, as far as it has been shown. */
typedef struct Shown {
    int points, times, score;
    bool is_lit[HELD_PERKS_MAX];
    float hops[HELD_PERKS_MAX]; /* from 0 up to 1 and back */
} Shown;

static const LiveFight *find_live(const ScreenStack *stack) {
    return gauntlet_live_fight(app_gauntlet(stack->app));
}

static Stakes find_stakes(ScreenStack *stack) {
    const LiveFight *live = find_live(stack);
    if (!live->counts) {
        return (Stakes){0};
    }
    const bool ends_run = live->run.hearts == 1 || live->run.fight == FIGHT_COUNT;
    return (Stakes){.has_panel = true,
                    .is_brisk = true,
                    .forbids_free_undo = true,
                    .resign_cost = ends_run
                                       ? _("That ends your run. If you only want a break, leave: the fight will wait.")
                                       : _("That costs a heart. If you only want a break, leave: the fight will wait."),
                    .after_game = live->is_settled ? TO_GAUNTLET_RUN : TO_NOWHERE};
}

static bool has_fired(const MoveScore *move, int slot) {
    return move->perk_points[slot] > 0 || move->perk_times[slot] > 0;
}

static int64_t find_beat_ms(const Gui *gui, const Tally *tally, int beat) {
    return tally->scored_ms + (int64_t)((float)(FIRST_BEAT_MS + beat * BEAT_MS) / gui->motion.speed);
}

static PopUp follow(ScreenStack *stack, void *state, const Change *move) {
    Tally *tally = state;
    const Game *game = screen_game(stack);
    if (!find_live(stack)->counts) {
        return (PopUp){0};
    }
    tally->held = gauntlet_run_find_perks(&find_live(stack)->run, gauntlet_perks(app_gauntlet(stack->app)));
    tally->score = fight_score_count(&game->record, game->played, &tally->held);
    if (move == NULL) {
        tally->scored_ms = INT32_MIN;
    }
    if (move == NULL || move->before.to_move != SIDE_BLACK) {
        return (PopUp){0};
    }
    const MoveScore *latest = &tally->score.latest;
    tally->scored_ms = stack->gui->now_ms;
    for (int slot = 0, beat = 1; slot < tally->held.count; slot++) {
        if (has_fired(latest, slot)) {
            gui_play_at(stack->gui, (Cue){SOUND_COUNT_UP, 3 * beat}, find_beat_ms(stack->gui, tally, beat));
            beat++;
        }
    }
    tally->cry = latest->times > 1 ? text_format("%d × %d", latest->points, latest->times) : text_short("");
    return (PopUp){latest->total, tally->cry.chars, latest->total >= BIG_POINTS};
}

static Shown find_shown(Gui *gui, const Tally *tally, int banked) {
    const MoveScore *latest = &tally->score.latest;
    Shown shown = {.points = latest->disc_points, .times = 1};
    int beat = 1;
    for (int slot = 0; slot < tally->held.count; slot++) {
        if (has_fired(latest, slot)) {
            const float hop = gui->motion.is_reduced ? 1 : gui_animate(gui, find_beat_ms(gui, tally, beat++), HOP_MS);
            shown.is_lit[slot] = hop > 0;
            shown.hops[slot] = 4 * hop * (1 - hop);
            shown.points += hop > 0 ? latest->perk_points[slot] : 0;
            shown.times += hop > 0 ? latest->perk_times[slot] : 0;
        }
    }
    const float climb = gui->motion.is_reduced ? 1 : gui_animate(gui, find_beat_ms(gui, tally, beat), CLIMB_MS);
    shown.score = banked + tally->score.total - (int)((float)latest->total * (1 - ease_in_steps(climb, 8)));
    return shown;
}

static void draw_factor(Gui *gui, Rect rect, int value, Colour colour) {
    draw_box(gui->list, rect, (BoxStyle){.fill = colour, .radius = 3, .slant = PANEL_SLANT});
    label_line(gui, rect_inset(rect, 3, 0), text_format("%d", value).chars,
               label_style(FONT_HEADLINE, fminf(rect.h * 0.72F, 34), gui->theme->ink, ALIGN_CENTRE));
}

static void draw_arithmetic(Gui *gui, Rect rect, const Shown *shown) {
    const float sign = fminf(rect.h * 0.8F, 28);
    draw_factor(gui, rect_cut_left(&rect, (rect.w - sign) * 0.58F, 0), shown->points, gui->theme->sky);
    label_line(gui, rect_cut_left(&rect, sign, 0), "×", label_style(FONT_BOLD, sign, gui->theme->text, ALIGN_CENTRE));
    draw_factor(gui, rect, shown->times, gui->theme->coral);
}

static void draw_token(Gui *gui, Rect rect, const Tally *tally, const Shown *shown, int slot) {
    const Perk *perk = slot < tally->held.count ? tally->held.perks[slot] : NULL;
    const float size = fminf(fminf(rect.w, rect.h), 44);
    const Point centre = rect_centre(rect_moved(rect, 0, -size * 0.3F * shown->hops[slot]));
    if (shown->is_lit[slot]) {
        ornament_draw_glow(gui->list, centre, size, colour_fade(perk_look_colour(gui->theme, perk), 0.8F));
        ornament_draw_circle(gui->list, centre, size / 2 + 1.5F, (BoxStyle){.fill = COLOUR_WHITE});
    }
    ornament_push_opacity(gui->list, shown->is_lit[slot] ? 1 : 0.6F);
    perk_look_draw_token(gui, centre, size, perk);
    draw_pop(gui->list);
}

static void draw_perk_row(Gui *gui, Rect rect, const Tally *tally, const Shown *shown, int slot) {
    draw_token(gui, rect_cut_left(&rect, 44, 8), tally, shown, slot);
    if (slot >= tally->held.count) {
        return;
    }
    const MoveScore *latest = &tally->score.latest;
    const bool multiplies = latest->perk_times[slot] > 0;
    const ShortText gain = text_format("+%d", multiplies ? latest->perk_times[slot] : latest->perk_points[slot]);
    const Rect aside = rect_cut_right(&rect, 62, 2);
    if (shown->is_lit[slot]) {
        label_line(gui, aside, gain.chars,
                   label_style(FONT_HEADLINE, 21, multiplies ? gui->theme->coral : gui->theme->sky, ALIGN_RIGHT));
    }
    label_line(gui, rect, _(tally->held.perks[slot]->name.chars),
               label_style(FONT_BOLD, 17, shown->is_lit[slot] ? gui->theme->text : gui->theme->quiet_text, ALIGN_LEFT));
}

/* A combo earns nothing by itself, so it shows only beside a perk that counts it. Otherwise a boss has the room. */
static void draw_combo_or_boss(Gui *gui, Rect rect, const GauntletRun *run, const Tally *tally) {
    for (int slot = 0; slot < tally->held.count && tally->score.latest.combo > 0; slot++) {
        if (tally->held.perks[slot]->measure == MEASURE_COMBO) {
            label_line(gui, rect, text_format(_("Combo %d"), tally->score.latest.combo).chars,
                       label_style(FONT_HEADLINE, gui_pick(gui, 20, 14), gui->theme->pink, ALIGN_CENTRE));
            return;
        }
    }
    const BossRule boss = gauntlet_run_plan(run, run->offer).board.boss;
    if (boss != BOSS_NONE) {
        label_line(gui, rect, track_describe_boss(boss).name,
                   label_style(FONT_HEADLINE, gui_pick(gui, 20, 14), gui->theme->coral, ALIGN_CENTRE));
    }
}

static void draw_score(Gui *gui, Rect rect, int score, Align align) {
    label_line(gui, rect, score_write(score).chars, label_style(FONT_HEADLINE, rect.h * 0.8F, gui->theme->gold, align));
}

/* A perk that is pointed at explains itself, in the place of this. */
static void draw_tall_head(Gui *gui, Rect rest, const GauntletRun *run, const Tally *tally, const Shown *shown) {
    Rect head = rect_cut_top(&rest, 26, 6);
    label_heading(gui, rect_cut_right(&head, 104, 4), text_format(_("Fight %d of %d"), run->fight, FIGHT_COUNT).chars,
                  ALIGN_RIGHT);
    perk_look_draw_hearts(gui, head, run->hearts);
    draw_score(gui, rect_cut_top(&rest, 56, 4), shown->score, ALIGN_CENTRE);
    draw_arithmetic(gui, rect_cut_top(&rest, 50, 4), shown);
    draw_combo_or_boss(gui, rest, run, tally);
}

static void draw_tall_panel(Gui *gui, Rect rest, const GauntletRun *run, const Tally *tally, const Shown *shown) {
    const Rect head = rect_cut_top(&rest, 176, 4);
    const Perk *pointed = NULL;
    for (int slot = 0; slot < HELD_PERKS_MAX; slot++) {
        const Rect row = rect_cell(rest, 1, HELD_PERKS_MAX, 0, slot);
        draw_perk_row(gui, rect_inset(row, 0, 2), tally, shown, slot);
        if (slot < tally->held.count && gui->has_pointer && rect_contains(row, gui->pointer)) {
            pointed = tally->held.perks[slot];
        }
    }
    if (pointed != NULL) {
        panel_draw_well(gui, head);
        perk_look_draw_face(gui, head, pointed);
    } else {
        draw_tall_head(gui, head, run, tally, shown);
    }
}

static void draw_panel(ScreenStack *stack, void *state, Rect rect, bool is_concluded) {
    (void)is_concluded;
    const Tally *tally = state;
    Gui *gui = stack->gui;
    const GauntletRun *run = &find_live(stack)->run;
    const Shown shown = find_shown(gui, tally, run->score);
    panel_draw(gui, rect, 0);
    if (gui_is_wide(gui)) {
        draw_tall_panel(gui, rect_inset(rect, 14, 16), run, tally, &shown);
        return;
    }
    Rect rest = rect_inset(rect, 9, rect.h / 14);
    const bool is_strip = rect.h < 100;
    Rect head = rect_cut_top(&rest, rest.h * (is_strip ? 0.46F : 0.3F), 2);
    perk_look_draw_hearts(gui, rect_cut_left(&head, fminf(head.w * 0.28F, head.w - 132), 2), run->hearts);
    draw_score(gui, rect_cut_right(&head, head.w * 0.38F, 2), shown.score, ALIGN_RIGHT);
    draw_combo_or_boss(gui, head, run, tally);
    const Rect tokens = is_strip ? rect_cut_left(&rest, rest.w * 0.48F, 8) : rect_cut_bottom(&rest, rest.h / 2, 4);
    for (int slot = 0; slot < HELD_PERKS_MAX; slot++) {
        draw_token(gui, rect_cell(tokens, HELD_PERKS_MAX, 1, 2, slot), tally, &shown, slot);
    }
    draw_arithmetic(gui, rest, &shown);
}

static const char *describe_rematch(ScreenStack *stack, const Game *game) {
    (void)stack;
    (void)game;
    return _("Not the Gauntlet");
}

const PlayMode FIGHT_MODE = {.menu_items = {{N_("Run and perks"), "heart", TO_GAUNTLET_RUN}},
                             .start_rematch = play_mode_start_free_rematch,
                             .describe_rematch = describe_rematch,
                             .find_stakes = find_stakes,
                             .state_size = sizeof(Tally),
                             .follow = follow,
                             .draw_panel = draw_panel};
