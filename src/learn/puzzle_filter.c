#include "learn/puzzle_filter.h"

#include "base/translate.h"

enum { PLAIN_SIZE = 8 };

static const char *const BOARDS_NAMES[BOARDS_COUNT] = {"plain", "other", "fewest", "all"};
const char *const BOARDS_TITLES[BOARDS_COUNT] = {N_("Plain 8×8"), N_("Other boards"), N_("Fewest discs"),
                                                 N_("All boards")};

static const IdeaLabel *label_theme(int theme) {
    static const IdeaLabel BROAD[FILTER_FIRST_IDEA] = {{.tag = "any", .name = N_("Any theme")},
                                                       {.tag = "endgames", .name = N_("Endgames")},
                                                       {.tag = "midgames", .name = N_("Midgames")}};
    return theme < FILTER_FIRST_IDEA ? &BROAD[theme] : &IDEAS[theme - FILTER_FIRST_IDEA + 1];
}

const char *puzzle_filter_title_theme(int theme) {
    return label_theme(theme)->name;
}

static int theme_of_idea(Idea idea) {
    return idea == IDEA_NONE ? FILTER_ANY : FILTER_FIRST_IDEA + (int)idea - 1;
}

static Boards classify(const Variant *variant) {
    if (variant->goal == GOAL_FEWEST) {
        return BOARDS_FEWEST;
    }
    return variant->width == PLAIN_SIZE && variant->height == PLAIN_SIZE && !variant->has_rows ? BOARDS_PLAIN
                                                                                               : BOARDS_OTHER;
}

bool puzzle_filter_admits(PuzzleFilter filter, const Puzzle *puzzle) {
    return (filter.boards == BOARDS_ALL || filter.boards == classify(&puzzle->diagram.variant)) &&
           (filter.theme == FILTER_ANY || filter.theme == theme_of_idea(puzzle->idea) ||
            filter.theme == (puzzle->task == PUZZLE_WIN ? FILTER_ENDGAMES : FILTER_MIDGAMES));
}

int puzzle_filter_count(PuzzleFilter filter, const PuzzleList *list) {
    int count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += puzzle_filter_admits(filter, &list->puzzles[i]);
    }
    return count;
}

PuzzleFilter puzzle_filter_for_idea(Idea idea, const PuzzleList *list) {
    const PuzzleFilter plain = {BOARDS_PLAIN, theme_of_idea(idea)};
    return (PuzzleFilter){puzzle_filter_count(plain, list) > 0 ? BOARDS_PLAIN : BOARDS_ALL, plain.theme};
}

bool puzzle_filter_take(Ini *ini, PuzzleFilter *filter, Error *error) {
    const char *tags[FILTER_THEME_COUNT];
    for (int theme = 0; theme < FILTER_THEME_COUNT; theme++) {
        tags[theme] = label_theme(theme)->tag;
    }
    int boards = BOARDS_PLAIN;
    const bool is_read = ini_take_choice(ini, "puzzles", "boards", BOARDS_NAMES, BOARDS_COUNT, &boards, error) &&
                         ini_take_choice(ini, "puzzles", "theme", tags, FILTER_THEME_COUNT, &filter->theme, error);
    filter->boards = (Boards)boards;
    return is_read;
}

void puzzle_filter_write(PuzzleFilter filter, Buffer *out) {
    ini_write_text(out, "boards", BOARDS_NAMES[filter.boards]);
    ini_write_text(out, "theme", label_theme(filter.theme)->tag);
}
