#include "learn/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DAY = PUZZLE_MAX_DAY };
enum { LOWEST_RATING = 400, FIRST_RATING = 800, HIGHEST_GUESS = 1400, HIGHEST_RATING = 2400, GUESS_PER_PUZZLE = 4 };

/* Elo's. The factor is large, so that six successes in a row move a player up a difficulty. */
static const float RATING_FACTOR = 64, TENFOLD_ODDS_GAP = 400;

bool progress_has_finished(const LearnProgress *progress, const char *lesson_id) {
    for (int i = 0; i < progress->lesson_count; i++) {
        if (text_equals(progress->lessons[i].chars, lesson_id)) {
            return true;
        }
    }
    return false;
}

void progress_finish_lesson(LearnProgress *progress, const char *lesson_id) {
    if (progress->lesson_count < PROGRESS_MAX_LESSONS && !progress_has_finished(progress, lesson_id)) {
        progress->lessons[progress->lesson_count++] = text_short(lesson_id);
    }
}

static int compare_ids(const void *left, const void *right) {
    return strcmp(((const PuzzleId *)left)->chars, ((const PuzzleId *)right)->chars);
}

static void sort_solved(LearnProgress *progress) {
    qsort(progress->solved, (size_t)progress->solved_count, sizeof(PuzzleId), compare_ids);
}

bool progress_has_solved(const LearnProgress *progress, PuzzleId id) {
    return bsearch(&id, progress->solved, (size_t)progress->solved_count, sizeof id, compare_ids) != NULL;
}

bool progress_has_met(const LearnProgress *progress, PuzzleId id) {
    return progress_has_solved(progress, id) || revisits_find(&progress->revisits, id) != NULL;
}

int progress_rating(const LearnProgress *progress) {
    return progress->rating > 0 ? progress->rating
                                : int_min(FIRST_RATING + GUESS_PER_PUZZLE * progress->solved_count, HIGHEST_GUESS);
}

/* `result` is 1 for a success and 0 for a failure. */
static void rate(LearnProgress *progress, const Puzzle *puzzle, float result) {
    const int rating = progress_rating(progress);
    const float expected = 1 / (1 + powf(10, (float)(puzzle_rating(puzzle) - rating) / TENFOLD_ODDS_GAP));
    if (!progress_has_met(progress, puzzle->id)) {
        progress->rating =
            int_clamp(rating + (int)lroundf(RATING_FACTOR * (result - expected)), LOWEST_RATING, HIGHEST_RATING);
    }
}

void progress_solve_puzzle(LearnProgress *progress, const Puzzle *puzzle, int today) {
    rate(progress, puzzle, 1);
    revisits_note_success(&progress->revisits, puzzle->id, today);
    if (progress->solved_count < PROGRESS_MAX_SOLVED && !progress_has_solved(progress, puzzle->id)) {
        progress->solved[progress->solved_count++] = puzzle->id;
        sort_solved(progress);
    }
}

void progress_fail_puzzle(LearnProgress *progress, const Puzzle *puzzle, int today) {
    rate(progress, puzzle, 0);
    revisits_note_failure(&progress->revisits, puzzle->id, today);
    revisits_add_failed(&progress->revisits, puzzle, today);
}

bool progress_has_solved_daily(const LearnProgress *progress, int day) {
    return progress->streak > 0 && progress->daily_day == day;
}

int progress_current_streak(const LearnProgress *progress, int today) {
    return today - progress->daily_day <= 1 ? progress->streak : 0;
}

void progress_solve_daily(LearnProgress *progress, int day) {
    if (day == progress->given_away_day) {
        return;
    }
    /* Travelling west can bring yesterday back, which neither adds to a streak nor breaks it. */
    if (progress_has_solved_daily(progress, day) || progress_has_solved_daily(progress, day + 1)) {
        return;
    }
    progress->streak = progress_has_solved_daily(progress, day - 1) ? progress->streak + 1 : 1;
    progress->daily_day = day;
    progress->best_streak = int_max(progress->best_streak, progress->streak);
}

