#include "formats/text/picture_row.h"

#include <stdlib.h>
#include <string.h>
#include <unistr.h>

#define CROSSINGS "┼╋┌┬┐├┤└┴┘┏┳┓┣┫┗┻┛┯┠┨┷"
#define EMPTY_SIGNS "-+_·・∙•⋅□◻⬜🟩🟢口ー−–—" CROSSINGS

static const char *const SIGNS[] = {
    [GLYPH_BLACK] = "XxBb@●◉⚫⬤■◆★×✕黒黑⬛",
    [GLYPH_WHITE] = "OoWw○◯〇⚪◎◇☆白",
    [GLYPH_STAR] = "*",
    [GLYPH_HASH] = "#",
    [GLYPH_DOT] = ".",
    [GLYPH_EMPTY] = (EMPTY_SIGNS),
};
static const char BARS[] = "|│┃║\t,;";
static const char PADDING[] = " ()[]<>{}'\"`:─━═";

/* The length of the character that `text` starts with, if it is one of `signs`; otherwise 0. */
static size_t measure_sign(Span text, const char *signs) {
    ucs4_t character = 0;
    const int length = u8_mbtouc(&character, (const uint8_t *)text.chars, text.length);
    return u8_strchr((const uint8_t *)signs, character) != NULL ? (size_t)length : 0;
}

/* Whether the letters that `text` starts with are a word or a square's name, and not discs. */
static bool is_word(const char *text) {
    const size_t discs = strspn(text, "XxBbOoWw");
    return text_is_letter(text[discs]) || (discs == 1 && strchr("Bbo", text[0]) != NULL && text_is_digit(text[1]));
}

/* Gives the cell's length, or 0 if there is none. */
static size_t read_cell(Span text, Cell *out) {
    const size_t digits = strspn(text.chars, "0123456789");
    if (digits > 0) {
        *out = (Cell){.glyph = GLYPH_NUMBER, .number = digits <= 3 ? atoi(text.chars) : 0};
        return digits <= 3 ? digits : 0;
    }
    if (span_starts_with(text, "()") || span_starts_with(text, "><")) {
        *out = (Cell){.glyph = text.chars[0] == '(' ? GLYPH_WHITE : GLYPH_BLACK};
        return 2;
    }
    if (span_starts_with(text, "[ ]")) {
        *out = (Cell){.glyph = GLYPH_EMPTY};
        return 3;
    }
    if (text_is_letter(text.chars[0]) && is_word(text.chars)) {
        return 0;
    }
    for (Glyph glyph = 0; glyph < COUNT_OF(SIGNS); glyph++) {
        const size_t length = measure_sign(text, SIGNS[glyph]);
        if (length > 0) {
            *out = (Cell){.glyph = glyph};
            return length;
        }
    }
    return 0;
}

static void add_cell(Row *row, Cell cell, const char *at, size_t length) {
    const Cell *before = row->count > 0 ? &row->cells[row->count - 1] : NULL;
    cell.at = at;
    cell.gap = (int)(at - row->end);
    cell.is_doubled = before != NULL && cell.gap == 0 && !before->is_doubled && length == 1 && *before->at == *at;
    row->cells[row->count++] = cell;
    row->end = at + length;
}

/* A spreadsheet's row has no bar at either end, so there an empty field is a square too. */
static bool is_from_spreadsheet(Span line) {
    int count = 0;
    for (size_t i = 0; i < line.length && count < BOARD_MIN_SIZE - 1 && line.chars[i] != '['; i++) {
        count += line.chars[i] == '\t' || line.chars[i] == ',' || line.chars[i] == ';';
    }
    return count == BOARD_MIN_SIZE - 1;
}

void picture_row_read(Span line, Row *out) {
    out->line = line;
    out->count = 0;
    out->end = line.chars;
    bool is_field_empty = false;
    Span rest = line;
    while (rest.length > 0 && out->count < ROW_MAX_CELLS - 1) {
        Cell cell;
        size_t length = read_cell(rest, &cell);
        if (length > 0) {
            /* The full stop of "1." is no square. */
            const bool ends_label = out->count == 1 && out->cells[0].glyph == GLYPH_NUMBER && rest.chars == out->end &&
                                    span_starts_with(rest, ". ");
            if (!ends_label) {
                add_cell(out, cell, rest.chars, length);
            }
            is_field_empty = false;
        } else if ((length = measure_sign(rest, BARS)) > 0) {
            if (is_field_empty || (rest.chars == line.chars && is_from_spreadsheet(line))) {
                add_cell(out, (Cell){.glyph = GLYPH_BLANK}, rest.chars, 0);
            }
            is_field_empty = true;
        } else if ((length = measure_sign(rest, PADDING)) == 0) {
            return;
        }
        rest = span_after(rest, length);
    }
    if (is_field_empty && out->count < ROW_MAX_CELLS && is_from_spreadsheet(line)) {
        add_cell(out, (Cell){.glyph = GLYPH_BLANK}, rest.chars, 0);
    }
}

int picture_row_count_columns(Span line) {
    int count = 0;
    int first = -1; /* the first column's number, if they have numbers */
    for (size_t i = 0; i < line.length; i++) {
        const char letter = text_lower_ascii(line.chars[i]);
        const bool is_digit = text_is_digit(letter);
        if (count == 0 && (letter == '0' || letter == '1')) {
            first = letter - '0';
        }
        if (first >= 0 ? is_digit && letter == '0' + first + count : letter == 'a' + count) {
            count++;
        } else if (is_digit && first >= 0) {
            return 0;
        } else if (is_digit || text_is_letter(letter)) {
            break;
        }
    }
    return count >= BOARD_MIN_SIZE && count <= BOARD_MAX_SIZE ? count : 0;
}
