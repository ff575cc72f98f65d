/* The ways in and out of the analysis board. */
#include "ui/screens/analysis/analysis_page.h"

#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"

static void begin_again(ScreenStack *stack, AnalysisPage *page) {
    const Variant variant = *analysis_page_variant(page);
    analysis_page_begin(stack, page, &variant);
}

static void paste(ScreenStack *stack, AnalysisPage *page) {
    (void)page;
    navigate(stack, (Route){.to = TO_CLIPBOARD});
}

static Game make_shown_game(const AnalysisPage *page) {
    Game game = explorer_make_game(&page->explorer);
    game.variations.count = 0;
    return game;
}

static void copy_moves(ScreenStack *stack, AnalysisPage *page) {
    navigate(stack, (Route){.to = TO_COPY_GAME_OF, .game = make_shown_game(page)});
}

static void copy_position(ScreenStack *stack, AnalysisPage *page) {
    navigate(stack, (Route){.to = TO_COPY_POSITION_OF, .game = make_shown_game(page)});
}

static void export_tree(ScreenStack *stack, AnalysisPage *page) {
    navigate(stack, (Route){.to = TO_EXPORT_OF, .game = page->explorer.game});
}

static const struct {
    const char *label, *icon;
    void (*act)(ScreenStack *stack, AnalysisPage *page);
} ITEMS[] = {{N_("New board"), "variants", begin_again},
             {N_("Set up"), "pencil", set_up_screen_open},
             {N_("Paste"), "folder", paste},
             {N_("Export"), "send", export_tree},
             {N_("Copy moves"), "copy", copy_moves},
             {N_("Copy position"), "copy", copy_position}};

static void run_menu(ScreenStack *stack, void *state) {
    Gui *gui = stack->gui;
    const float gap = gui->page.gap;
    const int rows = COUNT_OF(ITEMS) / 2;
    Rect rest = dialog_draw_frame(gui, _("Analysis"), gui_pick(gui, 500, 400),
                                  (float)(rows + 1) * (gui->page.row_height + gap) - gap);
    const Rect done = rect_cut_bottom(&rest, gui->page.row_height, gap);
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++) {
        if (button_run(gui, rect_cell(rest, 2, rows, gap, (int)i),
                       (Button){.label = ITEMS[i].label, .icon = ITEMS[i].icon})) {
            screen_stack_close(stack);
            ITEMS[i].act(stack, *(AnalysisPage **)state);
        }
    }
    /* Left to the usual shortcut, a paste would start a game. */
    if (button_run(gui, done, (Button){.label = N_("Cancel"), .key = KEY_ESCAPE}) ||
        analysis_page_take_import(stack, *(AnalysisPage **)state)) {
        screen_stack_close(stack);
    }
}

static const ScreenType MENU = {
    .name = "analysis menu", .state_size = sizeof(AnalysisPage *), .run = run_menu, .is_dialog = true};

void analysis_menu_open(ScreenStack *stack, AnalysisPage *page) {
    *(AnalysisPage **)screen_stack_open(stack, &MENU) = page;
}

/* The usual shortcuts are for the game in progress, which may be another. */
void analysis_menu_take_shortcuts(ScreenStack *stack, AnalysisPage *page) {
    Gui *gui = stack->gui;
    if (gui_take_shortcut(gui, 'c')) {
        (gui->event.shift ? copy_position : copy_moves)(stack, page);
    } else if (gui_take_shortcut(gui, 's')) {
        const bool had_file = page->file.path.chars[0] != '\0';
        page->is_unkept = false;
        analysis_page_keep(stack, page);
        if (had_file && !page->is_unkept) {
            notices_add(app_notices(stack->app), NOTICE_NEWS, "This analysis is kept in Saved games.");
        }
    }
}
