/* A fight as a card: the opponent, the board, its rules and the reward. */
#include "base/translate.h"
#include "engine/level.h"
#include "ui/board/twist_look.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/gauntlet/perk_look.h"
#include "ui/screens/gauntlet/run_page.h"

enum { MOST_RULES = TWIST_COUNT + 1 };

static void draw_opponent(Gui *gui, Rect rect, const FightPlan *plan, Colour colour) {
    panel_draw_portrait(gui, rect_centre(rect_cut_left(&rect, rect.h, gui_pick(gui, 14, 8))), rect.h,
                        panel_level_portrait(plan->level).chars, colour);
    label_line(gui, rect_cut_right(&rect, gui_pick(gui, 100, 64), 4), text_format(_("Level %d"), plan->level).chars,
               label_style(FONT_BOLD, gui_pick(gui, 19, 14), colour, ALIGN_RIGHT));
    label_line(gui, rect, level_name(plan->level), label_headline(gui, gui_pick(gui, 34, 21), ALIGN_LEFT));
}

static void draw_reward(Gui *gui, Rect rect, const FightPlan *plan, int fight) {
    const ShortText points = score_write(plan->prize_points);
    /* Translators: %s is a number of points. */
    const ShortText reward = text_format(fight == FIGHT_COUNT ? _("Win %s points and the Gauntlet")
                                         : plan->wins_heart   ? _("Win %s points, a perk and a heart")
                                                              : _("Win %s points and a perk"),
                                         points.chars);
    Rect rest = panel_draw_plaque(gui, rect);
    if (plan->wins_heart) {
        draw_icon(gui->list, rect_centre(rect_cut_right(&rest, rest.h, 2)), rest.h * 0.9F, "heart", gui->theme->coral);
    }
    label_line(gui, rest, reward.chars, label_style(FONT_BOLD, gui_pick(gui, 21, 14), gui->theme->gold, ALIGN_CENTRE));
}

/* Without room for its sentence, a rule has only its name. */
static void draw_rule(Gui *gui, Rect rect, TwistLook look, Colour colour) {
    const TextStyle style = label_style(FONT_MEDIUM, gui_pick(gui, 17, 13), gui->theme->text, ALIGN_LEFT);
    const float head_height = fminf(gui_pick(gui, 32, 20), rect.h);
    const Rect below = {rect.x, rect.y, rect.w, rect.h - head_height};
    const char *sentence = below.h > 16 ? label_choose_fitting(gui, below, look.sentence.chars, "", style) : "";
    const float wanted = sentence[0] != '\0' ? label_paragraph_height(gui, rect.w, sentence, style) + 2 : 0;
    Rect rest = rect_around(rect_centre(rect), rect.w, fminf(head_height + wanted, rect.h));
    Rect head = rect_cut_top(&rest, head_height, 0);
    draw_icon(gui->list, rect_centre(rect_cut_left(&head, head.h, 5)), head.h * 0.9F, look.icon, colour);
    label_line(gui, head, look.name, label_style(FONT_BOLD, gui_pick(gui, 21, 15), colour, ALIGN_LEFT));
    if (sentence[0] != '\0') {
        label_paragraph(gui, rest, sentence, style);
    }
}

static void draw_rules(Gui *gui, Rect rect, const FightPlan *plan, int komi) {
    TwistLook looks[MOST_RULES];
    Colour colours[MOST_RULES];
    int count = 0;
    if (plan->board.boss != BOSS_NONE) {
        const BossWords words = track_describe_boss(plan->board.boss);
        looks[count] = (TwistLook){"crown", words.name, text_short(words.rule)};
        if (plan->board.boss == BOSS_TOLL && komi != 0) {
            looks[count].sentence = twist_look_find(TWIST_KOMI, komi).sentence;
            komi = 0;
        }
        colours[count++] = gui->theme->coral;
    }
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (twist == TWIST_KOMI ? komi != 0 : plan->board.twists[twist]) {
            looks[count] = twist_look_find(twist, komi);
            colours[count++] = twist_look_colour(gui->theme, twist);
        }
    }
    /* A twist's name is soon familiar, so where room is short a boss keeps enough for its sentence. */
    const float least = fminf(gui_pick(gui, 80, 58), rect.h - (float)(count - 1) * gui_pick(gui, 32, 20));
    for (int i = 0; i < count; i++) {
        const float share = rect.h / (float)(count - i);
        const bool is_boss = i == 0 && plan->board.boss != BOSS_NONE;
        draw_rule(gui, rect_cut_top(&rect, is_boss ? fmaxf(share, least) : share, 0), looks[i], colours[i]);
    }
}

