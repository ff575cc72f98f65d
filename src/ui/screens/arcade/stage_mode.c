/* A stage on the play screen: its score, its hearts and its goals, and the way to its result. */
#include "base/translate.h"
#include "ui/kit/easing.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/arcade/arcade_screens.h"
#include "ui/screens/arcade/badges.h"

enum { CLIMB_DELAY_MS = 160, CLIMB_MS = 600, BIG_POINTS = 300 };

typedef struct Tally {
    int points; /* of the stage so far, without what a win adds */
    int gained; /* by the latest move */
    int64_t gained_ms;
} Tally;

static const StageGame *find_stage_game(const ScreenStack *stack) {
    return arcade_stage_game(app_arcade(stack->app));
}

static Stakes find_stakes(ScreenStack *stack) {
    const StageGame *stage_game = find_stage_game(stack);
    if (stage_game->stage == 0) {
        return (Stakes){0};
    }
    const char *cost = _("It is a lost stage, like any other. If you only want a break, leave: the stage will wait.");
    return (Stakes){.has_panel = true,
                    .forbids_free_undo = true,
                    .resign_cost = stage_game->kind == ATTEMPT_RUN ? cost : NULL,
                    .after_game = stage_game->is_settled ? TO_STAGE_RESULT : TO_NOWHERE};
}

static const char *name_best_feat(const Score *gained, Goal goal) {
    static const char *const CRIES[FEAT_WIN][GOAL_COUNT] = {[FEAT_CORNER] = {N_("CORNER!"), N_("CORNERED!")},
                                                            [FEAT_SAFE] = {N_("SAFE"), N_("STUCK")},
                                                            [FEAT_PASS] = {N_("NO REPLY!"), N_("FREE PASS!")},
                                                            [FEAT_LINES] = {N_("LINES"), N_("LIGHT")}};
    Feat best = 0;
    for (Feat feat = 0; feat < FEAT_WIN; feat++) {
        best = gained->points[feat] > gained->points[best] ? feat : best;
    }
    return _(CRIES[best][goal]);
}

static PopUp follow(ScreenStack *stack, void *state, const Change *move) {
    Tally *tally = state;
    const Game *game = screen_game(stack);
    const Side yours = game_viewpoint(game);
    const Score score = score_game(game, yours);
    *tally = (Tally){.gained_ms = stack->gui->now_ms + CLIMB_DELAY_MS};
    for (Feat feat = 0; feat < FEAT_WIN; feat++) {
        tally->points += score.points[feat];
    }
    if (move == NULL || find_stage_game(stack)->stage == 0) {
        return (PopUp){0};
    }
    const Score gained = score_move(&game->record.variant, &move->before, game->record.moves[game->played - 1], yours);
    tally->gained = gained.total;
    if (score.counts[FEAT_WIPE_OUT] > 0) {
        gui_play_at(stack->gui, (Cue){.sound = SOUND_WIPE_OUT}, tally->gained_ms);
        return (PopUp){score.points[FEAT_WIPE_OUT], _("WIPE-OUT!"), true};
    }
    return (PopUp){gained.total, name_best_feat(&gained, game->record.variant.goal), gained.total >= BIG_POINTS};
}

/* It climbs as the pop-up shows, and takes in what a win adds only once the result has told of that. */
static int find_shown_score(ScreenStack *stack, const Tally *tally, bool is_concluded) {
    Gui *gui = stack->gui;
    if (is_concluded && find_stage_game(stack)->kind == ATTEMPT_RUN) {
        return arcade_ladder(app_arcade(stack->app))->run.score;
    }
    const bool climbs = tally->gained > 0 && !gui->motion.is_reduced;
    const float left = climbs ? 1 - ease_in_steps(gui_animate(gui, tally->gained_ms, CLIMB_MS), 10) : 0;
    return find_stage_game(stack)->banked + tally->points - (int)((float)tally->gained * left);
}

/* The hearts go beside the stage's number, or under it where that is too narrow. A replay has none at stake. */
static void draw_standing(ScreenStack *stack, Rect rest, int score) {
    Gui *gui = stack->gui;
    const StageGame *stage_game = find_stage_game(stack);
    const bool is_narrow = rest.w < 120;
    Rect head = rect_inset(rect_cut_top(&rest, gui_pick(gui, 22, rest.h * (is_narrow ? 0.64F : 0.42F)), 0),
                           gui_pick(gui, 9, 0), 0);
    const Rect hearts =
        is_narrow ? rect_cut_bottom(&head, head.h / 2, 0) : rect_cut_right(&head, gui_pick(gui, 66, 56), 4);
    label_heading(gui, head, text_format(_("Stage %d"), stage_game->stage).chars,
                  is_narrow ? ALIGN_CENTRE : ALIGN_LEFT);
    if (stage_game->kind == ATTEMPT_RUN) {
        badges_draw_continues(gui, hearts, arcade_ladder(app_arcade(stack->app))->run.continues);
    } else {
        label_heading(gui, hearts, _("Replay"), is_narrow ? ALIGN_CENTRE : ALIGN_RIGHT);
    }
    badges_draw_points(gui, rest, score, gui_pick(gui, 40, 24), ALIGN_CENTRE);
}

static void draw_panel(ScreenStack *stack, void *state, Rect rect, bool is_concluded) {
    Gui *gui = stack->gui;
    Arcade *arcade = app_arcade(stack->app);
    const int stage = find_stage_game(stack)->stage;
    const Opponent *opponent = arcade_opponent(arcade, stage);
    panel_draw(gui, rect, 0);
    Rect rest = rect_inset(rect, rect.w < 300 && rect.h < 100 ? 7 : 9, gui_pick(gui, 12, rect.h / 16));
    const Rect goals = rect.h < 100 ? rect_cut_right(&rest, fmaxf(rest.w * 0.56F, 190), rest.w < 300 ? 4 : 14)
                                    : rect_cut_bottom(&rest, gui_pick(gui, rest.h - 74, rest.h * 0.54F), 2);
    draw_standing(stack, rest, find_shown_score(stack, state, is_concluded));
    if (opponent != NULL) {
        const Opponent met = opponent_in_game(opponent, screen_game(stack));
        badges_draw_goals(gui, goals, &met, arcade_ladder(arcade)->stars[stage - 1], gui_pick(gui, 14, 13));
    }
}

static const char *describe_rematch(ScreenStack *stack, const Game *game) {
    const Arcade *arcade = app_arcade(stack->app);
    const Run run = arcade_ladder(arcade)->run;
    if (!arcade_offers_rematch(arcade, game)) {
        return _("Not the arcade");
    }
    if (arcade_stage_of(game) != run.stage) {
        return _("For stars");
    }
    return run.state == RUN_FALLEN ? _("Uses a continue") : _("The stage again");
}

static void start_rematch(ScreenStack *stack, const Game *game) {
    Arcade *arcade = app_arcade(stack->app);
    if (arcade_offers_rematch(arcade, game)) {
        arcade_play_stage(stack, arcade_stage_of(game));
        return;
    }
    arcade_tell_of_leaving(arcade, game);
    play_mode_start_free_rematch(stack, game);
}

const PlayMode STAGE_MODE = {.menu_items = {{N_("Arcade"), "cup", TO_ARCADE}},
                             .start_rematch = start_rematch,
                             .describe_rematch = describe_rematch,
                             .find_stakes = find_stakes,
                             .state_size = sizeof(Tally),
                             .follow = follow,
                             .draw_panel = draw_panel};
