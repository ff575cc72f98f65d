#include "support/fixture.h"

#include "support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

void fixture_play(Game *game, const char *moves) {
    while (*(moves += strspn(moves, " ")) != '\0') {
        Square square = SQUARE_NONE;
        const size_t length = square_scan(moves, &square);
        if (length == 0 || game_play(game, square) != MOVE_LEGAL) {
            fail_msg("cannot play the first of \"%s\"", moves);
        }
        moves += length;
    }
}

Game fixture_game(UndoPolicy policy, const char *moves) {
    const Variant variant = variant_standard(8, 8);
    const Record record = record_begin(&variant);
    Game game = game_begin(&record, &(GameTerms){.undo = policy});
    fixture_play(&game, moves);
    return game;
}

static void draw_cell(Variant *variant, Square square, char cell) {
    variant->has_rows = true;
    if (cell == '#') {
        squares_remove(&variant->squares, square);
    } else if (cell != '.') {
        squares_add(&variant->drawn[cell == 'X' ? SIDE_BLACK : SIDE_WHITE], square);
    }
}

Variant fixture_drawn_variant(const char *rows) {
    const int width = (int)strcspn(rows, " ");
    Variant variant = variant_standard(width, ((int)strlen(rows) + 1) / (width + 1));
    variant.opening = OPENING_DRAWN;
    for (int i = 0; rows[i] != '\0'; i++) {
        if (rows[i] != ' ') {
            draw_cell(&variant, square_at(i % (width + 1), i / (width + 1)), rows[i]);
        }
    }
    return variant;
}

Variant fixture_random_plain_variant(Random *random, int max_size) {
    const int width = BOARD_MIN_SIZE + random_below(random, max_size - BOARD_MIN_SIZE + 1);
    const int height = BOARD_MIN_SIZE + random_below(random, max_size - BOARD_MIN_SIZE + 1);
    Variant variant = variant_standard(width, height);
    variant.opening = (Opening)random_below(random, OPENING_COUNT);
    variant.first = (Side)random_below(random, SIDE_COUNT);
    variant.goal = (Goal)random_below(random, GOAL_COUNT);
    variant.empties = (Empties)random_below(random, EMPTIES_COUNT);
    variant.supply = (Supply)random_below(random, SUPPLY_COUNT);
    if (variant.opening == OPENING_DRAWN || random_below(random, 2) == 0) {
        const char *cells = variant.opening == OPENING_DRAWN ? "#XXOO..............." : "##XO................";
        SquareSet rest = squares_without(variant.squares, variant_centre(&variant));
        for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
            draw_cell(&variant, square, cells[random_below(random, (int)strlen(cells))]);
        }
    }
    return variant;
}

Variant fixture_random_variant(Random *random, int max_size) {
    Variant variant = fixture_random_plain_variant(random, max_size);
    if (random_below(random, 2) == 0) {
        return variant;
    }
    variant.edges = (Edges)random_below(random, EDGES_COUNT);
    variant.capture = random_below(random, 4) == 0 ? CAPTURE_OPTIONAL : CAPTURE_REQUIRED;
    variant.komi = random_below(random, 2) * (random_below(random, 19) - 9);
    for (Special special = 0; special < SPECIAL_COUNT; special++) {
        for (int left = random_below(random, 2) * random_below(random, squares_count(variant.squares) / 2); left > 0;
             left--) {
            squares_add(&variant.special[special], squares_pick(variant.squares, random));
        }
    }
    return variant;
}

SquareSet fixture_squares(const char *names) {
    SquareSet squares = {{0}};
    while (*(names += strspn(names, " ")) != '\0') {
        Square square = SQUARE_NONE;
        names += square_scan(names, &square);
        assert_int_not_equal(square, SQUARE_NONE);
        squares_add(&squares, square);
    }
    return squares;
}

Folders fixture_create_folders(void) {
    const char *temporary = getenv("TMPDIR");
    LongText home = text_format_long("%s/outflank-test-XXXXXX", temporary != NULL ? temporary : "/tmp");
    assert_non_null(mkdtemp(home.chars));
    return (Folders){.shipped = text_long(OUTFLANK_SOURCE_DIR), .data = home, .config = home, .home = home};
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void fixture_remove_folders(const Folders *folders) {
    assert_int_equal(nftw(folders->data.chars, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
}
