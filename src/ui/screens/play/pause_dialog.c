/* The menu over a game, which pauses it. */
#include "ui/screens/play/play.h"

#include "session/describe.h"
#include "ui/kit/dialog.h"

static void resign(ScreenStack *stack, void *context) {
    (void)context;
    session_resign(app_session(stack->app), stack->gui->now_ms);
    screen_stack_close(stack);
}

static void ask_to_resign(ScreenStack *stack) {
    const Game *game = screen_game(stack);
    const Side mover = game->position.to_move;
    const Side winner = game_is_played_here(game, mover) ? side_other(mover) : mover;
    const StageGame *stage_game = arcade_stage_game(app_arcade(stack->app));
    const char *cost =
        stage_game->stage > 0 && stage_game->kind == ATTEMPT_RUN
            ? " It is a lost stage, like any other. If you only want a break, leave: the stage will wait."
            : "";
    const ShortText text = text_format("The game ends now, and %s wins.%s", describe_player(game, winner).chars, cost);
    dialog_ask(stack,
               &(Question){.title = "Resign?", .text = text.chars, .yes = "Resign", .no = "Play on", .on_yes = resign});
}

static bool is_arcade_game(const Game *game) {
    return game->terms.mode.kind == MODE_ARCADE;
}

static bool is_free_game(const Game *game) {
    return !is_arcade_game(game);
}

static bool can_resign(const Game *game) {
    return !game_is_over(game) && !game_is_watched(game);
}

typedef struct MenuItem {
    const char *label, *icon;
    Destination to;
    void (*run)(ScreenStack *stack);   /* instead */
    bool (*applies)(const Game *game); /* NULL for always */
} MenuItem;

static const MenuItem ITEMS[] = {
    {"Save game", "save", TO_SAVE, NULL, NULL},
    {"Moves, export", "copy", TO_NOWHERE, moves_dialog_open, NULL},
    {"Coach", "hint", TO_COACH_SETTINGS, NULL, NULL},
    {"Review", "chart", TO_REVIEW, NULL, NULL},
    {"Settings", "gear", TO_SETTINGS, NULL, NULL},
    {"Resign", "flag", TO_NOWHERE, ask_to_resign, can_resign},
    {"New game", "variants", TO_NEW_GAME, NULL, is_free_game},
    {"Arcade", "cup", TO_ARCADE, NULL, is_arcade_game},
    {"Title screen", "home", TO_TITLE, NULL, NULL},
};

static void run_pause(ScreenStack *stack, void *state) {
    (void)state;
    Gui *gui = stack->gui;
    const Game *game = screen_game(stack);
    const MenuItem *shown[COUNT_OF(ITEMS)] = {0};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++) {
        if (ITEMS[i].applies == NULL || ITEMS[i].applies(game)) {
            shown[count++] = &ITEMS[i];
        }
    }
    const int rows = (count + 1) / 2;
    const float gap = gui_pick(gui, 12, 8);
    const float main_height = gui->page.row_height * 1.2F;
    Rect rest = dialog_draw_frame(gui, game_is_over(game) ? "Menu" : "Paused", gui_pick(gui, 500, 400),
                                  main_height + (float)rows * (gui->page.row_height + gap));
    const Button resume = {
        .label = game_is_over(game) ? "Back to the board" : "Resume", .icon = "play", .is_main = true};
    if (button_run(gui, rect_cut_top(&rest, main_height, gap), resume)) {
        screen_stack_close(stack);
    }
    for (int i = 0; i < count; i++) {
        const bool is_alone = i == count - 1 && i % 2 == 0;
        const Rect cell = is_alone ? rect_cell(rest, 1, rows, gap, rows - 1) : rect_cell(rest, 2, rows, gap, i);
        if (button_run(gui, cell, (Button){.label = shown[i]->label, .icon = shown[i]->icon})) {
            navigate(stack, (Route){.to = shown[i]->to});
            if (shown[i]->run != NULL) {
                shown[i]->run(stack);
            }
        }
    }
}

static const ScreenType PAUSE = {.name = "pause", .run = run_pause, .is_dialog = true};

void pause_dialog_open(ScreenStack *stack) {
    screen_stack_open(stack, &PAUSE);
}
