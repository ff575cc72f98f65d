#include "learn/diagram.h"

#include <string.h>

int diagram_count_empties(const Diagram *diagram) {
    return squares_count(position_empties(&diagram->position, &diagram->variant));
}

/* The opening only has to be one that the board can have, since a diagram's game has long begun. */
static void set_squares(Variant *variant, SquareSet squares) {
    variant->squares = squares;
    variant->has_rows = !squares_is_empty(variant_holes(variant));
    if (!squares_is_empty(squares_without(variant_centre(variant), squares))) {
        variant->opening = OPENING_ANYWHERE;
    }
}

bool diagram_can_hold(const Variant *variant, const Position *position) {
    return !variant_has_twists(variant) && variant->supply != SUPPLY_SPLIT && position->setup_left == 0;
}

Diagram diagram_from_position(const Variant *variant, const Position *position) {
    Diagram diagram = {.variant = variant_standard(variant->width, variant->height)};
    diagram.variant.name = variant->name;
    diagram.variant.goal = variant->goal;
    diagram.variant.empties = variant->empties;
    set_squares(&diagram.variant, variant->squares);
    diagram.position = position_from_discs(&diagram.variant, position->discs[SIDE_BLACK], position->discs[SIDE_WHITE],
                                           position->to_move);
    return diagram;
}

static bool read_rows(const IniEntry *entry, Side to_move, Diagram *diagram, Error *error) {
    static const char SIGNS[] = "XO.#";
    enum { SIGN_HOLE = 3, SIGN_COUNT = 4 };
    Variant *variant = &diagram->variant;
    const int wanted = variant->width * variant->height;
    SquareSet sets[SIGN_COUNT] = {{{0}}};
    int count = 0;
    for (const char *letter = entry->value; *letter != '\0'; letter++) {
        if (*letter == ' ') {
            continue;
        }
        const char *sign = strchr(SIGNS, *letter);
        if (sign == NULL) {
            return error_set(error, entry->place, "rows may hold only X, O, . and #");
        }
        if (count < wanted) {
            squares_add(&sets[sign - SIGNS], square_at(count % variant->width, count / variant->width));
        }
        count++;
    }
    if (count != wanted) {
        return error_set(error, entry->place, "the rows have %d squares, but a %dx%d board has %d", count,
                         variant->width, variant->height, wanted);
    }
    set_squares(variant, squares_without(variant->squares, sets[SIGN_HOLE]));
    diagram->position = position_from_discs(variant, sets[SIDE_BLACK], sets[SIDE_WHITE], to_move);
    return true;
}

static bool take_rules(Ini *ini, const char *section, Variant *variant, Error *error) {
    int opening = 0;
    int goal = 0;
    int empties = 0;
    if (!ini_take_short_text(ini, section, "board", &variant->name, error) ||
        !ini_take_choice(ini, section, "opening", OPENING_NAMES, OPENING_COUNT, &opening, error) ||
        !ini_take_choice(ini, section, "goal", GOAL_NAMES, GOAL_COUNT, &goal, error) ||
        !ini_take_choice(ini, section, "empties", EMPTIES_NAMES, EMPTIES_COUNT, &empties, error)) {
        return false;
    }
    variant->opening = (Opening)opening;
    variant->goal = (Goal)goal;
    variant->empties = (Empties)empties;
    return true;
}

bool diagram_take(Ini *ini, const char *section, Diagram *out, bool *is_given, Error *error) {
    const IniEntry *size = ini_take(ini, section, "size");
    const IniEntry *rows = ini_take(ini, section, "rows");
    int width = 8;
    int height = 8;
    if (size != NULL && !variant_parse_size(size->value, &width, &height)) {
        return error_set(error, size->place, "the size must be like 8x8, each number from %d to %d", BOARD_MIN_SIZE,
                         BOARD_MAX_SIZE);
    }
    Diagram diagram = {.variant = variant_standard(width, height)};
    int to_move = SIDE_BLACK;
    if (!take_rules(ini, section, &diagram.variant, error) ||
        !ini_take_choice(ini, section, "to_move", SIDE_NAMES, SIDE_COUNT, &to_move, error)) {
        return false;
    }
    diagram.position = position_start(&diagram.variant);
    diagram.position.to_move = (Side)to_move;
    if (rows != NULL && !read_rows(rows, (Side)to_move, &diagram, error)) {
        return false;
    }
    *out = diagram;
    *is_given = size != NULL || rows != NULL;
    return true;
}

static void write_rows(const Diagram *diagram, Buffer *out) {
    const Cells cells = position_cells(&diagram->position, &diagram->variant);
    Buffer rows = {0};
    for (int i = 0; cells.chars[i] != '\0'; i++) {
        if (i > 0 && i % diagram->variant.width == 0) {
            buffer_append_text(&rows, " ");
        }
        buffer_append(&rows, cells.chars[i] == '-' ? "." : &cells.chars[i], 1);
    }
    ini_write_text(out, "rows", buffer_text(&rows));
    buffer_release(&rows);
}

void diagram_write(const Diagram *diagram, Buffer *out) {
    const Variant *variant = &diagram->variant;
    ini_write_text(out, "board", variant->name.chars);
    ini_write_text(out, "size", text_format("%dx%d", variant->width, variant->height).chars);
    if (variant->goal != GOAL_MOST) {
        ini_write_text(out, "goal", GOAL_NAMES[variant->goal]);
    }
    if (variant->empties != EMPTIES_WINNER) {
        ini_write_text(out, "empties", EMPTIES_NAMES[variant->empties]);
    }
    write_rows(diagram, out);
    ini_write_text(out, "to_move", SIDE_NAMES[diagram->position.to_move]);
}

bool sequence_parse(const char *text, Sequence *out) {
    Sequence sequence = {0};
    while (*text != '\0') {
        if (*text == ' ') {
            text++;
            continue;
        }
        Square square = SQUARE_NONE;
        const size_t length = square_scan(text, &square);
        if (length == 0 || sequence.count == SEQUENCE_MAX_MOVES) {
            return false;
        }
        sequence.moves[sequence.count++] = square;
        text += length;
    }
    *out = sequence;
    return true;
}

SquareSet sequence_squares(const Sequence *sequence) {
    SquareSet squares = {{0}};
    for (int i = 0; i < sequence->count; i++) {
        squares_add(&squares, sequence->moves[i]);
    }
    return squares;
}

bool sequence_play(const Sequence *sequence, const Variant *variant, Position *position, Place place, Error *error) {
    Position reached = *position;
    for (int i = 0; i < sequence->count; i++) {
        const Square move = sequence->moves[i];
        const Legality legality = position_check_move(&reached, variant, move);
        if (legality != MOVE_LEGAL) {
            return error_set(error, place, "%s is illegal: %s", square_name(move).chars, LEGALITY_REASONS[legality]);
        }
        reached = position_advance(&reached, variant, move);
    }
    *position = reached;
    return true;
}

bool sequence_take(Ini *ini, const char *section, const char *key, Sequence *out, Error *error) {
    const IniEntry *entry = ini_take(ini, section, key);
    if (entry != NULL && !sequence_parse(entry->value, out)) {
        return error_set(error, entry->place, "\"%s\" must list at most %d squares, such as \"f5 d6\"", key,
                         SEQUENCE_MAX_MOVES);
    }
    return true;
}
