#include "ui/screens/arcade/play_overlay.h"

#include "arcade/remarks.h"
#include "base/clock.h"
#include "ui/board/decoration.h"
#include "ui/board/ornament.h"
#include "ui/kit/easing.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/arcade/arcade_screens.h"
#include "ui/screens/arcade/badges.h"

enum { SPEECH_MS = 4000, SPEECH_FADE_MS = 120, LANDING_MS = 160, POINTS_MS = 1200, RESULT_PAUSE_MS = 1400 };

static const StageGame *find_stage_game(const ScreenStack *stack) {
    return arcade_stage_game(app_arcade(stack->app));
}

static void speak(ScreenStack *stack, PlayOverlay *show, int64_t at_ms) {
    const Game *game = screen_game(stack);
    show->speaker = side_other(game_viewpoint(game));
    const Opponent *opponent = arcade_opponent(app_arcade(stack->app), game->terms.players[show->speaker].level);
    const char *line = opponent != NULL ? remarks_choose(opponent, game, show->speaker) : "";
    if (line[0] != '\0') {
        show->speech = text_short(line);
        show->speech_ms = at_ms;
    }
}

static void follow_change(ScreenStack *stack, PlayOverlay *show, const BoardMotion *motion, const Change *change) {
    const Game *game = screen_game(stack);
    const int64_t now_ms = stack->gui->now_ms;
    const Side yours = game_viewpoint(game);
    const bool is_new_move = change->kind == CHANGE_MOVE && show->seen_serial != 0;
    if (change->kind == CHANGE_UNDO) {
        show->speech = text_short("");
    } else if (!game_is_over(game) &&
               (is_new_move || (show->seen_serial == 0 && game->played == game->terms.dealt_moves))) {
        speak(stack, show, int64_max(board_motion_settled_ms(motion), now_ms));
    }
    show->gained = (Score){0};
    if (find_stage_game(stack)->stage == 0) {
        return;
    }
    show->score = score_game(game, yours);
    for (Feat feat = FEAT_WIN; feat < FEAT_COUNT; feat++) {
        show->score.total -= show->score.points[feat];
    }
    if (is_new_move) {
        show->gained = score_move(&game->record.variant, &change->before, game->record.moves[game->played - 1], yours);
        show->gained_ms = now_ms + LANDING_MS;
    }
}

void play_overlay_follow(ScreenStack *stack, PlayOverlay *show, const BoardMotion *motion, int64_t result_ms) {
    Gui *gui = stack->gui;
    const Change *change = session_last_change(app_session(stack->app));
    if (!game_is_solo(screen_game(stack))) {
        return;
    }
    if (result_ms != NEVER && !show->has_ended) {
        speak(stack, show, result_ms);
        show->is_result_due = find_stage_game(stack)->is_settled;
    }
    show->has_ended = result_ms != NEVER;
    if (change->serial != show->seen_serial) {
        follow_change(stack, show, motion, change);
        show->seen_serial = change->serial;
    }
    /* A player who has opened something already is not interrupted later. */
    show->is_result_due = show->is_result_due && show->has_ended && !gui->is_inert;
    if (show->is_result_due) {
        gui_wake_at(gui, result_ms + RESULT_PAUSE_MS);
        if (gui->now_ms >= result_ms + RESULT_PAUSE_MS) {
            show->is_result_due = false;
            result_dialog_open(stack);
        }
    }
}

static bool is_speaking(Gui *gui, const PlayOverlay *show) {
    if (show->speech.chars[0] == '\0' || gui->now_ms >= show->speech_ms + SPEECH_MS) {
        return false;
    }
    gui_wake_at(gui, show->speech_ms + (gui->now_ms < show->speech_ms ? 0 : SPEECH_MS));
    return gui->now_ms >= show->speech_ms;
}

/* Its tail points to the speaker's portrait: right on a wide page, left on a compact one, and otherwise down. */
static void draw_bubble(Gui *gui, const PlayOverlay *show, Rect rect) {
    const Theme *theme = gui->theme;
    const float y = rect_centre(rect).y;
    const float right = rect.x + rect.w;
    const float foot = rect.y + rect.h;
    const Point tails[][3] = {
        [SHAPE_WIDE] = {{right - 1, y - 8}, {right - 1, y + 8}, {right + 12, y + 10}},
        [SHAPE_COMPACT] = {{rect.x + 1, y - 7}, {rect.x + 1, y + 7}, {rect.x - 7, y}},
        [SHAPE_PORTRAIT] = {{rect.x + 20, foot - 1}, {rect.x + 36, foot - 1}, {rect.x + 28, foot + 9}}};
    ornament_push_opacity(gui->list, float_mix(0.3F, 1, gui_animate(gui, show->speech_ms, SPEECH_FADE_MS)));
    draw_box(gui->list, rect, (BoxStyle){.fill = theme->text, .radius = gui_pick(gui, 14, 10)});
    draw_polygon(gui->list, tails[gui->page.shape], 3, (BoxStyle){.fill = theme->text});
    label_paragraph_centred(gui, rect_inset(rect, 6, 2), show->speech.chars,
                            label_style(FONT_BOLD, gui_pick(gui, 16, 14), theme->ink, ALIGN_CENTRE));
    draw_pop(gui->list);
}

