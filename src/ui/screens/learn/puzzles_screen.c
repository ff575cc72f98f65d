/* The way into every puzzle: the daily one, the rush, missed wins, and the graded list. */
#include "base/clock.h"
#include "base/translate.h"
#include "learn/puzzle.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/kit/scroll.h"
#include "ui/screens/learn/learn_screens.h"
#include "ui/screens/learn/practice_page.h"

typedef struct PuzzlesScreen {
    const PuzzleList *list;
    const LearnProgress *progress;
    int difficulty; /* of those that are listed */
    Scroll scroll;
} PuzzlesScreen;

/* The puzzles of one difficulty, which stand together in the list. */
typedef struct Grade {
    size_t first;
    int count, solved;
    size_t next; /* the first that is unsolved; SIZE_MAX if there is none */
} Grade;

static Grade find_grade(const PuzzlesScreen *screen, int difficulty) {
    Grade grade = {.next = SIZE_MAX};
    for (size_t i = 0; i < screen->list->count; i++) {
        const Puzzle *puzzle = &screen->list->puzzles[i];
        if (puzzle->difficulty == difficulty) {
            const bool is_solved = progress_has_solved(screen->progress, puzzle->id);
            grade.first = grade.count++ == 0 ? i : grade.first;
            grade.solved += is_solved;
            grade.next = !is_solved && i < grade.next ? i : grade.next;
        }
    }
    return grade;
}

static void draw_daily_picture(Gui *gui, Rect rect, const PuzzlesScreen *screen, int today) {
    const Diagram *diagram = &puzzle_of_day(screen->list, today)->diagram;
    const int streak = progress_current_streak(screen->progress, today);
    const bool is_upright = rect.h > rect.w * 0.6F;
    const float picture_width = fminf(rect.h, rect.w - 110);
    const Rect words = is_upright ? rect_cut_bottom(&rect, gui_pick(gui, 56, 40), gui->page.gap / 2)
                                  : rect_cut_right(&rect, rect.w - picture_width - gui->page.gap, gui->page.gap);
    board_view_draw_thumbnail(gui->list, rect, &diagram->variant, &diagram->position, 0);
    Rect rest = rect_around(rect_centre(words), words.w, fminf(words.h, 56));
    label_line(gui, rect_cut_top(&rest, fminf(rest.h * 0.58F, gui_pick(gui, 33, 23)), 0),
               streak > 0 ? text_format(PLURAL("%d-day streak", "%d-day streak", streak), streak).chars
                          : _("Start a streak"),
               label_style(FONT_HEADLINE, gui_pick(gui, 26, 18), gui->theme->gold, ALIGN_CENTRE));
    const int best = screen->progress->best_streak;
    label_paragraph(gui, rest, best > streak ? text_format(_("Your best is %d"), best).chars : _("A new one every day"),
                    label_style(FONT_MEDIUM, gui_pick(gui, 15, 12), gui->theme->quiet_text, ALIGN_CENTRE));
}

static void run_daily(ScreenStack *stack, const PuzzlesScreen *screen, Rect rect, int today, bool is_main) {
    Gui *gui = stack->gui;
    const bool is_solved = progress_has_solved_daily(screen->progress, today);
    panel_draw(gui, rect, 0);
    Rect rest = rect_inset(rect, gui_pick(gui, 20, 8), gui_pick(gui, 20, 8));
    const Button play = {.label = is_solved ? N_("Solved today") : N_("Daily puzzle"),
                         .name = N_("Daily puzzle"),
                         .icon = is_solved ? "tick" : "flame",
                         .is_main = is_main};
    if (button_run(gui, rect_cut_bottom(&rest, gui_pick(gui, 68, 46), gui->page.gap), play)) {
        puzzle_screen_open_daily(stack);
    }
    draw_daily_picture(gui, rest, screen, today);
}

static void run_modes(ScreenStack *stack, const PuzzlesScreen *screen, Rect rect) {
    Gui *gui = stack->gui;
    const int best = screen->progress->best_rush;
    const int missed = screen->progress->missed_win_count;
    const ShortText rush_caption = best > 0 ? text_format(_("Your record: %d"), best) : text_short(_("Three minutes"));
    const ShortText missed_caption = missed > 0
                                         ? text_format(PLURAL("%d to put right", "%d to put right", missed), missed)
                                         : text_short(_("None just now"));
    const bool has_icons = rect.w >= 180;
    const Button rush = {.label = N_("Rush"),
                         .caption = rush_caption.chars,
                         .icon = has_icons ? "clock" : NULL,
                         .fill = gui->theme->peach,
                         .is_loud = true};
    const Button own = {.label = N_("Missed wins"),
                        .caption = missed_caption.chars,
                        .icon = has_icons ? "undo" : NULL,
                        .fill = gui->theme->mint,
                        .is_loud = true,
                        .is_dimmed = missed == 0};
    if (button_run(gui, rect_cell(rect, 1, 2, gui->page.gap, 0), rush)) {
        rush_screen_open(stack);
    }
    if (!button_run(gui, rect_cell(rect, 1, 2, gui->page.gap, 1), own)) {
        return;
    }
    if (missed > 0) {
        puzzle_screen_open_missed_win(stack);
    } else {
        dialog_tell(stack, _("No missed wins"),
                    _("When you let a won endgame slip in one of your games, the position turns up here, so that you "
                      "can have another go at it."));
    }
}