static void draw_board_picture(Gui *gui, Rect rect, const Variant *board) {
    if (board == NULL) {
        panel_draw_well(gui, rect);
        draw_icon(gui->list, rect_centre(rect), rect.w / 4, "clock", gui->theme->quiet_text);
        return;
    }
    const Position start = position_start(board);
    board_view_draw_thumbnail(gui->list, rect, board, &start, 0);
}

static void draw_offer(Gui *gui, Rect rect, const GauntletRun *run, int offer, const Variant *board, Touch touch) {
    const FightPlan plan = gauntlet_run_plan(run, offer);
    const Colour colour = offer == 0 ? gui->theme->sky : gui->theme->coral;
    Rect rest =
        rect_inset(perk_look_draw_blank_card(gui, rect, colour, touch), gui_pick(gui, 22, 10), gui_pick(gui, 16, 8));
    draw_opponent(gui, rect_cut_top(&rest, gui_pick(gui, 60, float_clamp(rest.h / 5, 30, 48)), gui_pick(gui, 12, 4)),
                  &plan, colour);
    draw_reward(gui, rect_cut_bottom(&rest, gui_pick(gui, 38, 24), gui_pick(gui, 12, 5)), &plan, run->fight);
    draw_board_picture(gui, rect_cut_left(&rest, fminf(rest.h * 1.15F, rest.w * 0.48F), gui_pick(gui, 20, 8)), board);
    draw_rules(gui, rest, &plan, board != NULL ? board->komi : 0);
}

void offers_run_choice(ScreenStack *stack, const RunPage *page, Rect rect) {
    static const char *const NAMES[OFFER_COUNT] = {N_("First fight"), N_("Second fight")};
    Gui *gui = stack->gui;
    const bool is_stacked = gui->page.shape == SHAPE_PORTRAIT;
    for (int offer = 0; offer < OFFER_COUNT; offer++) {
        const Rect cell =
            rect_cell(rect, is_stacked ? 1 : OFFER_COUNT, is_stacked ? OFFER_COUNT : 1, gui_pick(gui, 24, 10), offer);
        const FightPlan plan = gauntlet_run_plan(&page->run, offer);
        const Variant *board = gauntlet_find_board(app_gauntlet(stack->app), &plan);
        const Touch touch = gui_touch(gui, cell, NAMES[offer], offer == 0 ? WIDGET_MAIN : 0);
        run_page_push_deal(gui, page, offer);
        draw_offer(gui, cell, &page->run, offer, board, touch);
        draw_pop(gui->list);
        if (touch.is_activated && board != NULL && run_page_is_dealt(gui, page)) {
            GauntletRun next = page->run;
            gauntlet_run_choose(&next, page->perks, offer, board);
            run_page_step(stack, page, &next);
        }
    }
}

void offers_run_resume(ScreenStack *stack, const RunPage *page, Rect rect) {
    Gui *gui = stack->gui;
    rect = rect_around(rect_centre(rect), fminf(rect.w, gui_pick(gui, 900, 620)), fminf(rect.h, 420));
    const Rect button = rect.w > rect.h * 1.8F
                            ? rect_around(rect_centre(rect_cut_right(&rect, gui_pick(gui, 260, 190), 16)),
                                          gui_pick(gui, 260, 190), gui_pick(gui, 80, 60))
                            : rect_cut_bottom(&rect, 56, 12);
    draw_offer(gui, rect, &page->run, page->run.offer, &page->run.board, (Touch){0});
    if (button_run(gui, button, (Button){.label = N_("Resume"), .icon = "play", .is_main = true})) {
        run_screen_resume(stack, page->kind);
    }
}
