/* One puzzle: from the list, the day's, or a win that the player missed. */
#include "app/wording.h"
#include "base/clock.h"
#include "study/puzzle_modes.h"
#include "ui/school/desk.h"
#include "ui/school/school_screens.h"

static const char GIVEN_AWAY[] =
    "The hint gave the key move away, so it does not count this time. Come back later, and solve it alone.";

typedef enum Source { SOURCE_LIST, SOURCE_DAILY, SOURCE_MISSED_WIN } Source;

typedef struct PuzzleScreen {
    Source source;
    size_t index; /* in the list, or among the missed wins */
    int day;      /* on which a daily puzzle was opened, so that midnight cannot spoil it */
    Puzzle puzzle;
    Practice practice;
} PuzzleScreen;

ShortText puzzle_screen_describe_task(const Puzzle *puzzle) {
    const char *side = SIDE_TITLES[puzzle->diagram.position.to_move];
    return puzzle->diagram.variant.goal == GOAL_FEWEST ? text_format("%s: fewest wins!", side)
                                                       : text_format("%s to play and win", side);
}

static void show(Stage *stage, PuzzleScreen *screen, size_t index) {
    School *school = app_school(stage->app);
    screen->index = index;
    screen->puzzle = screen->source == SOURCE_MISSED_WIN ? school_learning(school)->missed_wins[index]
                                                         : school_puzzles(school)->puzzles[index];
    practice_begin_puzzle(stage->gui, &screen->practice, &screen->puzzle, false);
}

static void record_success(School *school, const PuzzleScreen *screen) {
    Learning *learning = school_edit(school);
    learning_solve_puzzle(learning, screen->puzzle.id);
    if (screen->source == SOURCE_DAILY) {
        learning_solve_daily(learning, screen->day);
    }
    school_commit(school);
}

/* The next one that is unsolved, going round; false if there is none. */
static bool find_next(School *school, const PuzzleScreen *screen, size_t *out) {
    const Learning *learning = school_learning(school);
    if (screen->source == SOURCE_MISSED_WIN) {
        const size_t count = (size_t)learning->missed_win_count;
        *out = screen->index > 0 && screen->index <= count ? screen->index - 1 : count - 1;
        return count > 0 && !text_equals(learning->missed_wins[*out].id.chars, screen->puzzle.id.chars);
    }
    const PuzzleList *list = school_puzzles(school);
    for (size_t ahead = 1; screen->source == SOURCE_LIST && ahead < list->count; ahead++) {
        *out = (screen->index + ahead) % list->count;
        if (!learning_has_solved(learning, list->puzzles[*out].id)) {
            return true;
        }
    }
    return false;
}

static LongText describe(const PuzzleScreen *screen) {
    if (screen->practice.is_given_away) {
        return text_long(GIVEN_AWAY);
    }
    const Puzzle *puzzle = &screen->puzzle;
    const char *goal =
        puzzle->diagram.variant.goal == GOAL_FEWEST ? "On this board you want to end with fewer discs. " : "";
    const char *story = screen->source == SOURCE_MISSED_WIN
                            ? "You had this position in a game, and the win slipped away. Find it now"
                            : "Only one move wins. Find it";
    return text_format_long("%s%s, and carry the win to the end against perfect defence.", goal, story);
}

static void draw_standing(Gui *gui, const Desk *desk, const PuzzleScreen *screen, const Learning *learning) {
    if (screen->source == SOURCE_DAILY) {
        desk_draw_plate(gui, desk->beside, "flame",
                        text_count(learning_current_streak(learning, screen->day), "day").chars, gui->theme->gold);
        return;
    }
    const int difficulty = screen->puzzle.difficulty;
    desk_draw_meter(gui, desk, PUZZLE_DIFFICULTY_NAMES[difficulty - 1], difficulty, PUZZLE_DIFFICULTY_COUNT);
}

static void run_buttons(Stage *stage, PuzzleScreen *screen, const Desk *desk) {
    Gui *gui = stage->gui;
    Practice *practice = &screen->practice;
    size_t next = 0;
    const bool has_next = find_next(app_school(stage->app), screen, &next);
    const bool has_begun = practice->record.count > 0 && practice->phase != PRACTICE_WRONG;
    if (has_next && !has_begun) {
        if (desk_run_tool(gui, desk, 0, (Button){.label = "Skip", .icon = "right", .pad_key = KEY_PAD_X})) {
            show(stage, screen, next);
        }
    } else if (desk_run_tool(gui, desk, 0,
                             (Button){.label = "Restart",
                                      .icon = "undo",
                                      .is_dimmed = practice->record.count == 0,
                                      .pad_key = KEY_PAD_X})) {
        practice_reset(gui, practice);
    }
    desk_run_hint(gui, desk, practice);
    const Button on = {.label = has_next ? "Next puzzle" : "Done", .icon = has_next ? "play" : "tick", .is_main = true};
    if (desk_run_until_done(gui, desk, practice) && button_run(gui, desk->main, on)) {
        if (has_next) {
            show(stage, screen, next);
        } else {
            stage_close(stage);
        }
    }
}

static void run_puzzle(Stage *stage, void *state) {
    PuzzleScreen *screen = state;
    Gui *gui = stage->gui;
    School *school = app_school(stage->app);
    Practice *practice = &screen->practice;
    const ShortText title = screen->source == SOURCE_LIST
                                ? text_format("Puzzle %zu", screen->index + 1)
                                : text_short(screen->source == SOURCE_DAILY ? "Daily puzzle" : "Missed win");
    const Desk desk = desk_lay_out(stage, title.chars, wording_describe_variant(&screen->puzzle.diagram.variant).chars);
    if (practice_run(stage, practice, desk.board) && practice->phase == PRACTICE_RIGHT) {
        if (practice->is_given_away) {
            practice->feedback = text_short(GIVEN_AWAY);
        } else {
            record_success(school, screen);
        }
    }
    draw_standing(gui, &desk, screen, school_learning(school));
    const ShortText heading = practice->phase != PRACTICE_RIGHT
                                  ? puzzle_screen_describe_task(&screen->puzzle)
                                  : text_short(practice->is_given_away ? "Solved with a hint" : "Solved!");
    const LongText words = describe(screen);
    desk_run_card(gui, &desk, practice, (TaskCard){heading.chars, words.chars, NULL, gui->theme->lilac});
    run_buttons(stage, screen, &desk);
}

static const ScreenType PUZZLE = {.name = "puzzle", .state_size = sizeof(PuzzleScreen), .run = run_puzzle};

static void open_screen(Stage *stage, Source source, size_t index, int day) {
    PuzzleScreen *screen = stage_open(stage, &PUZZLE);
    screen->source = source;
    screen->day = day;
    show(stage, screen, index);
}

void puzzle_screen_open_listed(Stage *stage, size_t index) {
    open_screen(stage, SOURCE_LIST, index, 0);
}

void puzzle_screen_open_daily(Stage *stage) {
    const PuzzleList *list = school_puzzles(app_school(stage->app));
    const int day = clock_local_day();
    open_screen(stage, SOURCE_DAILY, (size_t)(puzzle_of_day(list, day) - list->puzzles), day);
}

void puzzle_screen_open_missed_win(Stage *stage) {
    open_screen(stage, SOURCE_MISSED_WIN, (size_t)school_learning(app_school(stage->app))->missed_win_count - 1, 0);
}
