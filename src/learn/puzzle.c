#include "learn/puzzle.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/translate.h"
#include "formats/notation/move_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_VERSION = 2, MAX_SCORE = SQUARE_COUNT, IDS_PER_LINE = 8 };
static const char FILE_FORMAT[] = "puzzles";

const char *const PUZZLE_DIFFICULTY_NAMES[PUZZLE_DIFFICULTY_COUNT] = {N_("Warm-up"), N_("Easy"), N_("Tricky"),
                                                                      N_("Hard"), N_("Fiendish")};

const char *const PUZZLE_TASK_NAMES[PUZZLE_TASK_COUNT] = {[PUZZLE_WIN] = "win", [PUZZLE_MOVE] = "move"};

PuzzleId puzzle_make_id(const Diagram *diagram) {
    const Variant *variant = &diagram->variant;
    const LongText key = text_format_long("%s %d %s %s %s", position_cells(&diagram->position, variant).chars,
                                          variant->width, SIDE_NAMES[diagram->position.to_move],
                                          GOAL_NAMES[variant->goal], EMPTIES_NAMES[variant->empties]);
    uint64_t hash = 0;
    for (const char *letter = key.chars; *letter != '\0'; letter++) {
        hash = random_derive(hash, (uint64_t)*letter);
    }
    PuzzleId id = {{0}};
    snprintf(id.chars, sizeof id.chars, "%08" PRIx32, (uint32_t)hash);
    return id;
}

static bool take_id_line(const IniEntry *entry, PuzzleId *ids, int most, int *count, Error *error) {
    for (const char *word = entry->value; *word != '\0' && *count < most; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        PuzzleId id = {{0}};
        if (length >= sizeof id.chars) {
            return error_set(error, entry->place, "\"%.*s\" is not a puzzle's id", (int)length, word);
        }
        memcpy(id.chars, word, length);
        ids[(*count)++] = id;
        word += length;
    }
    return true;
}

bool puzzle_ids_take(Ini *ini, const char *name, PuzzleId *ids, int most, int *count, Error *error) {
    for (int number = 1; number <= most / IDS_PER_LINE; number++) {
        const IniEntry *entry = ini_take(ini, "puzzles", text_format("%s%d", name, number).chars);
        if (entry != NULL && !take_id_line(entry, ids, most, count, error)) {
            return false;
        }
    }
    return true;
}

void puzzle_ids_write(const char *name, const PuzzleId *ids, int count, Buffer *out) {
    for (int first = 0; first < count; first += IDS_PER_LINE) {
        const char *words[IDS_PER_LINE];
        const int length = int_min(IDS_PER_LINE, count - first);
        for (int i = 0; i < length; i++) {
            words[i] = ids[first + i].chars;
        }
        ini_write_text(out, text_format("%s%d", name, first / IDS_PER_LINE + 1).chars,
                       text_join(words, (size_t)length, " ").chars);
    }
}

int puzzle_rating(const Puzzle *puzzle) {
    enum { EASIEST = 800, STEP = 300 };
    return EASIEST + STEP * (puzzle->difficulty - 1);
}

void puzzle_list_add(PuzzleList *list, const Puzzle *puzzle) {
    list->puzzles = memory_reserve(list->puzzles, &list->capacity, list->count + 1, sizeof *list->puzzles);
    list->puzzles[list->count++] = *puzzle;
}

void puzzle_list_release(PuzzleList *list) {
    free(list->puzzles);
    *list = (PuzzleList){0};
}

const Puzzle *puzzle_list_find(const PuzzleList *list, PuzzleId id) {
    for (size_t i = 0; i < list->count; i++) {
        if (puzzle_id_equals(list->puzzles[i].id, id)) {
            return &list->puzzles[i];
        }
    }
    return NULL;
}

ShortText puzzle_name_section(size_t index) {
    return text_format("puzzle %zu", index + 1);
}

static bool take_line(Ini *ini, const char *section, const char *key, const Diagram *diagram, Sequence *out,
                      Error *error) {
    const IniEntry *entry = ini_take(ini, section, key);
    Position position = diagram->position;
    return entry == NULL ||
           (sequence_take(ini, section, key, out, error) &&
            sequence_play(out, &diagram->variant, &position, entry->place, error) &&
            (out->count <= LINE_MAX_MOVES || error_set(error, entry->place, "the line has too many moves")));
}

static bool take_idea(Ini *ini, const char *section, Idea *out, Error *error) {
    const IniEntry *entry = ini_take(ini, section, "idea");
    *out = entry != NULL ? idea_parse(entry->value) : IDEA_NONE;
    return entry == NULL || *out != IDEA_NONE || ini_reject(entry, "use an idea's tag, such as wedge", error);
}

