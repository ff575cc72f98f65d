#include "ui/kit/dialog.h"
#include "ui/screens.h"

static void ask_to_discard(Stage *stage, const Error *cause, void (*go_ahead)(Stage *stage, void *context)) {
    const LongText text = text_format_long("Your unfinished game could not be kept. %s", cause->message);
    dialog_ask(stage, &(Question){.title = "Discard this game?",
                                  .text = text.chars,
                                  .yes = "Discard",
                                  .no = "Keep playing",
                                  .on_yes = go_ahead});
}

static void replace_game(Stage *stage, void *context) {
    (void)context;
    app_replace_game(stage->app, stage->gui->now_ms);
    play_screen_open(stage);
}

static void quit_at_once(Stage *stage, void *context) {
    (void)context;
    stage->should_quit = true;
}

void shortcuts_quit(Stage *stage) {
    LongText path;
    Error error;
    session_set_paused(app_session(stage->app), true, stage->gui->now_ms);
    stage->should_quit = app_put_game_away(stage->app, &path, &error);
    if (!stage->should_quit) {
        ask_to_discard(stage, &error, quit_at_once);
    }
}

static void toggle_full_screen(App *app) {
    const bool is_full_screen = !app_settings(app)->is_full_screen;
    app_edit_settings(app)->is_full_screen = is_full_screen;
    app_commit_settings(app);
}

static void run_app_keys(Stage *stage) {
    Gui *gui = stage->gui;
    if (gui_take_event(gui, EVENT_QUIT) || gui_take_shortcut(gui, 'q')) {
        shortcuts_quit(stage);
    } else if (gui_take_key(gui, KEY_FULL_SCREEN)) {
        toggle_full_screen(stage->app);
    } else if (gui_take_shortcut(gui, 'm')) {
        app_set_muted(stage->app, !app_is_muted(stage->app));
        notices_add(app_notices(stage->app), NOTICE_NEWS, "Sound is %s.", app_is_muted(stage->app) ? "off" : "on");
    }
}

static void run_game_keys(Stage *stage) {
    Gui *gui = stage->gui;
    if (gui_take_shortcut(gui, 's')) {
        save_dialog_open(stage);
    } else if (gui_take_shortcut(gui, 'c')) {
        (gui->event.shift ? clipboard_copy_current_position : clipboard_copy_current_game)(stage);
    }
}

void shortcuts_run(Stage *stage) {
    Gui *gui = stage->gui;
    run_app_keys(stage);
    if (gui_take_key(gui, KEY_ESCAPE)) {
        stage_close(stage);
    } else if (gui_take_key(gui, KEY_HELP)) {
        help_dialog_open(stage);
    } else if (gui_take_shortcut(gui, 'n')) {
        new_game_screen_open(stage);
    } else if (gui_take_shortcut(gui, 'o')) {
        saves_screen_open(stage);
    } else if (gui_take_event(gui, EVENT_DROP)) {
        import_open_file(stage, gui->event.text);
    } else if (gui_take_event(gui, EVENT_PASTE)) {
        import_paste(stage, gui->event.text);
    } else if (session_phase(app_session(stage->app)) != PHASE_NO_GAME) {
        run_game_keys(stage);
    }
    Error refusal;
    if (app_take_refusal(stage->app, &refusal)) {
        ask_to_discard(stage, &refusal, replace_game);
    }
}
