#include "ui/screens/play/rematch.h"

#include "ui/screens/arcade/arcade_screens.h"

const char *rematch_describe(ScreenStack *stack, const Game *game) {
    const Arcade *arcade = app_arcade(stack->app);
    if (!arcade_offers_rematch(arcade, game)) {
        return arcade_stage_of(game) > 0 ? "Not the arcade" : NULL;
    }
    const Run run = arcade_ladder(arcade)->run;
    if (arcade_stage_of(game) != run.stage) {
        return "For stars";
    }
    return run.state == RUN_FALLEN ? "Uses a continue" : "The stage again";
}

void rematch_start(ScreenStack *stack, const Game *game) {
    App *app = stack->app;
    if (arcade_offers_rematch(app_arcade(app), game)) {
        arcade_play_stage(stack, arcade_stage_of(game));
        return;
    }
    arcade_tell_of_leaving(app_arcade(app), game);
    const Game next = new_game_make_next(game, app_next_seed(app));
    app_start_game(app, &next, stack->gui->now_ms);
    navigate(stack, (Route){.to = TO_PLAY});
}