/* It climbs as the pop-up shows, and takes in what a win adds only once the result has told of that. */
static int find_shown_score(ScreenStack *stack, const PlayOverlay *show) {
    Gui *gui = stack->gui;
    if (show->has_ended && !show->is_result_due && find_stage_game(stack)->kind == ATTEMPT_RUN) {
        return arcade_ladder(app_arcade(stack->app))->run.score;
    }
    const bool climbs = show->gained.total > 0 && !gui->motion.is_reduced;
    const float left = climbs ? 1 - ease_in_steps(gui_animate(gui, show->gained_ms, POINTS_MS / 2), 10) : 0;
    return find_stage_game(stack)->banked + show->score.total - (int)((float)show->gained.total * left);
}

bool play_overlay_cover_name(ScreenStack *stack, const PlayOverlay *show, Rect rect, Side side) {
    Gui *gui = stack->gui;
    if (gui_is_wide(gui) || find_stage_game(stack)->stage == 0 || !game_is_played_here(screen_game(stack), side)) {
        return false;
    }
    if (gui->page.shape == SHAPE_PORTRAIT) {
        label_line(gui, rect_cut_bottom(&rect, rect.h * 0.42F, 0),
                   text_format("You · stage %d", find_stage_game(stack)->stage).chars,
                   label_style(FONT_BOLD, 13, gui->theme->quiet_text, ALIGN_LEFT));
    }
    /* With its unit, because the count of discs is just beside it. */
    label_line(gui, rect, text_format("%s pts", score_write(find_shown_score(stack, show)).chars).chars,
               label_style(FONT_HEADLINE, 17, gui->theme->gold, ALIGN_LEFT));
    return true;
}

void play_overlay_cut_panel(ScreenStack *stack, const PlayOverlay *show, Rect *column) {
    Gui *gui = stack->gui;
    Arcade *arcade = app_arcade(stack->app);
    const StageGame *stage_game = find_stage_game(stack);
    const Opponent *opponent =
        gui_is_wide(gui) && stage_game->stage > 0 ? arcade_opponent(arcade, stage_game->stage) : NULL;
    if (opponent == NULL) {
        return;
    }
    const Rect panel = rect_cut_top(column, 164, 20);
    panel_draw(gui, panel, 0);
    Rect rest = rect_inset(panel, 14, 12);
    Rect head = rect_inset(rect_cut_top(&rest, 22, 0), 4, 0);
    const bool is_run = stage_game->kind == ATTEMPT_RUN;
    if (is_run) {
        badges_draw_continues(gui, rect_cut_right(&head, 66, 4), arcade_ladder(arcade)->run.continues);
    }
    label_heading(gui, head, text_format("Stage %d%s", stage_game->stage, is_run ? "" : " · replay").chars, ALIGN_LEFT);
    badges_draw_points(gui, rect_cut_top(&rest, 50, 2), find_shown_score(stack, show), 40, ALIGN_CENTRE);
    badges_draw_goals(gui, rest, opponent, arcade_ladder(arcade)->stars[stage_game->stage - 1], 14);
}

void play_overlay_cut_speech(ScreenStack *stack, const PlayOverlay *show, Rect *headline, Rect *status) {
    Gui *gui = stack->gui;
    if (!is_speaking(gui, show)) {
        return;
    }
    if (gui_is_wide(gui)) {
        /* It reaches over the card's corner, and the headline gives up as much on each side, so that it stays put. */
        const float side = 160;
        draw_bubble(gui, show, (Rect){headline->x + headline->w - side, headline->y, side + 76, headline->h + 4});
        *headline = rect_inset(*headline, side + 8, 0);
    } else if (gui->page.shape == SHAPE_PORTRAIT) {
        draw_bubble(gui, show, rect_inset(rect_cut_left(headline, headline->w * 0.58F, 8), 0, -2));
    } else if (status != NULL && !show->has_ended) {
        Rect rest = rect_cut_bottom(status, 68, 4);
        panel_draw_portrait(gui, rect_centre(rect_cut_left(&rest, 34, 8)), 34,
                            panel_player_portrait(screen_game(stack), show->speaker).chars, gui->theme->text);
        draw_bubble(gui, show, rest);
    }
}

static const char *name_best_feat(const Score *gained, Goal goal) {
    static const char *const CRIES[FEAT_WIN][GOAL_COUNT] = {[FEAT_CORNER] = {"CORNER!", "CORNERED!"},
                                                            [FEAT_SAFE] = {"SAFE", "STUCK"},
                                                            [FEAT_PASS] = {"NO REPLY!", "FREE PASS!"},
                                                            [FEAT_LINES] = {"LINES", "LIGHT"}};
    Feat best = 0;
    for (Feat feat = 0; feat < FEAT_WIN; feat++) {
        best = gained->points[feat] > gained->points[best] ? feat : best;
    }
    return CRIES[best][goal];
}

/* It stays within the move's own square, and the board's count of a big capture goes above or below that. */
void play_overlay_draw_pop_up(ScreenStack *stack, const PlayOverlay *show, const BoardLayout *layout) {
    Gui *gui = stack->gui;
    const Game *game = screen_game(stack);
    if (show->gained.total == 0) {
        return;
    }
    const float progress = gui_animate(gui, show->gained_ms, POINTS_MS);
    const float size = float_clamp(layout->square_size, 52, 90) * (show->gained.total >= 300 ? 0.46F : 0.36F);
    Point at = board_layout_locate(layout, game->record.moves[game->played - 1]);
    at.x = float_clamp(at.x, layout->frame.x + 1.6F * size, layout->frame.x + layout->frame.w - 1.6F * size);
    at.y -= size * 0.2F;
    if (progress > 0) {
        decoration_draw_pop_up(gui->list, at, size, text_format("%d", show->gained.total).chars,
                               name_best_feat(&show->gained, game->record.variant.goal), gui->motion, progress);
    }
}
