#include "ui/screens/review/review_screen.h"
#include "base/clock.h"
#include "base/translate.h"
#include "openings/names.h"
#include "ui/board/twist_card.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/review/review_page.h"

#define RETRY_NAME N_("Try again from here")

typedef struct ReviewScreen {
    Reviewer *reviewer;
    ReviewSummary summary;
    OpeningNames names;
    Playfield field;
    bool is_of_game_in_progress; /* whose variations may have changed since it was copied */
    bool has_moved;              /* the player has chosen what to look at, so the screen no longer does */
    bool shows_comment;          /* and not the graph, where they take turns */
    bool is_noted;               /* in the player's progress */
    float wheel;                 /* the part of a notch that has not yet made a step */
} ReviewScreen;

static int count_viewed_moves(const ReviewScreen *screen) {
    return reviewer_viewpoint(screen->reviewer)->line.count;
}

/* Every change of viewpoint ends here, and starts with a snap or a new animation. It can come in the middle of a pass,
 * and what is drawn after it must not describe the old position. */
static void note_new_view(ReviewScreen *screen) {
    screen->has_moved = screen->shows_comment = true;
    review_summary_update(&screen->summary);
}

static void go_to(Gui *gui, ReviewScreen *screen, int played) {
    playfield_snap(gui, &screen->field);
    reviewer_go_to(screen->reviewer, played);
    note_new_view(screen);
}

static void leave_side_line(Gui *gui, ReviewScreen *screen) {
    go_to(gui, screen, reviewer_viewpoint(screen->reviewer)->shared_count);
}

static Legality play(Gui *gui, ReviewScreen *screen, Square square) {
    const Position before = reviewer_viewpoint(screen->reviewer)->position;
    const Legality legality = reviewer_play(screen->reviewer, square);
    if (legality == MOVE_LEGAL) {
        playfield_animate(gui, &screen->field, &screen->summary.review->record.variant, &before, square);
        note_new_view(screen);
    }
    return legality;
}

/* The game's next move; or on a side line the best one, once it is known. */
static Square find_next_move(const ReviewScreen *screen) {
    const Record *record = &screen->summary.review->record;
    if (reviewer_is_on_side_line(screen->reviewer)) {
        const Analysis *analysis = reviewer_side_line_analysis(screen->reviewer);
        return analysis != NULL ? analysis->move : SQUARE_NONE;
    }
    return count_viewed_moves(screen) < record->count ? record->moves[count_viewed_moves(screen)] : SQUARE_NONE;
}

static void step_forward(Gui *gui, ReviewScreen *screen) {
    play(gui, screen, find_next_move(screen));
}

static void step_back(Gui *gui, ReviewScreen *screen) {
    playfield_snap(gui, &screen->field);
    reviewer_step_back(screen->reviewer);
    note_new_view(screen);
}

static void follow_review(ScreenStack *stack, ReviewScreen *screen) {
    reviewer_update(screen->reviewer);
    review_summary_update(&screen->summary);
    if (!screen->is_noted && review_is_complete(screen->summary.review)) {
        screen->is_noted = true;
        learn_note_review(app_learn(stack->app), reviewer_game(screen->reviewer), screen->summary.review,
                          clock_local_day());
    }
    if (!screen->has_moved && screen->field.typed[0] == '\0' && screen->summary.points.count > 0) {
        go_to(stack->gui, screen, screen->summary.points.moves[0]);
    }
}

/* The computer's own slip is left standing, so that the player can punish it this time. */
static void pass_computer_moves(Gui *gui, ReviewScreen *screen) {
    const Game *game = reviewer_game(screen->reviewer);
    const Viewpoint *viewpoint = reviewer_viewpoint(screen->reviewer);
    while (reviewer_keeps_players(screen->reviewer) && !reviewer_is_on_side_line(screen->reviewer) &&
           viewpoint->line.count + 1 < game->played && !game_is_played_here(game, viewpoint->position.to_move)) {
        go_to(gui, screen, viewpoint->line.count + 1);
    }
}

static void try_again(ScreenStack *stack, ReviewScreen *screen) {
    /* The review goes on behind the dialog, and must not move away from the position that was chosen. */
    screen->has_moved = true;
    pass_computer_moves(stack->gui, screen);
    retry_from_viewpoint(stack, screen->reviewer);
}

