#include "ui/screens/analysis/analysis_screen.h"

#include "base/translate.h"
#include "ui/board/twist_card.h"
#include "ui/board/value_tags.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/screens/analysis/analysis_page.h"

/* A longer guess is mostly noise. A proved line is shown as far as it is known. */
enum { GUESSED_LINE_MOVES = 8 };

/* The position can change in the middle of a pass, and what is drawn after that must not describe the old one. */
static void follow_position(ScreenStack *stack, AnalysisPage *page) {
    Gui *gui = stack->gui;
    const bool was_broken = valuer_state(page->valuer) == VALUER_BROKEN;
    valuer_look_at(page->valuer, &page->explorer.position);
    if (!page->is_hidden) {
        gui_wake_at(gui, valuer_update(page->valuer, gui->now_ms));
    }
    if (!was_broken && valuer_state(page->valuer) == VALUER_BROKEN) {
        notices_add(app_notices(stack->app), NOTICE_PROBLEM, "The computer cannot think. %s",
                    valuer_problem(page->valuer));
    }
}

static void run_board(ScreenStack *stack, AnalysisPage *page, const BoardLayout *layout) {
    const bool was_typing = page->field.typed[0] != '\0';
    const Square square =
        playfield_run(stack->gui, &page->field, layout, analysis_page_variant(page), &page->explorer.position);
    if (was_typing && page->field.typed[0] == '\0') {
        /* The arrows go back to stepping through the moves. */
        gui_set_focus(stack->gui, NULL);
    }
    if (square != SQUARE_NONE) {
        analysis_play(stack, page, page->explorer.shown, square);
    }
}

static void draw_position(ScreenStack *stack, AnalysisPage *page, const BoardLayout *layout) {
    Gui *gui = stack->gui;
    const Explorer *explorer = &page->explorer;
    const Values *values = valuer_values(page->valuer);
    BoardScene scene = playfield_make_scene(gui, &page->field, app_settings(stack->app), analysis_page_variant(page),
                                            &explorer->position, true);
    scene.has_coordinates = true;
    if (explorer->shown > 0) {
        scene.marks[MARK_LAST_MOVE] = squares_only(explorer->line.moves[explorer->shown - 1]);
    }
    if (values->scores.count > 0) {
        scene.marks[MARK_LEGAL] = scene.marks[MARK_OFFERED] = (SquareSet){{0}};
    }
    if (page->shows_line) {
        scene.line = values->best.line;
        scene.line_length =
            int_min(values->best.line_length, values->best.is_exact ? LINE_MAX_MOVES : GUESSED_LINE_MOVES);
    } else if (explorer->shown < explorer->line.count) {
        squares_add(&scene.marks[MARK_OFFERED], explorer->line.moves[explorer->shown]);
    }
    const bool is_magnified = page->field.is_pointing && page->field.is_magnified;
    playfield_draw(gui, &page->field, layout, &scene);
    if (!page->shows_line && !is_magnified) {
        value_tags_draw(gui, layout, &values->scores, scene.variant->squares, (SquareSet){{0}});
    }
}

static void leave(ScreenStack *stack, void *context) {
    (void)context;
    screen_stack_close(stack);
}

static void go_back(ScreenStack *stack, AnalysisPage *page) {
    if (page->is_unkept) {
        analysis_page_keep(stack, page);
    }
    if (!page->is_unkept) {
        screen_stack_close(stack);
        return;
    }
    dialog_ask(stack, &(Question){.title = _("Leave without saving?"),
                                  .text = _("This analysis could not be kept."),
                                  .yes = N_("Leave"),
                                  .no = N_("Cancel"),
                                  .on_yes = leave});
}

static void run_head(ScreenStack *stack, AnalysisPage *page, Rect head) {
    Gui *gui = stack->gui;
    const Rect menu = rect_cut_right(&head, gui_pick(gui, 160, head.w < 330 ? LEAST_TARGET : 100), gui->page.gap);
    if (button_run_header(gui, head, _("Analysis"), analysis_file_describe(&page->explorer.game).chars)) {
        go_back(stack, page);
    }
    if (button_run(gui, menu, (Button){.label = N_("Menu"), .icon = "menu"})) {
        analysis_menu_open(stack, page);
    }
}

static void run(ScreenStack *stack, void *state) {
    AnalysisPage *page = state;
    Gui *gui = stack->gui;
    if (gui->event.kind != EVENT_NONE) {
        page->is_hidden =
            gui->event.kind == EVENT_FOCUS_LOST || (page->is_hidden && gui->event.kind == EVENT_POINTER_LEAVE);
    }
    analysis_page_take_import(stack, page);
    analysis_menu_take_shortcuts(stack, page);
    follow_position(stack, page);

    const float gap = gui_pick(gui, 16, 5);
    const AnalysisLayout layout = analysis_layout_fit(gui, gui->page.is_phone ? 211 : 290);
    const BoardLayout board = board_layout_fit(gui->list, layout.board, analysis_page_variant(page));
    Rect rest = layout.column;
    const bool is_cramped = rest.h < 290;
    const Rect status = rect_cut_top(&rest, gui_pick(gui, 132, is_cramped ? 64 : 76), gap);
    const bool has_two_rows = rest.h > (rest.w < 330 ? 270 : 330);
    const float tools_height = has_two_rows ? gui_pick(gui, 160, 108) : is_cramped ? LEAST_TARGET : 54;
    const Rect tools = rect_cut_bottom(&rest, tools_height, gap);
    const Rect track = rect_cut_bottom(&rest, gui->page.row_height, gap);
    /* The buttons come before the board, so that Enter means the gold one. */
    analysis_run_tools(stack, page, tools);
    run_board(stack, page, &board);
    analysis_run_keys(stack, page);
    run_head(stack, page, layout.head);
    move_columns_run_track(stack, page, track);
    move_columns_run(stack, page, rest);

    follow_position(stack, page);
    analysis_status_run(gui, page, status);
    draw_position(stack, page, &board);
}

static void suspend(ScreenStack *stack, void *state) {
    (void)stack;
    valuer_stop(((AnalysisPage *)state)->valuer);
}

static void release(void *state) {
    AnalysisPage *page = state;
    valuer_destroy(page->valuer);
    analysis_file_release(&page->file);
}

static const ScreenType ANALYSIS = {
    .name = "analysis", .state_size = sizeof(AnalysisPage), .run = run, .release = release, .suspend = suspend};

static AnalysisPage *open_page(ScreenStack *stack) {
    AnalysisPage *page = screen_stack_open(stack, &ANALYSIS);
    page->file.folder = app_saves_folder(stack->app);
    page->openings = opening_names_make();
    return page;
}

void analysis_screen_open_latest(ScreenStack *stack) {
    if (!analysis_page_allows(stack, NULL)) {
        return;
    }
    AnalysisPage *page = open_page(stack);
    Game latest;
    if (analysis_file_take_latest(&page->file, &latest)) {
        analysis_page_show(stack, page, &latest);
    } else {
        const Variant othello = variant_standard(8, 8);
        analysis_page_begin(stack, page, &othello);
    }
}

void analysis_screen_open(ScreenStack *stack, const Game *game, const Record *line) {
    if (!analysis_page_allows(stack, game)) {
        return;
    }
    AnalysisPage *page = open_page(stack);
    const Game analysis = analysis_file_take_for(&page->file, game);
    analysis_page_show(stack, page, &analysis);
    if (line != NULL && explorer_follow(&page->explorer, line->moves, line->count)) {
        analysis_page_keep_changes(stack, page);
    }
    twist_card_introduce(stack, analysis_page_variant(page));
}
