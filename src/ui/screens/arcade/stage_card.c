/* The picked stage: who waits there, on what terms, what its stars ask for, and the way in. */
#include "ui/screens/arcade/road.h"

#include "engine/level.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/arcade/arcade_screens.h"
#include "ui/screens/arcade/badges.h"

static const Ladder *find_ladder(const ScreenStack *stack) {
    return arcade_ladder(app_arcade(stack->app));
}

void stage_card_press(ScreenStack *stack, const Road *road) {
    const Ladder *ladder = find_ladder(stack);
    if (ladder_can_play(ladder, road->picked)) {
        arcade_play_stage(stack, road->picked);
    } else if (road->picked == ladder->run.stage) {
        finale_screen_open(stack);
    } else {
        gui_play(stack->gui, SOUND_ILLEGAL);
        notices_add(app_notices(stack->app), NOTICE_NEWS, "Beat %s to reach %s.", level_name(road->picked - 1),
                    level_name(road->picked));
    }
}

static void give_up(ScreenStack *stack, void *context) {
    (void)context;
    arcade_give_up(app_arcade(stack->app));
    finale_screen_open(stack);
}

static void ask_to_give_up(ScreenStack *stack) {
    dialog_ask(stack,
               &(Question){.title = "End this run?",
                           .text = "Your score is final, and the next run starts at stage 1. You keep your stars.",
                           .yes = "End run",
                           .no = "Not yet",
                           .on_yes = give_up});
}

static void run_buttons(ScreenStack *stack, const Road *road, Rect rect) {
    Gui *gui = stack->gui;
    const Ladder *ladder = find_ladder(stack);
    const bool is_run = road->picked == ladder->run.stage;
    const bool is_fallen = is_run && ladder->run.state == RUN_FALLEN;
    Button button = {.label = "Challenge", .name = "Challenge", .is_main = true};
    if (!ladder_can_play(ladder, road->picked)) {
        button.label = is_run ? "Finish the run" : "Locked";
        button.icon = is_run ? NULL : "lock";
        button.is_dimmed = !is_run;
    } else if (is_fallen) {
        button.label = "Try again";
        button.caption = "Uses a continue";
    } else if (ladder_has_begun(ladder, road->picked)) {
        button.label = "Resume";
    } else if (!is_run) {
        button.label = "Replay";
        button.caption = "For stars only";
    }
    const Rect aside = is_fallen ? rect_cut_left(&rect, rect.w * 0.34F, 6) : (Rect){0};
    if (button_run(gui, rect, button)) {
        stage_card_press(stack, road);
    }
    if (is_fallen && button_run(gui, aside, (Button){.label = "End run"})) {
        ask_to_give_up(stack);
    }
}

static ShortText describe_terms(const Opponent *opponent) {
    const ShortText clock = text_format(" · %s min", time_control_name(opponent->time).chars);
    const ShortText corners = text_format(" +%s", text_count(opponent->your_corners, "corner").chars);
    return text_format("Play %s%s%s", SIDE_TITLES[opponent->your_side], opponent->your_corners > 0 ? corners.chars : "",
                       opponent->time.minutes > 0 ? clock.chars : "");
}

static Colour find_band_colour(const Theme *theme, int stage) {
    const Colour colours[] = {theme->sky,   theme->lime,  theme->mint, theme->peach,
                              theme->coral, theme->lilac, theme->pink};
    return colours[(size_t)(stage - 1) % COUNT_OF(colours)];
}

