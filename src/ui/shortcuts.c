#include "ui/shortcuts.h"

#include "base/translate.h"

static void toggle_full_screen(App *app) {
    const bool is_full_screen = !app_settings(app)->is_full_screen;
    app_edit_settings(app)->is_full_screen = is_full_screen;
    app_commit_settings(app);
}

static void toggle_sound(App *app) {
    app_set_muted(app, !app_is_muted(app));
    notices_add(app_notices(app), NOTICE_NEWS, app_is_muted(app) ? N_("Sound is off.") : N_("Sound is on."));
}

static Destination take_destination(Gui *gui, bool has_game) {
    static const struct {
        Destination to;
        EventKind event;
        Key key;
        char letter; /* with Ctrl */
        bool needs_shift, needs_game;
    } SHORTCUTS[] = {
        {.to = TO_QUIT, .event = EVENT_QUIT},
        {.to = TO_FILE, .event = EVENT_DROP},
        {.to = TO_LINK, .event = EVENT_LINK},
        {.to = TO_PASTED_TEXT, .event = EVENT_PASTE},
        {.to = TO_HELP, .key = KEY_HELP},
        {.to = TO_QUIT, .letter = 'q'},
        {.to = TO_NEW_GAME, .letter = 'n'},
        {.to = TO_SAVED_GAMES, .letter = 'o'},
        {.to = TO_SAVE, .letter = 's', .needs_game = true},
        {.to = TO_COPY_POSITION, .letter = 'c', .needs_shift = true, .needs_game = true},
        {.to = TO_COPY_GAME, .letter = 'c', .needs_game = true},
    };
    for (size_t i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if ((SHORTCUTS[i].needs_game && !has_game) || (SHORTCUTS[i].needs_shift && !gui->event.shift)) {
            continue;
        }
        if (SHORTCUTS[i].event != EVENT_NONE ? gui_take_event(gui, SHORTCUTS[i].event)
            : SHORTCUTS[i].key != KEY_NONE   ? gui_take_key(gui, SHORTCUTS[i].key)
                                             : gui_take_shortcut(gui, SHORTCUTS[i].letter)) {
            return SHORTCUTS[i].to;
        }
    }
    return TO_NOWHERE;
}

void shortcuts_run(ScreenStack *stack) {
    Gui *gui = stack->gui;
    const Destination to = take_destination(gui, session_phase(app_session(stack->app)) != PHASE_NO_GAME);
    if (to != TO_NOWHERE) {
        navigate(stack, (Route){.to = to, .text = gui->event.text});
    } else if (gui_take_key(gui, KEY_ESCAPE)) {
        screen_stack_close(stack);
    } else if (gui_take_key(gui, KEY_FULL_SCREEN)) {
        toggle_full_screen(stack->app);
    } else if (gui_take_shortcut(gui, 'm')) {
        toggle_sound(stack->app);
    }
}
