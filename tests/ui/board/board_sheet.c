#include "board_sheet.h"

#include "base/random.h"
#include "support/check.h"

static int measure_evenly(void *context, Font font, int size_px, const char *text) {
    (void)context;
    (void)font;
    return (int)strlen(text) * size_px * 3 / 5;
}

DrawList *sheet_create(float scale) {
    DrawList *sheet = draw_list_create((TextRuler){.measure = measure_evenly});
    Theme theme;
    Error error;
    assert_true(theme_read(OUTFLANK_SOURCE_DIR "/assets/themes/arcade.ini", &theme, &error));
    draw_begin(sheet, &theme, (int)(1280 * scale), (int)(800 * scale), scale);
    return sheet;
}

void sheet_clear(DrawList *sheet, float scale) {
    const Theme theme = *draw_theme(sheet);
    draw_begin(sheet, &theme, (int)(1280 * scale), (int)(800 * scale), scale);
}

int sheet_count(const DrawList *sheet, LookKind kind) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(sheet, &count);
    int found = 0;
    for (size_t i = 0; i < count; i++) {
        found += commands[i].look.kind == kind;
    }
    return found;
}

bool sheet_has_text(const DrawList *sheet, const char *text) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(sheet, &count);
    for (size_t i = 0; i < count; i++) {
        if (text_equals(draw_list_text(sheet, &commands[i]), text)) {
            return true;
        }
    }
    return false;
}

uint64_t sheet_fingerprint(const DrawList *sheet) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(sheet, &count);
    uint64_t fingerprint = 0;
    for (size_t i = 0; i < count; i++) {
        fingerprint = random_derive(fingerprint, draw_command_id(&commands[i]));
    }
    return fingerprint;
}

Position sheet_starburst(const Variant *variant, Square move) {
    SquareSet white = {{0}};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Square square = square_step(move, direction);
        while (square != SQUARE_NONE && squares_has(variant->squares, square_step(square, direction))) {
            squares_add(&white, square);
            square = square_step(square, direction);
        }
    }
    SquareSet black = squares_without(variant->squares, white);
    squares_remove(&black, move);
    return position_from_discs(variant, black, white, SIDE_BLACK);
}
