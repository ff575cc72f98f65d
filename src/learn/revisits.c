#include "learn/revisits.h"

#include <string.h>

/* The days before each step. */
static const int INTERVALS[REVISIT_STEPS] = {1, 3, 7, 21};

static int find_index(const Revisits *revisits, PuzzleId id) {
    int index = revisits->count - 1;
    while (index >= 0 && !puzzle_id_equals(revisits->items[index].puzzle.id, id)) {
        index--;
    }
    return index;
}

const Revisit *revisits_find(const Revisits *revisits, PuzzleId id) {
    const int index = find_index(revisits, id);
    return index >= 0 ? &revisits->items[index] : NULL;
}

static void retire(Revisits *revisits, int index) {
    if (revisits->items[index].is_own) {
        if (revisits->retired_count == REVISITS_MAX_RETIRED) {
            memmove(revisits->retired, &revisits->retired[1], (size_t)--revisits->retired_count * sizeof(PuzzleId));
        }
        revisits->retired[revisits->retired_count++] = revisits->items[index].puzzle.id;
    }
    revisits->count--;
    memmove(&revisits->items[index], &revisits->items[index + 1], (size_t)(revisits->count - index) * sizeof(Revisit));
}

static void add(Revisits *revisits, const Revisit *revisit) {
    if (find_index(revisits, revisit->puzzle.id) >= 0) {
        return;
    }
    int alike = 0;
    for (int i = revisits->count - 1; i >= 0; i--) {
        if (revisits->items[i].is_own == revisit->is_own && ++alike == REVISITS_OF_A_KIND) {
            retire(revisits, i);
        }
    }
    revisits->items[revisits->count++] = *revisit;
}

void revisits_add_own(Revisits *revisits, const Puzzle *puzzle) {
    for (int i = 0; i < revisits->retired_count; i++) {
        if (puzzle_id_equals(revisits->retired[i], puzzle->id)) {
            return;
        }
    }
    add(revisits, &(Revisit){.puzzle = *puzzle, .is_own = true});
}

void revisits_add_failed(Revisits *revisits, const Puzzle *puzzle, int today) {
    add(revisits, &(Revisit){.puzzle = *puzzle, .due_day = today + INTERVALS[0]});
}

static void schedule(Revisit *revisit, int step, int today) {
    revisit->step = step;
    revisit->due_day = today + INTERVALS[step];
}

void revisits_note_failure(Revisits *revisits, PuzzleId id, int today) {
    const int index = find_index(revisits, id);
    if (index >= 0) {
        schedule(&revisits->items[index], 0, today);
    }
}

void revisits_note_success(Revisits *revisits, PuzzleId id, int today) {
    const int index = find_index(revisits, id);
    if (index < 0 || revisit_count_days_left(&revisits->items[index], today) > 0) {
        return;
    }
    const int step = revisits->items[index].step + 1;
    if (step < REVISIT_STEPS) {
        schedule(&revisits->items[index], step, today);
    } else {
        retire(revisits, index);
    }
}

int revisit_count_days_left(const Revisit *revisit, int today) {
    /* Travelling west can add a day to the wait. Any longer one was set by a wrong clock. */
    const int left = revisit->due_day - today;
    return left > INTERVALS[revisit->step] + 1 ? 0 : int_max(left, 0);
}

int revisits_count_due(const Revisits *revisits, int today) {
    int count = 0;
    for (int i = 0; i < revisits->count; i++) {
        count += revisit_count_days_left(&revisits->items[i], today) == 0;
    }
    return count;
}

const Revisit *revisits_find_due(const Revisits *revisits, int today, const Puzzle *after) {
    const int last = after != NULL ? find_index(revisits, after->id) : -1;
    for (int back = 1; back <= revisits->count; back++) {
        const int index = (int_max(last, 0) - back + revisits->count) % revisits->count;
        if (index != last && revisit_count_days_left(&revisits->items[index], today) == 0) {
            return &revisits->items[index];
        }
    }
    return NULL;
}

static bool take_schedule(Ini *ini, const char *section, Revisit *revisit, Error *error) {
    return ini_take_bool(ini, section, "own", &revisit->is_own, error) &&
           ini_take_int(ini, section, "due_day", 0, PUZZLE_MAX_DAY, &revisit->due_day, error) &&
           ini_take_int(ini, section, "step", 0, REVISIT_STEPS - 1, &revisit->step, error);
}

bool revisits_take(Ini *ini, Revisits *revisits, Error *error) {
    PuzzleList list = {0};
    bool is_read =
        puzzle_ids_take(ini, "retired", revisits->retired, REVISITS_MAX_RETIRED, &revisits->retired_count, error) &&
        puzzle_list_take(ini, &list, error);
    for (size_t i = 0; is_read && i < list.count; i++) {
        Revisit revisit = {.puzzle = list.puzzles[i], .is_own = true};
        is_read = take_schedule(ini, puzzle_name_section(i).chars, &revisit, error);
        add(revisits, &revisit);
    }
    puzzle_list_release(&list);
    return is_read;
}

void revisits_write(const Revisits *revisits, Buffer *out) {
    puzzle_ids_write("retired", revisits->retired, revisits->retired_count, out);
    for (int i = 0; i < revisits->count; i++) {
        const Revisit *revisit = &revisits->items[i];
        puzzle_write(&revisit->puzzle, (size_t)i, out);
        ini_write_bool(out, "own", revisit->is_own);
        ini_write_int(out, "due_day", revisit->due_day);
        ini_write_int(out, "step", revisit->step);
    }
}
