#include "ui/kit/dialog.h"
#include "ui/screens.h"

static void ask_to_discard(ScreenStack *stack, const Error *cause,
                           void (*go_ahead)(ScreenStack *stack, void *context)) {
    const LongText text = text_format_long("Your unfinished game could not be kept. %s", cause->message);
    dialog_ask(stack, &(Question){.title = "Discard this game?",
                                  .text = text.chars,
                                  .yes = "Discard",
                                  .no = "Keep playing",
                                  .on_yes = go_ahead});
}

static void replace_game(ScreenStack *stack, void *context) {
    (void)context;
    app_replace_game(stack->app, stack->gui->now_ms);
    play_screen_open(stack);
}

static void quit_at_once(ScreenStack *stack, void *context) {
    (void)context;
    stack->should_quit = true;
}

void shortcuts_quit(ScreenStack *stack) {
    LongText path;
    Error error;
    session_set_paused(app_session(stack->app), true, stack->gui->now_ms);
    stack->should_quit = app_put_game_away(stack->app, &path, &error);
    if (!stack->should_quit) {
        ask_to_discard(stack, &error, quit_at_once);
    }
}

static void toggle_full_screen(App *app) {
    const bool is_full_screen = !app_settings(app)->is_full_screen;
    app_edit_settings(app)->is_full_screen = is_full_screen;
    app_commit_settings(app);
}

static void run_app_keys(ScreenStack *stack) {
    Gui *gui = stack->gui;
    if (gui_take_event(gui, EVENT_QUIT) || gui_take_shortcut(gui, 'q')) {
        shortcuts_quit(stack);
    } else if (gui_take_key(gui, KEY_FULL_SCREEN)) {
        toggle_full_screen(stack->app);
    } else if (gui_take_shortcut(gui, 'm')) {
        app_set_muted(stack->app, !app_is_muted(stack->app));
        notices_add(app_notices(stack->app), NOTICE_NEWS, "Sound is %s.", app_is_muted(stack->app) ? "off" : "on");
    }
}

static void run_game_keys(ScreenStack *stack) {
    Gui *gui = stack->gui;
    if (gui_take_shortcut(gui, 's')) {
        save_dialog_open(stack);
    } else if (gui_take_shortcut(gui, 'c')) {
        (gui->event.shift ? clipboard_copy_current_position : clipboard_copy_current_game)(stack);
    }
}

void shortcuts_run(ScreenStack *stack) {
    Gui *gui = stack->gui;
    run_app_keys(stack);
    if (gui_take_key(gui, KEY_ESCAPE)) {
        screen_stack_close(stack);
    } else if (gui_take_key(gui, KEY_HELP)) {
        help_dialog_open(stack);
    } else if (gui_take_shortcut(gui, 'n')) {
        new_game_screen_open(stack);
    } else if (gui_take_shortcut(gui, 'o')) {
        saves_screen_open(stack);
    } else if (gui_take_event(gui, EVENT_DROP)) {
        import_open_file(stack, gui->event.text);
    } else if (gui_take_event(gui, EVENT_LINK)) {
        import_open_link(stack, gui->event.text);
    } else if (gui_take_event(gui, EVENT_PASTE)) {
        import_paste(stack, gui->event.text);
    } else if (session_phase(app_session(stack->app)) != PHASE_NO_GAME) {
        run_game_keys(stack);
    }
    Error refusal;
    if (app_take_refusal(stack->app, &refusal)) {
        ask_to_discard(stack, &refusal, replace_game);
    }
}
