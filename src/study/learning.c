#include "study/learning.h"

#include <string.h>

enum { IDS_PER_LINE = 8, MAX_DAY = 1000000 };

bool learning_has_finished(const Learning *learning, const char *lesson_id) {
    for (int i = 0; i < learning->lesson_count; i++) {
        if (text_equals(learning->lessons[i].chars, lesson_id)) {
            return true;
        }
    }
    return false;
}

void learning_finish_lesson(Learning *learning, const char *lesson_id) {
    if (learning->lesson_count < LEARNING_MAX_LESSONS && !learning_has_finished(learning, lesson_id)) {
        learning->lessons[learning->lesson_count++] = text_short(lesson_id);
    }
}

bool learning_has_solved(const Learning *learning, PuzzleId id) {
    for (int i = 0; i < learning->solved_count; i++) {
        if (text_equals(learning->solved[i].chars, id.chars)) {
            return true;
        }
    }
    return false;
}

static int find_missed_win(const Learning *learning, PuzzleId id) {
    for (int i = 0; i < learning->missed_win_count; i++) {
        if (text_equals(learning->missed_wins[i].id.chars, id.chars)) {
            return i;
        }
    }
    return -1;
}

static void remove_missed_win(Learning *learning, int index) {
    learning->missed_win_count--;
    memmove(&learning->missed_wins[index], &learning->missed_wins[index + 1],
            (size_t)(learning->missed_win_count - index) * sizeof(Puzzle));
}

void learning_solve_puzzle(Learning *learning, PuzzleId id) {
    const int missed = find_missed_win(learning, id);
    if (missed >= 0) {
        remove_missed_win(learning, missed);
    } else if (learning->solved_count < LEARNING_MAX_SOLVED && !learning_has_solved(learning, id)) {
        learning->solved[learning->solved_count++] = id;
    }
}

void learning_add_missed_win(Learning *learning, const Puzzle *puzzle) {
    if (find_missed_win(learning, puzzle->id) >= 0) {
        return;
    }
    if (learning->missed_win_count == LEARNING_MAX_MISSED_WINS) {
        remove_missed_win(learning, 0);
    }
    learning->missed_wins[learning->missed_win_count++] = *puzzle;
}

bool learning_has_solved_daily(const Learning *learning, int day) {
    return learning->streak > 0 && learning->daily_day == day;
}

int learning_current_streak(const Learning *learning, int today) {
    return today - learning->daily_day <= 1 ? learning->streak : 0;
}

void learning_solve_daily(Learning *learning, int day) {
    /* Travelling west can bring yesterday back, which neither adds to a streak nor breaks it. */
    if (learning_has_solved_daily(learning, day) || learning_has_solved_daily(learning, day + 1)) {
        return;
    }
    learning->streak = learning_has_solved_daily(learning, day - 1) ? learning->streak + 1 : 1;
    learning->daily_day = day;
    learning->best_streak = int_max(learning->best_streak, learning->streak);
}

static void take_lessons(Ini *ini, Learning *learning) {
    for (int number = 1; number <= LEARNING_MAX_LESSONS; number++) {
        const IniEntry *entry = ini_take(ini, "lessons", text_format("finished%d", number).chars);
        if (entry != NULL) {
            learning_finish_lesson(learning, entry->value);
        }
    }
}

static bool take_solved_line(const IniEntry *entry, Learning *learning, Error *error) {
    for (const char *word = entry->value; *word != '\0'; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        PuzzleId id = {{0}};
        if (length >= sizeof id.chars) {
            return error_set(error, entry->place, "\"%.*s\" is not a puzzle's id", (int)length, word);
        }
        memcpy(id.chars, word, length);
        learning_solve_puzzle(learning, id);
        word += length;
    }
    return true;
}

static bool take_solved(Ini *ini, Learning *learning, Error *error) {
    for (int number = 1; number <= LEARNING_MAX_SOLVED / IDS_PER_LINE; number++) {
        const IniEntry *entry = ini_take(ini, "puzzles", text_format("solved%d", number).chars);
        if (entry != NULL && !take_solved_line(entry, learning, error)) {
            return false;
        }
    }
    return true;
}

static bool take_missed_wins(Ini *ini, Learning *learning, Error *error) {
    PuzzleList list = {0};
    const bool is_read = puzzle_list_take(ini, &list, error);
    for (size_t i = 0; i < list.count; i++) {
        learning_add_missed_win(learning, &list.puzzles[i]);
    }
    puzzle_list_release(&list);
    return is_read;
}

bool learning_take(Ini *ini, Learning *learning, Error *error) {
    take_lessons(ini, learning);
    return ini_take_bool(ini, "lessons", "tutorial_offered", &learning->was_tutorial_offered, error) &&
           ini_take_int(ini, "puzzles", "daily_day", 0, MAX_DAY, &learning->daily_day, error) &&
           ini_take_int(ini, "puzzles", "streak", 0, MAX_DAY, &learning->streak, error) &&
           ini_take_int(ini, "puzzles", "best_streak", 0, MAX_DAY, &learning->best_streak, error) &&
           ini_take_int(ini, "puzzles", "best_rush", 0, LEARNING_MAX_SOLVED, &learning->best_rush, error) &&
           take_solved(ini, learning, error) && take_missed_wins(ini, learning, error);
}

static void write_solved(const Learning *learning, Buffer *out) {
    for (int first = 0; first < learning->solved_count; first += IDS_PER_LINE) {
        const char *ids[IDS_PER_LINE];
        const int count = int_min(IDS_PER_LINE, learning->solved_count - first);
        for (int i = 0; i < count; i++) {
            ids[i] = learning->solved[first + i].chars;
        }
        ini_write_text(out, text_format("solved%d", first / IDS_PER_LINE + 1).chars,
                       text_join(ids, (size_t)count, " ").chars);
    }
}

void learning_write(const Learning *learning, Buffer *out) {
    ini_write_section(out, "lessons");
    ini_write_bool(out, "tutorial_offered", learning->was_tutorial_offered);
    for (int i = 0; i < learning->lesson_count; i++) {
        ini_write_text(out, text_format("finished%d", i + 1).chars, learning->lessons[i].chars);
    }
    ini_write_section(out, "puzzles");
    ini_write_int(out, "daily_day", learning->daily_day);
    ini_write_int(out, "streak", learning->streak);
    ini_write_int(out, "best_streak", learning->best_streak);
    ini_write_int(out, "best_rush", learning->best_rush);
    write_solved(learning, out);
    for (int i = 0; i < learning->missed_win_count; i++) {
        puzzle_write(&learning->missed_wins[i], (size_t)i, out);
    }
}