static void run_buttons(ScreenStack *stack, ReviewScreen *screen, Rect rect) {
    Gui *gui = stack->gui;
    const Viewpoint *viewpoint = reviewer_viewpoint(screen->reviewer);
    const bool is_over = position_is_over(&viewpoint->position, &viewpoint->line.variant);
    const Game *game = reviewer_game(screen->reviewer);
    const Route route = {.to = TO_REMATCH_OF, .game = *game};
    const ShortText caption = stack->describe_route(stack, &route);
    const Button again = {.label = N_("Rematch"),
                          .caption = caption.chars[0] != '\0' ? caption.chars : NULL,
                          .key = 'r',
                          .pad_key = KEY_PAD_X};
    const float width = again.caption != NULL ? gui_pick(gui, 200, fmaxf(rect.w * 0.33F, 128))
                                              : gui_pick(gui, 168, fmaxf(rect.w * 0.27F, 92));
    const Rect rematch = rect_cut_right(&rect, width, gui->page.gap);
    const Rect analyse =
        rect_cut_right(&rect, gui_pick(gui, 96, rect.w < 190 ? LEAST_TARGET : 58), gui_pick(gui, 16, 6));
    const char *label = rect.w >= 300 ? RETRY_NAME : rect.w >= 110 ? N_("Retry here") : N_("Retry");
    if (button_run(
            gui, rect,
            (Button){.label = label, .name = RETRY_NAME, .icon = "undo", .is_main = true, .is_dimmed = is_over})) {
        if (is_over) {
            notices_add(app_notices(stack->app), NOTICE_NEWS, "The game is over here. Step back to an earlier move.");
        } else {
            try_again(stack, screen);
        }
    }
    if (button_run(gui, analyse, (Button){.label = N_("Analyse"), .icon = "fork", .is_tile = true, .key = 'v'})) {
        const Game *latest = screen->is_of_game_in_progress ? screen_game(stack) : game;
        navigate(stack, (Route){.to = TO_ANALYSIS_OF, .game = *latest, .line = &viewpoint->line});
    }
    if (button_run(gui, rematch, again)) {
        navigate(stack, route);
    }
}

static void run_board(ScreenStack *stack, ReviewScreen *screen, const BoardLayout *layout) {
    Gui *gui = stack->gui;
    const Viewpoint *viewpoint = reviewer_viewpoint(screen->reviewer);
    const bool was_typing = screen->field.typed[0] != '\0';
    const Square square = playfield_run(gui, &screen->field, layout, &viewpoint->line.variant, &viewpoint->position);
    if (was_typing && screen->field.typed[0] == '\0') {
        /* The arrows go back to stepping through the moves. */
        gui_set_focus(gui, NULL);
    }
    const Legality legality = square != SQUARE_NONE ? play(gui, screen, square) : MOVE_LEGAL;
    if (legality != MOVE_LEGAL) {
        gui_play(gui, SOUND_ILLEGAL);
        notices_add(app_notices(stack->app), NOTICE_NEWS, "%s",
                    playfield_explain(&viewpoint->line.variant, &viewpoint->position, legality, square).chars);
    }
}

static int find_next_point(const ReviewScreen *screen) {
    const TurningPoints *points = &screen->summary.points;
    for (int i = 0; i < points->count; i++) {
        if (points->moves[i] > count_viewed_moves(screen)) {
            return points->moves[i];
        }
    }
    return points->moves[0];
}

/* Left to the usual shortcut, Ctrl+C would copy the game in progress, which may be another. */
static void take_copy(ScreenStack *stack, const Reviewer *reviewer) {
    if (!gui_take_shortcut(stack->gui, 'c')) {
        return;
    }
    const Game *game = reviewer_game(reviewer);
    const Game viewed = game_begin(&reviewer_viewpoint(reviewer)->line, &(GameTerms){.undo = UNDO_FREE});
    if (stack->gui->event.shift) {
        navigate(stack, (Route){.to = TO_COPY_POSITION_OF, .game = viewed});
    } else {
        navigate(stack, (Route){.to = TO_COPY_GAME_OF, .game = reviewer_is_on_side_line(reviewer) ? viewed : *game});
    }
}

