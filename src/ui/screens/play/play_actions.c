/* The play screen's buttons, and what each does. */
#include "ui/screens/play/play.h"

#include "base/translate.h"

typedef struct Action {
    Button button;
    void (*run)(ScreenStack *stack, Play *play);
    bool shares_row; /* with the one before it, where they stand in a column */
} Action;

typedef struct Actions {
    Action items[8];
    int count;
} Actions;

static void undo(ScreenStack *stack, Play *play) {
    const UndoVerdict verdict = session_undo(app_session(stack->app), stack->gui->now_ms);
    if (verdict != UNDO_ALLOWED) {
        gui_play(stack->gui, SOUND_ILLEGAL);
        play_remark(stack->gui, play, _(UNDO_REFUSALS[verdict]));
        play->remark.offers_free_undo =
            verdict != UNDO_NOTHING_PLAYED && !play_mode_stakes(play->mode, stack).forbids_free_undo;
    }
}

void play_allow_free_undo(ScreenStack *stack, Play *play) {
    session_allow_free_undo(app_session(stack->app));
    notices_add(app_notices(stack->app), NOTICE_NEWS, "Undo is now free for this game.");
    undo(stack, play);
}

static void redo(ScreenStack *stack, Play *play) {
    if (!session_redo(app_session(stack->app), stack->gui->now_ms)) {
        play_remark(stack->gui, play, _("There is no move to redo."));
    }
}

static void ask_coach(ScreenStack *stack, Play *play) {
    play->remark.until_ms = 0;
    if (!coaching_press_button(stack, &play->coaching)) {
        play_remark(stack->gui, play, _("Hints come on your own turn."));
    }
}

static void review(ScreenStack *stack, Play *play) {
    (void)play;
    navigate(stack, (Route){.to = TO_REVIEW});
}

static void open_menu(ScreenStack *stack, Play *play) {
    pause_dialog_open(stack, play->mode);
}

static void play_again(ScreenStack *stack, Play *play) {
    play->mode->start_rematch(stack, screen_game(stack));
}

static void show_result(ScreenStack *stack, Play *play) {
    navigate(stack, (Route){.to = play_mode_stakes(play->mode, stack).after_game});
}

static void run_first_errand(ScreenStack *stack, Play *play) {
    navigate(stack, (Route){.to = play_mode_stakes(play->mode, stack).errands[0].item.to});
}

static void run_second_errand(ScreenStack *stack, Play *play) {
    navigate(stack, (Route){.to = play_mode_stakes(play->mode, stack).errands[1].item.to});
}

static Action make_errand(const Stakes *stakes, int index) {
    const Errand *errand = &stakes->errands[index];
    return (Action){{.label = errand->item.label,
                     .icon = errand->item.icon,
                     .is_main = errand->is_due,
                     .key = errand->is_due ? 's' : KEY_NONE,
                     .pad_key = errand->is_due ? KEY_PAD_START : KEY_NONE},
                    index == 0 ? run_first_errand : run_second_errand,
                    false};
}

static void add(Actions *actions, Action action) {
    actions->items[actions->count++] = action;
}

/* Whoever opens a finished game has come to study it, unless it leads on to another. So has a spectator. */
static bool is_for_study(ScreenStack *stack, const Play *play) {
    const Session *session = app_session(stack->app);
    if (game_is_live(session_game(session))) {
        return game_is_watched(session_game(session));
    }
    const ChangeKind last = session_last_change(session)->kind;
    return (last == CHANGE_START || last == CHANGE_DEAL) && session_game(session)->terms.series.length == 0 &&
           !game_is_by_link(session_game(session)) && play_mode_stakes(play->mode, stack).after_game == TO_NOWHERE;
}

static Action make_way_on(ScreenStack *stack, const Play *play) {
    const Game *game = screen_game(stack);
    const Stakes stakes = play_mode_stakes(play->mode, stack);
    if (stakes.errands[0].is_due) {
        return make_errand(&stakes, 0);
    }
    if (stakes.after_game != TO_NOWHERE) {
        return (Action){{.label = N_("Result")}, show_result, false};
    }
    const char *caption = play->mode->describe_rematch != NULL ? play->mode->describe_rematch(stack, game) : NULL;
    const bool goes_on = game->terms.series.length > 0 && !series_is_decided(series_with_result(game));
    return (Action){{.label = goes_on ? N_("Next game") : N_("Rematch"), .caption = caption}, play_again, false};
}

