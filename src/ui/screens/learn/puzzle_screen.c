/* One puzzle: from the list, the day's, or a win that the player missed. */
#include "base/clock.h"
#include "base/date.h"
#include "base/translate.h"
#include "learn/puzzle.h"
#include "session/describe.h"
#include "ui/screens/learn/learn_screens.h"
#include "ui/screens/learn/practice_page.h"

typedef enum Source { SOURCE_LIST, SOURCE_DAILY, SOURCE_MISSED_WIN } Source;

typedef struct PuzzleScreen {
    Source source;
    size_t index; /* in the list, or among the missed wins */
    int day;      /* on which it was opened, so that midnight cannot spoil a daily puzzle */
    Puzzle puzzle;
    Practice practice;
} PuzzleScreen;

ShortText puzzle_screen_describe_task(const Puzzle *puzzle) {
    static const char *const TASKS[GOAL_COUNT][SIDE_COUNT] = {
        [GOAL_MOST] = {N_("Black to play and win"), N_("White to play and win")},
        [GOAL_FEWEST] = {N_("Black: fewest wins!"), N_("White: fewest wins!")}};
    return text_short(_(TASKS[puzzle->diagram.variant.goal][puzzle->diagram.position.to_move]));
}

static const char *tell_of_hint(const PuzzleScreen *screen) {
    return screen->source == SOURCE_DAILY
               ? _("The hint gave the key move away, so today’s puzzle does not count. There is a new one tomorrow.")
               : _("The hint gave the key move away, so it does not count this time. Come back later, and solve it "
                   "alone.");
}

/* The day's puzzle is in the list too, and a hint or a mistake there counts just the same. */
static void note_effort(Learn *learn, const PuzzleScreen *screen, DailyEffort more) {
    if (text_equals(puzzle_of_day(learn_puzzles(learn), screen->day)->id.chars, screen->puzzle.id.chars)) {
        LearnProgress *progress = learn_edit_progress(learn);
        more.day = screen->day;
        progress_add_effort(progress, more);
        progress->given_away_day = screen->practice.is_given_away ? screen->day : progress->given_away_day;
        learn_commit_progress(learn);
    }
}

static void share_daily(ScreenStack *stack, int day) {
    enum { MOST_MARKS = 9 };
    const LearnProgress *progress = learn_progress(app_learn(stack->app));
    const int tries = progress->effort.mistakes + 1;
    const int hints = progress->effort.hints;
    const int streak = progress_current_streak(progress, day);
    Buffer text = {0};
    /* Translators: a date and a difficulty. */
    buffer_print(&text, _("Outflank puzzle, %s (%s)\n"), date_of_day(day).chars,
                 _(PUZZLE_DIFFICULTY_NAMES[puzzle_difficulty_of_day(day) - 1]));
    for (int i = 1; i < int_min(tries, MOST_MARKS); i++) {
        buffer_append_text(&text, "🟥");
    }
    buffer_print(&text, "🟩\n%s\n",
                 text_format(PLURAL("Solved in %d try.", "Solved in %d tries.", tries), tries).chars);
    buffer_append_text(&text,
                       hints > 0 ? text_format(PLURAL("%d hint.", "%d hints.", hints), hints).chars : _("No hints."));
    if (streak > 0) {
        buffer_print(&text, "\n%s", text_format(PLURAL("%d-day streak", "%d-day streak", streak), streak).chars);
    }
    screen_stack_share_result(stack, buffer_text(&text));
    buffer_release(&text);
}

static void show(ScreenStack *stack, PuzzleScreen *screen, size_t index) {
    Learn *learn = app_learn(stack->app);
    screen->index = index;
    screen->puzzle = screen->source == SOURCE_MISSED_WIN ? learn_progress(learn)->missed_wins[index]
                                                         : learn_puzzles(learn)->puzzles[index];
    practice_begin_puzzle(stack->gui, &screen->practice, &screen->puzzle, false);
    const LearnProgress *progress = learn_progress(learn);
    screen->practice.is_given_away = screen->source == SOURCE_DAILY && progress->given_away_day == screen->day &&
                                     !progress_has_solved_daily(progress, screen->day);
}