/* A gamepad needs its arrows to reach the buttons, and steps with its shoulders. */
static void run_keys(Gui *gui, ReviewScreen *screen) {
    const TurningPoints *points = &screen->summary.points;
    const bool has_arrows = gui->device != DEVICE_GAMEPAD;
    screen->wheel += gui_take_event(gui, EVENT_WHEEL) ? gui->event.wheel : 0;
    if ((has_arrows && gui_take_key(gui, KEY_LEFT)) || screen->wheel <= -1) {
        screen->wheel = 0;
        step_back(gui, screen);
    } else if ((has_arrows && gui_take_key(gui, KEY_RIGHT)) || screen->wheel >= 1) {
        screen->wheel = 0;
        step_forward(gui, screen);
    } else if (gui_take_key(gui, KEY_HOME)) {
        go_to(gui, screen, 0);
    } else if (gui_take_key(gui, KEY_END)) {
        go_to(gui, screen, RECORD_MAX_MOVES);
    } else if (points->count > 0 && gui_take_key(gui, KEY_PAD_Y)) {
        go_to(gui, screen, find_next_point(screen));
    }
    for (int i = 0; i < points->count && screen->field.typed[0] == '\0'; i++) {
        if (gui_take_key(gui, (Key)('1' + i))) {
            go_to(gui, screen, points->moves[i]);
        }
    }
}

static ShortText describe_place(const ReviewScreen *screen, float width) {
    const Viewpoint *viewpoint = reviewer_viewpoint(screen->reviewer);
    const int number = viewpoint->line.count + 1;
    const int count = screen->summary.review->record.count;
    if (number > count) {
        return text_short(width < 110 ? _("End") : _("Last position"));
    }
    if (width < 300) {
        return text_format(width < 110 ? "%d/%d" : _("Move %d of %d"), number, count);
    }
    return text_format(viewpoint->position.to_move == SIDE_BLACK ? _("Move %d of %d · Black to play")
                                                                 : _("Move %d of %d · White to play"),
                       number, count);
}

/* What lies between the arrows. */
static void run_place(Gui *gui, ReviewScreen *screen, Rect rect, bool is_tight) {
    const ShortText place = describe_place(screen, rect.w);
    if (reviewer_is_on_side_line(screen->reviewer)) {
        const Button leave = {.label = rect.w < 120 ? N_("Leave") : N_("Leave this line"),
                              .name = N_("Leave this line"),
                              .fill = gui->theme->mint,
                              .key = KEY_ESCAPE};
        if (button_run(gui, rect, leave)) {
            leave_side_line(gui, screen);
        }
    } else if (is_tight) {
        const Button turn = {.label = N_("Graph or comment"),
                             .text = place.chars,
                             .icon = screen->shows_comment ? "chart" : "book",
                             .is_tile = true};
        screen->shows_comment ^= button_run(gui, rect, turn);
    } else {
        panel_draw_well(gui, rect);
        label_line(gui, rect_inset(rect, 6, 0), place.chars,
                   label_style(FONT_BOLD, gui_pick(gui, 18, 15), gui->theme->text, ALIGN_CENTRE));
    }
}

static void run_stepper(Gui *gui, ReviewScreen *screen, const ReviewLayout *layout) {
    Rect rect = layout->stepper;
    const float width = gui_pick(gui, 72, 48);
    Button arrow = {
        .label = "", .name = N_("Previous move"), .icon = "left", .is_repeating = true, .pad_key = KEY_PAGE_UP};
    arrow.is_dimmed = count_viewed_moves(screen) == 0;
    if (button_run(gui, rect_cut_left(&rect, width, gui->page.gap), arrow)) {
        step_back(gui, screen);
    }
    const Rect next = rect_cut_right(&rect, width, gui->page.gap);
    run_place(gui, screen, rect, layout->is_tight);
    arrow =
        (Button){.label = "", .name = N_("Next move"), .icon = "right", .is_repeating = true, .pad_key = KEY_PAGE_DOWN};
    arrow.is_dimmed = find_next_move(screen) == SQUARE_NONE;
    if (button_run(gui, next, arrow)) {
        step_forward(gui, screen);
    }
}