static void add_undo_and_redo(ScreenStack *stack, const Play *play, Actions *actions) {
    const Game *game = screen_game(stack);
    if (play_mode_stakes(play->mode, stack).is_brisk ||
        (game_is_live(game) && (game_is_watched(game) || play->has_ended))) {
        return;
    }
    const Session *session = app_session(stack->app);
    const Button button = {.label = N_("Undo"),
                           .icon = "undo",
                           .fill = play->coaching.advice.blunder != NULL ? stack->gui->theme->mint : 0,
                           .key = 'u',
                           .pad_key = KEY_PAD_X,
                           .is_dimmed = session_check_undo(session) != UNDO_ALLOWED,
                           .drain = session_undo_window(session, stack->gui->now_ms)};
    if (button.drain > 0) {
        gui_wake_at(stack->gui, stack->gui->now_ms);
    }
    add(actions, (Action){button, undo, false});
    if (game_can_redo(game)) {
        add(actions, (Action){{.label = N_("Redo"), .icon = "redo", .key = 'r'}, redo, true});
    }
}

static Actions list_actions_after_game(ScreenStack *stack, const Play *play) {
    const Action study = {
        {.label = N_("Review"), .icon = "chart", .fill = stack->gui->theme->mint, .key = 'v', .pad_key = KEY_PAD_Y},
        review,
        false};
    Actions actions = {0};
    add(&actions, is_for_study(stack, play) ? study : make_way_on(stack, play));
    actions.items[0].button.is_main = true;
    add_undo_and_redo(stack, play, &actions);
    if (!is_for_study(stack, play)) {
        add(&actions, study);
    }
    add(&actions,
        (Action){{.label = N_("Menu"), .icon = "menu", .key = KEY_ESCAPE}, open_menu, !is_for_study(stack, play)});
    return actions;
}

static Actions list_actions_in_game(ScreenStack *stack, const Play *play) {
    const Stakes stakes = play_mode_stakes(play->mode, stack);
    const bool is_due = stakes.errands[0].is_due;
    Actions actions = {0};
    for (int i = 0; i < MODE_MAX_ERRANDS && stakes.errands[i].item.label != NULL; i++) {
        add(&actions, make_errand(&stakes, i));
    }
    if (actions.count == 0 || is_due) {
        add_undo_and_redo(stack, play, &actions);
    }
    if (!game_is_remote(screen_game(stack)) && !game_is_watched(screen_game(stack))) {
        add(&actions, (Action){coaching_make_button(stack, &play->coaching), ask_coach, false});
    }
    add(&actions,
        (Action){{.label = N_("Menu"), .icon = "menu", .key = KEY_ESCAPE, .pad_key = is_due ? KEY_NONE : KEY_PAD_START},
                 open_menu,
                 false});
    return actions;
}

static void place_in_column(const Gui *gui, const Actions *actions, Rect *controls, Rect *places) {
    for (int i = actions->count - 1; i >= 0; i--) {
        const bool is_second = i + 1 < actions->count && actions->items[i + 1].shares_row;
        places[i] = is_second ? places[i + 1] : rect_cut_bottom(controls, gui->page.row_height + 2, 10);
        if (is_second) {
            places[i] = rect_cut_left(&places[i + 1], (controls->w - 8) / 2, 8);
        }
    }
}

static void place_in_row(const Actions *actions, Rect *controls, Rect *places) {
    const bool is_narrow = controls->w < 320;
    const int first = actions->items[0].button.is_main;
    Rect row = rect_cut_bottom(controls, is_narrow ? 54 : 50, 6);
    if (first > 0) {
        places[0] = is_narrow ? rect_cut_bottom(controls, 46, 6) : rect_cut_left(&row, row.w * 0.34F, 6);
    }
    for (int i = first; i < actions->count; i++) {
        places[i] = rect_cell(row, actions->count - first, 1, is_narrow ? 4 : 6, i - first);
    }
}

static void run_keys(ScreenStack *stack, Play *play) {
    Gui *gui = stack->gui;
    if (gui_take_shortcut(gui, 'y') || (gui->event.shift && gui_take_shortcut(gui, 'z'))) {
        redo(stack, play);
    } else if (gui_take_shortcut(gui, 'z')) {
        undo(stack, play);
    } else if (gui_take_key(gui, KEY_SPACE)) {
        session_hurry(app_session(stack->app), gui->now_ms);
    }
}

Rect play_actions_run(ScreenStack *stack, Play *play, Rect controls) {
    Gui *gui = stack->gui;
    const Actions actions = play->has_ended ? list_actions_after_game(stack, play) : list_actions_in_game(stack, play);
    Rect places[COUNT_OF(actions.items)] = {{0}};
    if (gui_is_wide(gui)) {
        place_in_column(gui, &actions, &controls, places);
    } else {
        place_in_row(&actions, &controls, places);
    }
    for (int i = 0; i < actions.count; i++) {
        if (button_run(gui, places[i], actions.items[i].button)) {
            actions.items[i].run(stack, play);
        }
    }
    run_keys(stack, play);
    return controls;
}