static void note_success(Learn *learn, const PuzzleScreen *screen) {
    LearnProgress *progress = learn_edit_progress(learn);
    progress_solve_puzzle(progress, screen->puzzle.id);
    if (screen->source == SOURCE_DAILY) {
        progress_solve_daily(progress, screen->day);
    }
    learn_commit_progress(learn);
}

/* The next one that is unsolved, going round; false if there is none. */
static bool find_next(Learn *learn, const PuzzleScreen *screen, size_t *out) {
    const LearnProgress *progress = learn_progress(learn);
    if (screen->source == SOURCE_MISSED_WIN) {
        const size_t count = (size_t)progress->missed_win_count;
        *out = screen->index > 0 && screen->index <= count ? screen->index - 1 : count - 1;
        return count > 0 && !text_equals(progress->missed_wins[*out].id.chars, screen->puzzle.id.chars);
    }
    const PuzzleList *list = learn_puzzles(learn);
    for (size_t ahead = 1; screen->source == SOURCE_LIST && ahead < list->count; ahead++) {
        *out = (screen->index + ahead) % list->count;
        if (!progress_has_solved(progress, list->puzzles[*out].id)) {
            return true;
        }
    }
    return false;
}

static LongText describe(const PuzzleScreen *screen) {
    if (screen->practice.is_given_away) {
        return text_long(tell_of_hint(screen));
    }
    const char *task = screen->source == SOURCE_MISSED_WIN
                           ? _("You had this position in a game, and the win slipped away. Find it now, and carry the "
                               "win to the end against perfect defence.")
                           : _("Only one move wins. Find it, and carry the win to the end against perfect defence.");
    return screen->puzzle.diagram.variant.goal == GOAL_FEWEST
               ? text_format_long("%s %s", _("On this board you want to end with fewer discs."), task)
               : text_long(task);
}

static void draw_standing(Gui *gui, const PracticePage *page, const PuzzleScreen *screen,
                          const LearnProgress *progress) {
    if (screen->source == SOURCE_DAILY) {
        const int streak = progress_current_streak(progress, screen->day);
        practice_page_draw_plate(gui, page->beside, "flame",
                                 text_format(PLURAL("%d day", "%d days", streak), streak).chars, gui->theme->gold);
        return;
    }
    const int difficulty = screen->puzzle.difficulty;
    practice_page_draw_meter(gui, page, _(PUZZLE_DIFFICULTY_NAMES[difficulty - 1]), difficulty,
                             PUZZLE_DIFFICULTY_COUNT);
}

static void run_buttons(ScreenStack *stack, PuzzleScreen *screen, const PracticePage *page) {
    Gui *gui = stack->gui;
    Practice *practice = &screen->practice;
    size_t next = 0;
    const bool has_next = find_next(app_learn(stack->app), screen, &next);
    const bool has_begun = practice->record.count > 0 && practice->phase != PRACTICE_WRONG;
    const DailyEffort *effort = &learn_progress(app_learn(stack->app))->effort;
    const bool is_at_rest = practice->phase == PRACTICE_RIGHT || practice->record.count == 0;
    if (screen->source == SOURCE_DAILY && effort->day == screen->day && effort->is_finished && is_at_rest) {
        const Button share = {.label = N_("Share"), .icon = "copy", .fill = gui->theme->sky, .pad_key = KEY_PAD_X};
        if (practice_page_run_tool(gui, page, share)) {
            share_daily(stack, screen->day);
        }
    } else if (has_next && !has_begun) {
        if (practice_page_run_tool(gui, page, (Button){.label = N_("Skip"), .icon = "right", .pad_key = KEY_PAD_X})) {
            show(stack, screen, next);
        }
    } else if (practice_page_run_tool(gui, page,
                                      (Button){.label = N_("Restart"),
                                               .icon = "undo",
                                               .is_dimmed = practice->record.count == 0,
                                               .pad_key = KEY_PAD_X})) {
        practice_reset(gui, practice);
    }
    const bool showed_hint = practice->shows_hint;
    practice_page_run_hint(gui, page, practice);
    if (practice->shows_hint && !showed_hint) {
        note_effort(app_learn(stack->app), screen, (DailyEffort){.hints = 1});
    }
    const Button on = {
        .label = has_next ? N_("Next puzzle") : N_("Done"), .icon = has_next ? "play" : "tick", .is_main = true};
    if (practice_page_run_until_done(gui, page, practice) && button_run(gui, page->main, on)) {
        if (has_next) {
            show(stack, screen, next);
        } else {
            screen_stack_close(stack);
        }
    }
}