/* Draws the band across the top of `card`, and cuts it off. */
static void cut_head(Gui *gui, Rect *card, const Opponent *opponent, float height) {
    const Theme *theme = gui->theme;
    const float padding = gui_pick(gui, 16, 8);
    const float slope = fminf(card->w * 0.075F, height - panel_radius(gui) - 2);
    const bool is_flat = gui->page.shape == SHAPE_PORTRAIT;
    const Colour colour = find_band_colour(theme, opponent->level);
    if (is_flat) {
        draw_box(gui->list, (Rect){card->x + 5, card->y + 5, card->w - 10, height - 5},
                 (BoxStyle){.fill = colour, .radius = 10});
    } else {
        panel_draw_band(gui, *card, height + slope * gui_pick(gui, 0.7F, 1.1F), colour);
        draw_box(gui->list, *card, (BoxStyle){.edge = theme->gold, .edge_width = 3, .radius = panel_radius(gui)});
    }
    Rect rest = rect_inset(rect_cut_top(card, height, is_flat ? 0 : slope * gui_pick(gui, 1.75F, 2)), padding, 0);
    rect_cut_top(&rest, is_flat ? 11 : padding * 0.8F, 0);
    const float face = fminf(rest.h - (is_flat ? 6 : 0), rest.w * 0.33F);
    panel_draw_portrait(gui, rect_centre(rect_cut_left(&rest, face, padding * 0.8F)), face,
                        panel_level_portrait(opponent->level).chars, theme->text);
    const TextStyle small =
        label_style(FONT_BOLD, gui_pick(gui, 15, 13), theme->ink, is_flat ? ALIGN_RIGHT : ALIGN_LEFT);
    const ShortText number = text_format("STAGE %d", opponent->level);
    const float line = gui_pick(gui, 20, 16);
    Rect terms = is_flat ? rect_inset(rect_cut_right(&rest, rest.w / 2, 0), 6, 8) : rect_cut_bottom(&rest, 2 * line, 0);
    label_line(gui, rect_cut_top(&terms, terms.h / 2, 0), opponent->home.name.chars, small);
    label_line(gui, terms, describe_terms(opponent).chars, small);
    label_line(gui, rect_cut_top(&rest, line - 2, 0), number.chars, label_style(FONT_BOLD, 13, theme->ink, ALIGN_LEFT));
    label_line(gui, rest, text_upper(level_name(opponent->level)).chars,
               label_style(FONT_HEADLINE, gui_pick(gui, 42, 27), theme->ink, ALIGN_LEFT));
}

static void draw_words(Gui *gui, Rect rect, const Opponent *opponent) {
    const ShortText greeting = text_format("“%s”", opponent->greeting.chars);
    const TextStyle loud = label_style(FONT_BOLD, gui_pick(gui, 17, 15), gui->theme->text, ALIGN_LEFT);
    const TextStyle quiet = label_style(FONT_MEDIUM, gui_pick(gui, 15, 13), gui->theme->quiet_text, ALIGN_LEFT);
    const float loud_height = label_paragraph_height(gui, rect.w, greeting.chars, loud);
    const float wanted = loud_height + 4 + label_paragraph_height(gui, rect.w, opponent->style.chars, quiet);
    rect = rect_around(rect_centre(rect), rect.w, fminf(wanted, rect.h));
    const Rect top = {rect.x, rect.y, rect.w, loud_height * rect.h / wanted};
    rect_cut_top(&rect, label_paragraph(gui, top, greeting.chars, loud), rect.h < wanted ? 0 : 4);
    label_paragraph(gui, rect, opponent->style.chars, quiet);
}

void stage_card_run(ScreenStack *stack, const Road *road, Rect rect) {
    Gui *gui = stack->gui;
    const Opponent *opponent = road->opponents[road->picked - 1];
    const bool is_flat = gui->page.shape == SHAPE_PORTRAIT;
    panel_draw(gui, rect, gui->theme->gold);
    cut_head(gui, &rect, opponent, is_flat ? 66 : gui_pick(gui, 118, 88));
    Rect rest = rect_inset(rect, gui_pick(gui, 20, 10), 0);
    rect_cut_bottom(&rest, gui_pick(gui, 18, 10), 0);
    run_buttons(stack, road, rect_cut_bottom(&rest, gui_pick(gui, 68, 54), gui_pick(gui, 10, 6)));
    const Rect goals = is_flat ? rect_inset(rect_cut_right(&rest, rest.w * 0.5F, 10), 0, 6)
                               : rect_cut_bottom(&rest, gui_pick(gui, 90, fminf(rest.h * 0.42F, 96)), 4);
    badges_draw_goals(gui, goals, opponent, find_ladder(stack)->stars[road->picked - 1], gui_pick(gui, 16, 14));
    draw_words(gui, rest, opponent);
}