static void run_tabs(Gui *gui, PuzzlesScreen *screen, Rect rect) {
    for (int i = 0; i < PUZZLE_DIFFICULTY_COUNT; i++) {
        const Grade grade = find_grade(screen, i + 1);
        const Rect tab = rect_cell(rect, PUZZLE_DIFFICULTY_COUNT, 1, gui_pick(gui, 10, 4), i);
        if (button_run_choice(gui, tab, PUZZLE_DIFFICULTY_NAMES[i], screen->difficulty == i + 1)) {
            screen->difficulty = i + 1;
            screen->scroll = (Scroll){0};
        }
        Rect rest = rect_inset(tab, gui_pick(gui, 4, 2), gui_pick(gui, 10, 6));
        label_line(gui, rect_cut_top(&rest, rest.h * 0.56F, 0), _(PUZZLE_DIFFICULTY_NAMES[i]),
                   label_style(FONT_HEADLINE, gui_pick(gui, 21, 13), gui->theme->text, ALIGN_CENTRE));
        label_line(gui, rest, text_format(_("%d of %d"), grade.solved, grade.count).chars,
                   label_style(FONT_MEDIUM, gui_pick(gui, 14, 12), gui->theme->quiet_text, ALIGN_CENTRE));
    }
}

static bool run_tile(Gui *gui, Rect rect, size_t index, bool is_solved, unsigned flags, bool is_next) {
    const Theme *theme = gui->theme;
    const Touch touch = gui_touch(gui, rect, text_format("Puzzle %zu", index + 1).chars, flags);
    const Colour fill = is_solved ? theme->mint : (flags & WIDGET_MAIN) != 0 ? theme->gold : is_next ? theme->lilac : 0;
    const Rect face = button_draw_blank(gui, rect, fill, touch);
    label_line(gui, rect_inset(face, 3, 0), text_format("%zu", index + 1).chars,
               label_style(FONT_HEADLINE, gui_pick(gui, 21, 16), fill != 0 ? theme->ink : theme->text, ALIGN_CENTRE));
    if (is_solved) {
        const float size = gui_pick(gui, 22, 16);
        practice_page_draw_tick(gui, (Point){face.x + face.w - size / 3, face.y + size / 3}, size);
    }
    return touch.is_activated;
}

static void run_grid(ScreenStack *stack, PuzzlesScreen *screen, Rect view, bool holds_main) {
    Gui *gui = stack->gui;
    const Grade grade = find_grade(screen, screen->difficulty);
    const float gap = gui_pick(gui, 10, 6);
    const float height = gui_pick(gui, 66, 44);
    const int columns = int_max((int)(view.w / gui_pick(gui, 70, 58)), 1);
    const int rows = (grade.count + columns - 1) / columns;
    const Rect content = scroll_begin(gui, &screen->scroll, view, (float)rows * (height + gap) - gap);
    for (int i = 0; i < grade.count; i++) {
        const size_t index = grade.first + (size_t)i;
        const bool is_next = index == grade.next;
        if (run_tile(gui, rect_cell(content, columns, rows, gap, i), index,
                     progress_has_solved(screen->progress, screen->list->puzzles[index].id),
                     is_next && holds_main ? WIDGET_MAIN : 0, is_next)) {
            puzzle_screen_open_listed(stack, index);
        }
    }
    scroll_end(gui, &screen->scroll);
}

static void run_puzzles(ScreenStack *stack, void *state) {
    PuzzlesScreen *screen = state;
    Gui *gui = stack->gui;
    const float gap = gui->page.gap;
    const int today = clock_local_day();
    Rect beside;
    Rect rest = screen_run_header(stack, _("Puzzles"), _("One move wins. Which?"), gui_pick(gui, 250, 140), &beside);
    int solved = 0;
    for (int difficulty = 1; difficulty <= PUZZLE_DIFFICULTY_COUNT; difficulty++) {
        solved += find_grade(screen, difficulty).solved;
    }
    practice_page_draw_plate(gui, beside, "tick", text_format(_("%d of %zu"), solved, screen->list->count).chars,
                             gui->theme->mint);
    const bool is_portrait = gui->page.shape == SHAPE_PORTRAIT;
    Rect daily = is_portrait ? rect_cut_top(&rest, 156, gap + 3) : rect_cut_left(&rest, gui_pick(gui, 380, 204), gap);
    const Rect modes = is_portrait ? rect_cut_right(&daily, fmaxf(daily.w * 0.38F, 136), gap)
                                   : rect_cut_bottom(&daily, gui_pick(gui, 190, 120), gap + 3);
    /* The daily puzzle may be a hard one, so a newcomer is led to the first of the list. */
    const bool leads_to_daily = solved > 0 && !progress_has_solved_daily(screen->progress, today);
    run_daily(stack, screen, daily, today, leads_to_daily);
    run_modes(stack, screen, modes);
    panel_draw(gui, rest, 0);
    rest = rect_inset(rest, gui_pick(gui, 20, 8), gui_pick(gui, 20, 10));
    run_tabs(gui, screen, rect_cut_top(&rest, gui_pick(gui, 76, 48), gui_pick(gui, 24, 12)));
    run_grid(stack, screen, rest, !leads_to_daily);
}

static const ScreenType PUZZLES = {.name = "puzzles", .state_size = sizeof(PuzzlesScreen), .run = run_puzzles};

void puzzles_screen_open(ScreenStack *stack) {
    Learn *learn = app_learn(stack->app);
    const PuzzleList *list = learn_puzzles(learn);
    if (list == NULL) {
        return;
    }
    PuzzlesScreen *screen = screen_stack_open(stack, &PUZZLES);
    *screen = (PuzzlesScreen){.list = list, .progress = learn_progress(learn), .difficulty = 1};
    while (screen->difficulty < PUZZLE_DIFFICULTY_COUNT && find_grade(screen, screen->difficulty).next == SIZE_MAX) {
        screen->difficulty++;
    }
}