static bool take_keys(Ini *ini, const char *section, Puzzle *puzzle, Error *error) {
    Sequence solutions = {0};
    bool has_diagram = false;
    int task = PUZZLE_WIN;
    const bool is_read =
        diagram_take(ini, section, &puzzle->diagram, &has_diagram, error) &&
        ini_take_choice(ini, section, "task", PUZZLE_TASK_NAMES, PUZZLE_TASK_COUNT, &task, error) &&
        sequence_take(ini, section, "solutions", &solutions, error) &&
        ini_take_int(ini, section, "score", task == PUZZLE_WIN ? 1 : -MAX_SCORE, MAX_SCORE, &puzzle->score, error) &&
        ini_take_int(ini, section, "difficulty", 1, PUZZLE_DIFFICULTY_COUNT, &puzzle->difficulty, error) &&
        take_line(ini, section, "line", &puzzle->diagram, &puzzle->line, error) &&
        take_line(ini, section, "rival", &puzzle->diagram, &puzzle->rival, error) &&
        ini_take_int(ini, section, "rival_score", -MAX_SCORE, MAX_SCORE, &puzzle->rival_score, error) &&
        ini_take_int(ini, section, "depth", 0, SQUARE_COUNT, &puzzle->depth, error) &&
        take_idea(ini, section, &puzzle->idea, error) && ini_take_bool(ini, section, "daily", &puzzle->is_daily, error);
    puzzle->task = (PuzzleTask)task;
    puzzle->solutions = sequence_squares(&solutions);
    return is_read;
}

static bool take_puzzle(Ini *ini, const char *section, Place place, Puzzle *out, Error *error) {
    Puzzle puzzle = {.score = 1, .difficulty = 1};
    if (!take_keys(ini, section, &puzzle, error)) {
        return false;
    }
    const Diagram *diagram = &puzzle.diagram;
    const SquareSet legal = position_find_moves(&diagram->position, &diagram->variant);
    if (squares_is_empty(puzzle.solutions) || !squares_is_empty(squares_without(puzzle.solutions, legal))) {
        return error_set(error, place, "the solutions of [%s] must be legal moves", section);
    }
    if (puzzle.task == PUZZLE_WIN && diagram_count_empties(diagram) > PUZZLE_MAX_EMPTIES) {
        return error_set(error, place, "a puzzle can have at most %d empty squares", PUZZLE_MAX_EMPTIES);
    }
    if (puzzle.line.count == 0) {
        puzzle.line = (Sequence){{squares_nth(puzzle.solutions, 0)}, 1};
    }
    if (!squares_has(puzzle.solutions, puzzle.line.moves[0]) ||
        (puzzle.rival.count > 0 && squares_has(puzzle.solutions, puzzle.rival.moves[0]))) {
        return error_set(error, place, "the line of [%s] must start with a solution, and its rival must not", section);
    }
    puzzle.id = puzzle_make_id(diagram);
    *out = puzzle;
    return true;
}

bool puzzle_list_take(Ini *ini, PuzzleList *list, Error *error) {
    for (size_t index = 0;; index++) {
        const ShortText section = puzzle_name_section(index);
        const IniEntry *rows = ini_take(ini, section.chars, "rows");
        if (rows == NULL) {
            return true;
        }
        Puzzle puzzle;
        if (!take_puzzle(ini, section.chars, rows->place, &puzzle, error)) {
            return false;
        }
        puzzle_list_add(list, &puzzle);
    }
}

static void write_line(const char *key, const Sequence *line, Buffer *out) {
    Buffer text = {0};
    for (int i = 0; i < line->count; i++) {
        buffer_append_text(&text, square_name(line->moves[i]).chars);
    }
    ini_write_text(out, key, buffer_text(&text));
    buffer_release(&text);
}

void puzzle_write(const Puzzle *puzzle, size_t index, Buffer *out) {
    ini_write_section(out, puzzle_name_section(index).chars);
    diagram_write(&puzzle->diagram, out);
    ini_write_text(out, "solutions", move_text_squares(puzzle->solutions).chars);
    ini_write_int(out, "score", puzzle->score);
    ini_write_int(out, "difficulty", puzzle->difficulty);
    if (puzzle->task != PUZZLE_WIN) {
        ini_write_text(out, "task", PUZZLE_TASK_NAMES[puzzle->task]);
    }
    if (puzzle->depth > 0) {
        ini_write_int(out, "depth", puzzle->depth);
    }
    if (puzzle->is_daily) {
        ini_write_bool(out, "daily", true);
    }
    if (puzzle->idea != IDEA_NONE) {
        ini_write_text(out, "idea", IDEAS[puzzle->idea].tag);
    }
    if (puzzle->rival.count > 0) {
        write_line("line", &puzzle->line, out);
        write_line("rival", &puzzle->rival, out);
        ini_write_int(out, "rival_score", puzzle->rival_score);
    }
}

bool puzzle_file_read(const char *path, PuzzleList *out, Error *error) {
    Ini *ini = ini_create_from_file(path, error);
    PuzzleList list = {0};
    int version = 0;
    const bool is_read = ini != NULL &&
                         ini_take_version(ini, FILE_FORMAT, FILE_VERSION, &version, error) == INI_VERSION_OK &&
                         puzzle_list_take(ini, &list, error) && ini_check_all_taken(ini, error) &&
                         (list.count > 0 || error_set(error, (Place){path, 0}, "there are no puzzles in it"));
    ini_destroy(ini);
    if (is_read) {
        *out = list;
    } else {
        puzzle_list_release(&list);
    }
    return is_read;
}

LongText puzzle_file_locate(const Folders *folders) {
    return folders_asset(folders, "puzzles/puzzles.ini");
}

bool puzzle_file_load(const Folders *folders, PuzzleList *out, Error *error) {
    return puzzle_file_read(puzzle_file_locate(folders).chars, out, error);
}

void puzzle_file_format(const PuzzleList *list, Buffer *out) {
    ini_write_version(out, FILE_FORMAT, FILE_VERSION);
    for (size_t i = 0; i < list->count; i++) {
        puzzle_write(&list->puzzles[i], i, out);
    }
}
