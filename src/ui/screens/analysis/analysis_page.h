/* What the parts of the analysis screen share. */
#pragma once

#include "analysis/analysis_file.h"
#include "analysis/explorer.h"
#include "analysis/valuer.h"
#include "openings/names.h"
#include "ui/board/playfield.h"
#include "ui/kit/screen_stack.h"

typedef struct AnalysisPage {
    Explorer explorer;
    AnalysisFile file;
    Valuer *valuer;
    OpeningNames openings;
    Game kept;           /* as it was opened or last changed */
    bool is_unkept;      /* the last change could not be written */
    bool is_in_progress; /* it is about the game in progress, which gets its variations */
    bool is_hidden;
    bool shows_line;
    Playfield field;
    int first_column;
    float wheel; /* the part of a notch that has not yet made a step */
} AnalysisPage;

static inline const Variant *analysis_page_variant(const AnalysisPage *page) {
    return &page->explorer.line.variant;
}

/* analysis_page.c: what is on the board, and keeping it. */

/* Puts `analysis` on the board, as that of the page's file. */
void analysis_page_show(ScreenStack *stack, AnalysisPage *page, const Game *analysis);

/* The same for a position with no moves. */
void analysis_page_show_position(ScreenStack *stack, AnalysisPage *page, const Variant *variant, const Position *start);

/* Leaves the analysis in its file, and begins another. */
void analysis_page_begin(ScreenStack *stack, AnalysisPage *page, const Variant *variant);

/* Writes the file; or only if the analysis has changed. Trouble is told to the player. */
void analysis_page_keep(ScreenStack *stack, AnalysisPage *page);
void analysis_page_keep_changes(ScreenStack *stack, AnalysisPage *page);

/* Takes a paste or a dropped file that holds one game, and says whether that is now on the board. */
bool analysis_page_take_import(ScreenStack *stack, AnalysisPage *page);

/* Whether `game`, which may be NULL for any, can be analysed. If not, the player is told. */
bool analysis_page_allows(ScreenStack *stack, const Game *game);

/* analysis_actions.c: what the player does. */
void analysis_go_to(Gui *gui, AnalysisPage *page, int shown);
void analysis_step(ScreenStack *stack, AnalysisPage *page, int step);

/* Any square, after the first `ply` moves of the line. It says why one cannot be played. */
void analysis_play(ScreenStack *stack, AnalysisPage *page, int ply, Square square);

/* To the nearest position in that direction from which several moves are known, or else to the line's end. */
void analysis_go_to_fork(Gui *gui, AnalysisPage *page, int step);
void analysis_run_keys(ScreenStack *stack, AnalysisPage *page);
void analysis_run_tools(ScreenStack *stack, AnalysisPage *page, Rect rect);

/* move_columns.c: a column for each of the nearest moves of the line, with its alternatives; and the whole line as a
 * track between two arrows. */
void move_columns_run(ScreenStack *stack, AnalysisPage *page, Rect rect);
void move_columns_run_track(ScreenStack *stack, AnalysisPage *page, Rect rect);

/* analysis_status.c: whose move it is, who stands better, and how sure that is. */
void analysis_status_run(Gui *gui, AnalysisPage *page, Rect rect);

/* Each opens over the page, and borrows it. */
void analysis_menu_open(ScreenStack *stack, AnalysisPage *page);
void set_up_screen_open(ScreenStack *stack, AnalysisPage *page);

/* What the menu and the shortcuts share. */
void analysis_menu_take_shortcuts(ScreenStack *stack, AnalysisPage *page);

/* analysis_layout.c: a head, a board, and the room that is left beside or below it, which is at least `least_height`
 * high. */
typedef struct AnalysisLayout {
    Rect head, board, column;
} AnalysisLayout;

AnalysisLayout analysis_layout_fit(const Gui *gui, float least_height);