static void run_findings(ScreenStack *stack, ReviewScreen *screen, const ReviewLayout *layout) {
    Gui *gui = stack->gui;
    const int scrubbed =
        layout->is_tight && screen->shows_comment ? -1 : graph_run(gui, layout->graph, &screen->summary);
    if (scrubbed >= 0 && (scrubbed != count_viewed_moves(screen) || reviewer_is_on_side_line(screen->reviewer))) {
        go_to(gui, screen, scrubbed);
        screen->shows_comment = false;
        /* A drag comes with no event, so nothing else would have the graph drawn again. */
        gui_wake_at(gui, gui->now_ms);
    }
    const int point = cards_run_points(gui, layout->points, &screen->summary);
    if (point >= 0) {
        go_to(gui, screen, screen->summary.points.moves[point]);
    }
    if (!layout->is_tight || screen->shows_comment) {
        comment_card_run(stack, layout->comment, &screen->summary);
    }
    review_board_draw_legend(gui, layout->legend, &screen->summary);
}

/* Back and Esc first give up a half-typed square, then a side line, and only then the screen. */
static void go_back(ScreenStack *stack, ReviewScreen *screen) {
    if (screen->field.typed[0] != '\0') {
        screen->field.typed[0] = '\0';
        gui_set_focus(stack->gui, NULL);
    } else if (reviewer_is_on_side_line(screen->reviewer)) {
        leave_side_line(stack->gui, screen);
    } else {
        screen_stack_close(stack);
    }
}

/* The title, over the opening that the position in view has come from. A long name takes both lines. */
static bool run_head(Gui *gui, const ReviewScreen *screen, const ReviewLayout *layout) {
    const Record *line = &reviewer_viewpoint(screen->reviewer)->line;
    const NamedOpening *opening = opening_names_find(&screen->names, line, line->count);
    if (opening == NULL) {
        return button_run_header(gui, layout->head, _("Review"), "");
    }
    const bool goes_back = button_run_header(gui, layout->head, "", "");
    Rect rest = layout->head;
    rect_cut_left(&rest, gui_pick(gui, 100, gui->page.is_phone ? LEAST_TARGET : 52), gui_pick(gui, 22, 8));
    rest.w += gui->page.gap;
    const TextStyle style = label_style(FONT_BOLD, gui_pick(gui, 17, 13), gui->theme->sky, ALIGN_LEFT);
    if (label_width(gui, _(opening->name), style) <= rest.w) {
        label_line(gui, rect_cut_top(&rest, rest.h * 0.6F, 0), text_upper(_("Review")).chars,
                   label_headline(gui, gui_pick(gui, 32, 22), ALIGN_LEFT));
    }
    label_paragraph_centred(gui, rest, _(opening->name), style);
    return goes_back;
}

static void run(ScreenStack *stack, void *state) {
    ReviewScreen *screen = state;
    Gui *gui = stack->gui;
    follow_review(stack, screen);
    take_copy(stack, screen->reviewer);
    const ReviewLayout layout = review_layout_fit(gui);
    if (run_head(gui, screen, &layout)) {
        go_back(stack, screen);
    }
    cards_draw_result(gui, layout.result, &screen->summary);
    const BoardLayout board = board_layout_fit(gui->list, layout.board, &screen->summary.review->record.variant);
    /* The buttons come before the board, so that Enter means the gold one. */
    run_buttons(stack, screen, layout.buttons);
    run_board(stack, screen, &board);
    run_keys(gui, screen);
    run_stepper(gui, screen, &layout);
    run_findings(stack, screen, &layout);
    review_board_draw(gui, &screen->field, &board, app_settings(stack->app), &screen->summary);
}

static void release(void *state) {
    reviewer_destroy(((ReviewScreen *)state)->reviewer);
}

static const ScreenType REVIEW = {.name = "review", .state_size = sizeof(ReviewScreen), .run = run, .release = release};

void review_screen_open(ScreenStack *stack, const Game *game) {
    Reviewer *reviewer = reviewer_create(app_jobs(stack->app), game);
    ReviewScreen *screen = screen_stack_open(stack, &REVIEW);
    screen->reviewer = reviewer;
    screen->names = opening_names_make();
    screen->is_of_game_in_progress = game == screen_game(stack);
    screen->summary = review_summary_begin(reviewer);
    twist_card_introduce(stack, &reviewer_game(reviewer)->record.variant);
}

void review_screen_open_current(ScreenStack *stack) {
    Session *session = app_session(stack->app);
    if (!game_is_over(session_game(session))) {
        session_count_hint(session);
    }
    review_screen_open(stack, session_game(session));
}