static void run_puzzle(ScreenStack *stack, void *state) {
    PuzzleScreen *screen = state;
    Gui *gui = stack->gui;
    Learn *learn = app_learn(stack->app);
    Practice *practice = &screen->practice;
    const ShortText title = screen->source == SOURCE_LIST
                                ? text_format(_("Puzzle %zu"), screen->index + 1)
                                : text_short(screen->source == SOURCE_DAILY ? _("Daily puzzle") : _("Missed win"));
    const PracticePage page = practice_page_lay_out(
        stack, title.chars, describe_variant(&screen->puzzle.diagram.variant).chars, PHONE_PLATE_WIDTH);
    if (practice_run(stack, practice, page.board)) {
        const bool is_right = practice->phase == PRACTICE_RIGHT;
        note_effort(learn, screen, (DailyEffort){.mistakes = !is_right, .is_finished = is_right});
        if (is_right && practice->is_given_away) {
            practice->feedback = text_short(tell_of_hint(screen));
        } else if (is_right) {
            note_success(learn, screen);
        }
    }
    draw_standing(gui, &page, screen, learn_progress(learn));
    const ShortText heading = practice->phase != PRACTICE_RIGHT
                                  ? puzzle_screen_describe_task(&screen->puzzle)
                                  : text_short(practice->is_given_away ? _("Solved with a hint") : _("Solved!"));
    const LongText words = describe(screen);
    practice_page_run_card(gui, &page, practice, (TaskCard){heading.chars, words.chars, NULL, gui->theme->lilac});
    run_buttons(stack, screen, &page);
}

static const ScreenType PUZZLE = {
    .name = "puzzle", .state_size = sizeof(PuzzleScreen), .run = run_puzzle, .forbids_help = true};

static void open_screen(ScreenStack *stack, Source source, size_t index, int day) {
    PuzzleScreen *screen = screen_stack_open(stack, &PUZZLE);
    screen->source = source;
    screen->day = day;
    show(stack, screen, index);
}

void puzzle_screen_open_listed(ScreenStack *stack, size_t index) {
    open_screen(stack, SOURCE_LIST, index, clock_local_day());
}

void puzzle_screen_open_daily(ScreenStack *stack) {
    const PuzzleList *list = learn_puzzles(app_learn(stack->app));
    const int day = clock_local_day();
    if (list != NULL) {
        open_screen(stack, SOURCE_DAILY, (size_t)(puzzle_of_day(list, day) - list->puzzles), day);
    }
}

ShortText puzzle_screen_describe_daily(ScreenStack *stack) {
    const LearnProgress *progress = learn_progress(app_learn(stack->app));
    const int day = clock_local_day();
    const int streak = progress_current_streak(progress, day);
    if (progress_has_solved_daily(progress, day)) {
        return text_format(PLURAL("Done: %d day", "Done: %d days", streak), streak);
    }
    return streak > 0 ? text_format(PLURAL("%d-day streak", "%d-day streak", streak), streak)
                      : text_short(_(PUZZLE_DIFFICULTY_NAMES[puzzle_difficulty_of_day(day) - 1]));
}

void puzzle_screen_open_missed_win(ScreenStack *stack) {
    open_screen(stack, SOURCE_MISSED_WIN, (size_t)learn_progress(app_learn(stack->app))->missed_win_count - 1,
                clock_local_day());
}