void progress_add_effort(LearnProgress *progress, DailyEffort more) {
    DailyEffort *effort = &progress->effort;
    if (effort->day != more.day) {
        *effort = more;
    } else if (!effort->is_finished) {
        effort->mistakes += more.mistakes;
        effort->hints += more.hints;
        effort->is_finished = more.is_finished;
    }
}

static bool take_effort(Ini *ini, DailyEffort *effort, Error *error) {
    return ini_take_int(ini, "daily", "day", 0, MAX_DAY, &effort->day, error) &&
           ini_take_int(ini, "daily", "mistakes", 0, MAX_DAY, &effort->mistakes, error) &&
           ini_take_int(ini, "daily", "hints", 0, MAX_DAY, &effort->hints, error) &&
           ini_take_bool(ini, "daily", "finished", &effort->is_finished, error);
}

static void write_effort(const DailyEffort *effort, Buffer *out) {
    ini_write_section(out, "daily");
    ini_write_int(out, "day", effort->day);
    ini_write_int(out, "mistakes", effort->mistakes);
    ini_write_int(out, "hints", effort->hints);
    ini_write_bool(out, "finished", effort->is_finished);
}

static void take_lessons(Ini *ini, LearnProgress *progress) {
    for (int number = 1; number <= PROGRESS_MAX_LESSONS; number++) {
        const IniEntry *entry = ini_take(ini, "lessons", text_format("finished%d", number).chars);
        if (entry != NULL) {
            progress_finish_lesson(progress, entry->value);
        }
    }
}

static bool take_solved(Ini *ini, LearnProgress *progress, Error *error) {
    const bool is_read =
        puzzle_ids_take(ini, "solved", progress->solved, PROGRESS_MAX_SOLVED, &progress->solved_count, error);
    sort_solved(progress);
    return is_read;
}

bool progress_take(Ini *ini, LearnProgress *progress, Error *error) {
    take_lessons(ini, progress);
    return ini_take_bool(ini, "lessons", "tutorial_offered", &progress->was_tutorial_offered, error) &&
           ini_take_int(ini, "puzzles", "daily_day", 0, MAX_DAY, &progress->daily_day, error) &&
           ini_take_int(ini, "puzzles", "streak", 0, MAX_DAY, &progress->streak, error) &&
           ini_take_int(ini, "puzzles", "best_streak", 0, MAX_DAY, &progress->best_streak, error) &&
           ini_take_int(ini, "puzzles", "given_away_day", 0, MAX_DAY, &progress->given_away_day, error) &&
           ini_take_int(ini, "puzzles", "best_rush", 0, PROGRESS_MAX_SOLVED, &progress->best_rush, error) &&
           take_effort(ini, &progress->effort, error) && take_solved(ini, progress, error) &&
           ini_take_int(ini, "puzzles", "rating", 0, HIGHEST_RATING, &progress->rating, error) &&
           puzzle_filter_take(ini, &progress->filter, error) && revisits_take(ini, &progress->revisits, error) &&
           game_log_take(ini, &progress->games, error);
}

void progress_write(const LearnProgress *progress, Buffer *out) {
    ini_write_section(out, "lessons");
    ini_write_bool(out, "tutorial_offered", progress->was_tutorial_offered);
    for (int i = 0; i < progress->lesson_count; i++) {
        ini_write_text(out, text_format("finished%d", i + 1).chars, progress->lessons[i].chars);
    }
    ini_write_section(out, "puzzles");
    ini_write_int(out, "daily_day", progress->daily_day);
    ini_write_int(out, "streak", progress->streak);
    ini_write_int(out, "best_streak", progress->best_streak);
    ini_write_int(out, "given_away_day", progress->given_away_day);
    ini_write_int(out, "best_rush", progress->best_rush);
    ini_write_int(out, "rating", progress->rating);
    puzzle_filter_write(progress->filter, out);
    puzzle_ids_write("solved", progress->solved, progress->solved_count, out);
    revisits_write(&progress->revisits, out);
    if (progress->effort.day > 0) {
        write_effort(&progress->effort, out);
    }
    game_log_write(&progress->games, out);
}
