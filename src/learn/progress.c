#include "learn/progress.h"

#include <string.h>

enum { IDS_PER_LINE = 8, MAX_DAY = 1000000 };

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

bool progress_has_solved(const LearnProgress *progress, PuzzleId id) {
    for (int i = 0; i < progress->solved_count; i++) {
        if (text_equals(progress->solved[i].chars, id.chars)) {
            return true;
        }
    }
    return false;
}

static int find_missed_win(const LearnProgress *progress, PuzzleId id) {
    for (int i = 0; i < progress->missed_win_count; i++) {
        if (text_equals(progress->missed_wins[i].id.chars, id.chars)) {
            return i;
        }
    }
    return -1;
}

static void remove_missed_win(LearnProgress *progress, int index) {
    progress->missed_win_count--;
    memmove(&progress->missed_wins[index], &progress->missed_wins[index + 1],
            (size_t)(progress->missed_win_count - index) * sizeof(Puzzle));
}

void progress_solve_puzzle(LearnProgress *progress, PuzzleId id) {
    const int missed = find_missed_win(progress, id);
    if (missed >= 0) {
        remove_missed_win(progress, missed);
    } else if (progress->solved_count < PROGRESS_MAX_SOLVED && !progress_has_solved(progress, id)) {
        progress->solved[progress->solved_count++] = id;
    }
}

void progress_add_missed_win(LearnProgress *progress, const Puzzle *puzzle) {
    if (find_missed_win(progress, puzzle->id) >= 0) {
        return;
    }
    if (progress->missed_win_count == PROGRESS_MAX_MISSED_WINS) {
        remove_missed_win(progress, 0);
    }
    progress->missed_wins[progress->missed_win_count++] = *puzzle;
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

static bool take_solved_line(const IniEntry *entry, LearnProgress *progress, Error *error) {
    for (const char *word = entry->value; *word != '\0'; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        PuzzleId id = {{0}};
        if (length >= sizeof id.chars) {
            return error_set(error, entry->place, "\"%.*s\" is not a puzzle's id", (int)length, word);
        }
        memcpy(id.chars, word, length);
        progress_solve_puzzle(progress, id);
        word += length;
    }
    return true;
}

static bool take_solved(Ini *ini, LearnProgress *progress, Error *error) {
    for (int number = 1; number <= PROGRESS_MAX_SOLVED / IDS_PER_LINE; number++) {
        const IniEntry *entry = ini_take(ini, "puzzles", text_format("solved%d", number).chars);
        if (entry != NULL && !take_solved_line(entry, progress, error)) {
            return false;
        }
    }
    return true;
}

static bool take_missed_wins(Ini *ini, LearnProgress *progress, Error *error) {
    PuzzleList list = {0};
    const bool is_read = puzzle_list_take(ini, &list, error);
    for (size_t i = 0; i < list.count; i++) {
        progress_add_missed_win(progress, &list.puzzles[i]);
    }
    puzzle_list_release(&list);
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
           take_missed_wins(ini, progress, error);
}

static void write_solved(const LearnProgress *progress, Buffer *out) {
    for (int first = 0; first < progress->solved_count; first += IDS_PER_LINE) {
        const char *ids[IDS_PER_LINE];
        const int count = int_min(IDS_PER_LINE, progress->solved_count - first);
        for (int i = 0; i < count; i++) {
            ids[i] = progress->solved[first + i].chars;
        }
        ini_write_text(out, text_format("solved%d", first / IDS_PER_LINE + 1).chars,
                       text_join(ids, (size_t)count, " ").chars);
    }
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
    write_solved(progress, out);
    if (progress->effort.day > 0) {
        write_effort(&progress->effort, out);
    }
    for (int i = 0; i < progress->missed_win_count; i++) {
        puzzle_write(&progress->missed_wins[i], (size_t)i, out);
    }
}
