/* What is on the analysis board, where it comes from, and keeping it. */
#include "ui/screens/analysis/analysis_page.h"

#include "analysis/fair_play.h"
#include "app/launch.h"
#include "base/files.h"
#include "base/translate.h"
#include "formats/game_file.h"
#include "ui/kit/dialog.h"

bool analysis_page_allows(ScreenStack *stack, const Game *game) {
    const char *objection = screen_stack_forbids_help(stack) ? _("Analysis is off until you leave this puzzle.")
                                                             : fair_play_find_objection(app_session(stack->app), game);
    if (objection != NULL) {
        dialog_tell(stack, _("Not now"), objection);
    }
    return objection == NULL;
}

static void share_with_game(ScreenStack *stack, const AnalysisPage *page) {
    if (page->is_in_progress) {
        session_take_variations(app_session(stack->app), &page->explorer.tree);
    }
}

void analysis_page_show(ScreenStack *stack, AnalysisPage *page, const Game *analysis) {
    const Game *current = screen_game(stack);
    page->kept = *analysis;
    page->is_unkept = false;
    /* Every new game starts where an empty board does. */
    page->is_in_progress =
        session_phase(app_session(stack->app)) != PHASE_NO_GAME && (current->played > 0 || variations_exist(current)) &&
        analysis_file_is_about(analysis, current) && variations_add(&page->kept, &current->variations);
    page->explorer = explorer_begin(&page->kept);
    valuer_destroy(page->valuer);
    page->valuer = valuer_create(app_jobs(stack->app), &analysis->record.variant, &page->explorer.position);
    playfield_snap(stack->gui, &page->field);
    stack->gui->needs_pass = true;
    share_with_game(stack, page);
}

void analysis_page_show_position(ScreenStack *stack, AnalysisPage *page, const Variant *variant,
                                 const Position *start) {
    const Game game = game_begin(&(Record){.variant = *variant, .start = *start}, &(GameTerms){.undo = UNDO_FREE});
    analysis_page_show(stack, page, &game);
}

void analysis_page_begin(ScreenStack *stack, AnalysisPage *page, const Variant *variant) {
    const Position start = position_start(variant);
    analysis_file_release(&page->file);
    analysis_page_show_position(stack, page, variant, &start);
}

void analysis_page_keep(ScreenStack *stack, AnalysisPage *page) {
    const bool is_first = page->file.path.chars[0] == '\0';
    Error error;
    const bool is_kept = analysis_file_write(&page->file, &page->explorer.game, &error);
    if (!is_kept && !page->is_unkept) {
        notices_add(app_notices(stack->app), NOTICE_PROBLEM, "This analysis cannot be kept. %s", error.message);
    } else if (is_kept && is_first) {
        notices_add(app_notices(stack->app), NOTICE_NEWS, "This analysis is kept in Saved games.");
    }
    page->is_unkept = !is_kept;
    page->kept = page->explorer.game;
    share_with_game(stack, page);
}

void analysis_page_keep_changes(ScreenStack *stack, AnalysisPage *page) {
    const MoveTree kept = variations_join(&page->kept);
    if (!move_tree_equals(&kept, &page->explorer.tree) || page->kept.played != page->explorer.game.played) {
        analysis_page_keep(stack, page);
    }
}

/* Moves alone do not say which board they are for, so the caller tries each in turn. */
static bool read_only_game(const Event *event, const Variant *variant, SavedGame *out) {
    Error told_by_the_library;
    GameFile *file = event->kind == EVENT_PASTE
                         ? game_file_create_from_text(event->text, "", variant, &told_by_the_library)
                         : game_file_create_from_path(event->text, variant, &told_by_the_library);
    const bool is_read =
        file != NULL && game_file_count(file) == 1 && game_file_read(file, 0, out, &told_by_the_library);
    game_file_destroy(file);
    return is_read;
}

static bool is_small_file(const char *path) {
    const int64_t size = files_inspect(path).size;
    return size > 0 && size <= LAUNCH_LARGEST_QUICK_BYTES;
}

/* Anything else, such as an archive, a friend's move or a mistake, goes the way of every paste. */
bool analysis_page_take_import(ScreenStack *stack, AnalysisPage *page) {
    const Event *event = &stack->gui->event;
    if (stack->gui->is_inert ||
        (event->kind != EVENT_PASTE && (event->kind != EVENT_DROP || !is_small_file(event->text)))) {
        return false;
    }
    SavedGame saved;
    if ((!read_only_game(event, NULL, &saved) && !read_only_game(event, analysis_page_variant(page), &saved)) ||
        game_is_by_link(&saved.game)) {
        return false;
    }
    gui_take_event(stack->gui, event->kind);
    if (!analysis_page_allows(stack, &saved.game)) {
        return false;
    }
    const Game analysis = analysis_file_take_for(&page->file, &saved.game);
    analysis_page_show(stack, page, &analysis);
    analysis_page_keep(stack, page);
    if ((saved.game.skipped & SKIPPED_VARIATIONS) != 0) {
        notices_add(app_notices(stack->app), NOTICE_NEWS, "Not all of its variations could be read.");
    }
    return true;
}
