/* Random games, written in the many ways that people and programs write them, open as those games. */
#include "formats/games.h"
#include "formats/notation/move_text.h"
#include "support/check.h"

enum { GAMES = 150 };

#define PICK(random, choices) ((choices)[random_below(random, (int)COUNT_OF(choices))])

static Record make_record(Random *random, const Variant *variant, int fewest) {
    const Record start = record_begin(variant);
    return record_play_randomly(&start, fewest + random_below(random, 3 * squares_count(variant->squares) / 2), random);
}

static Variant pick_variant(Random *random) {
    static const int SIZES[] = {8, 8, 8, 4, 6, 10, 16};
    const int size = PICK(random, SIZES);
    return variant_standard(size, size);
}

static Game read_only_game(const Buffer *text, const Variant *given) {
    Error error = {.message = "it is not one game"};
    SavedGame saved = {0};
    GameFile *file = game_file_create_from_bytes(text->bytes, text->length, "test", given, &error);
    const bool is_read = file != NULL && game_file_count(file) == 1 && game_file_read(file, 0, &saved, &error);
    game_file_destroy(file);
    if (!is_read) {
        fail_msg("%s\n%s", error.message, text->bytes);
    }
    return saved.game;
}

static void check_moves(Buffer *text, const Record *record, const Variant *given) {
    const Game game = read_only_game(text, given);
    if (game.played != record->count || !position_equals(&game.record.start, &record->start) ||
        memcmp(game.record.moves, record->moves, (size_t)record->count * sizeof(Square)) != 0) {
        fail_msg("this opened as %s:\n%s", games_list_moves(&game).chars, text->bytes);
    }
    buffer_release(text);
}

/* In a pattern, M is the move, U the same in capitals, F in full width, N its number, and C and J its colour. */
static void write_move(const char *pattern, Square square, int number, Side side, Buffer *out) {
    const SquareName name = square_name(square);
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == 'M' || *pattern == 'U') {
            buffer_append_text(out, *pattern == 'M' ? name.chars : text_upper(name.chars).chars);
        } else if (*pattern == 'F') {
            for (const char *letter = name.chars; *letter != '\0'; letter++) {
                const int code = *letter - ' ';
                buffer_print(out, "\xEF%c%c", 0xBC + code / 64, 0x80 + code % 64);
            }
        } else if (*pattern == 'N') {
            buffer_print(out, "%d", number);
        } else if (*pattern == 'C' || *pattern == 'J') {
            buffer_append_text(out, *pattern == 'C' ? SIDE_TITLES[side] : side == SIDE_BLACK ? "黒" : "白");
        } else {
            buffer_append(out, pattern, 1);
        }
    }
}

typedef struct Spelling {
    const char *before, *black, *white, *after; /* if the two patterns differ, a number counts a pair */
} Spelling;

static void write_moves(const Spelling *spelling, const Record *record, bool has_passes, Buffer *out) {
    const MoveList list = move_text_list(record, record->count);
    buffer_append_text(out, spelling->before);
    for (int i = 0, written = 0; i < list.count; i++) {
        if (has_passes || list.squares[i] != SQUARE_PASS) {
            const bool is_paired = spelling->white != NULL;
            write_move(is_paired && written % 2 == 1 ? spelling->white : spelling->black, list.squares[i],
                       1 + written / (is_paired ? 2 : 1), (Side)(i % 2), out);
            written++;
        }
    }
    buffer_append_text(out, spelling->after);
}

static const Spelling SPELLINGS[] = {
    {"", "M", NULL, ""},
    {"・", "U", NULL, "\n"},
    {"`", "U", NULL, "`"},
    {"棋譜：", "F", NULL, "です"},
    {"Moves: ", "M", NULL, "\n\nAnn (B) 50:14 (W) Bob"},
    {"Long Tiger: ", "M ", NULL, "Heron variation"},
    {"https://example.org/b2/?id=a1c3&kifu=", "M", NULL, "&start_move=7#h8"},
    {"[watch](https://example.org/view?g=", "U%2c", NULL, "&lang=en)"},
    {"{\"id\":\"a1\",\"moves\":[", "{\"m\":\"M\",\"t\":N},", NULL, "]}"},
    {"{\n \"moves\": [\n", "  {\n   \"at\": \"U\",\n   \"by\": \"C\"\n  },\n", NULL, " ]\n}"},
    {"", "JU ", NULL, ""},
    {"", "N. C: M\n", NULL, ""},
    {"", "N手目 JF\n", NULL, ""},
    {"", "- M\n", NULL, ""},
    {"", "N) M +1.5 0:07\n\n", NULL, ""},
    {"", "N. M ", "M\n", ""},
    {"", "N.U ", "U\n\n", " good game"},
    {"| # | Black | White |\n|--|--|--|\n", "| N | M ", "| M |\n", ""},
};

static void moves_open_however_they_are_spelt(void **state) {
    (void)state;
    static const char *const TITLES[] = {"", "Club night, table B2\n", "Date: Sat Mar 02 18:05:11 GMT+01:00 2024\n\n",
                                         "# Final\n", "Ann on C4 against Bob\n"};
    Random random = {1};
    for (int i = 0; i < GAMES; i++) {
        const Variant variant = pick_variant(&random);
        const Record record = make_record(&random, &variant, 4);
        for (size_t j = 0; j < COUNT_OF(SPELLINGS); j++) {
            Buffer text = {0};
            buffer_append_text(&text, PICK(&random, TITLES));
            write_moves(&SPELLINGS[j], &record, random_below(&random, 2) == 0, &text);
            check_moves(&text, &record, variant.width == 8 ? NULL : &variant);
        }
    }
}

static void columns_are_read_downwards_even_from_the_mirrored_start(void **state) {
    (void)state;
    static const char *const PATTERNS[] = {"N. M    ", "N U\t", "| N | M ", "N:M "};
    Random random = {2};
    const Variant variant = variant_standard(8, 8);
    for (int i = 0; i < GAMES; i++) {
        Record record = record_begin(&variant);
        if (i % 2 == 0) {
            record.start = position_from_discs(&variant, record.start.discs[SIDE_WHITE], record.start.discs[SIDE_BLACK],
                                               SIDE_BLACK);
        }
        record = record_play_randomly(&record, 4 + random_below(&random, 70), &random);
        const int rows = 2 + random_below(&random, 29);
        const char *pattern = PICK(&random, PATTERNS);
        Buffer text = {0};
        for (int row = 0; row < rows; row++) {
            for (int move = row; move < record.count; move += rows) {
                write_move(pattern, record.moves[move], move + 1, SIDE_BLACK, &text);
            }
            buffer_append_text(&text, "\n");
        }
        check_moves(&text, &record, NULL);
    }
}

static void a_slip_in_any_move_is_reported(void **state) {
    (void)state;
    static const char *const SLIPS[] = {"f44", "z5", "e0", "d4", "cc3"};
    static const Spelling PLAIN[] = {{"", "M", NULL, ""},          {"", "M ", NULL, ""},
                                     {"", "N. M\n", NULL, ""},     {"Tiger: ", "M", NULL, " by Ann"},
                                     {"Moves: ", "M, ", NULL, ""}, {"", "M\n", NULL, ""}};
    Random random = {3};
    const Variant variant = variant_standard(8, 8);
    for (int i = 0; i < 10 * GAMES; i++) {
        const Record record = make_record(&random, &variant, 4);
        const int places[] = {0, 1, record.count - 1, random_below(&random, record.count)};
        Buffer sound = {0};
        Buffer text = {0};
        write_moves(&PICK(&random, PLAIN), &record, false, &sound);
        games_edit(sound.bytes, square_name(record.moves[PICK(&random, places)]).chars, PICK(&random, SLIPS), &text);
        buffer_append_text(&text, i % 2 == 0 ? "\n\nf5d6c3" : "");
        assert_contains(games_read_error(text.bytes).message, "move ");
        buffer_release(&sound);
        buffer_release(&text);
    }
}

typedef struct Drawing {
    const char *empty, *black, *white;
    const char *between, *edge; /* of squares, and of a row */
    const char *rule;           /* what each square adds to a line between rows */
    const char *number;         /* what pads a move's number; NULL for a diagram */
} Drawing;

static const Drawing DRAWINGS[] = {
    {".", "X", "O", " ", "", NULL, NULL},   {"-", "X", "O", "", "", NULL, NULL},
    {"-", "*", "O", " ", "", NULL, NULL},   {"+", "●", "○", "", "", NULL, NULL},
    {"＋", "●", "〇", "", "", NULL, NULL},  {"🟩", "⚫", "⚪️", "", "", NULL, NULL},
    {"_", "b", "w", " ", "|", NULL, NULL},  {"   ", " X ", " O ", "|", "|", "+---", NULL},
    {" ", "●", "○", "│", "│", "┼─", NULL},  {"  ", "##", "()", "|", "|", NULL, " "},
    {"..", "##", "()", " ", "", NULL, "0"}, {" .", " X", " O", " ", "", NULL, " "},
    {"", "●", "○", "\t", "", NULL, ""},     {"    ", " ** ", " OO ", "|", "|", "+----", " "},
};

static void draw_row(const Drawing *drawing, const Record *record, const Position *position, int row, Buffer *out) {
    buffer_append_text(out, drawing->edge);
    for (int column = 0; column < record->variant.width; column++) {
        const Square square = square_at(column, row);
        const char *sign = squares_has(position->discs[SIDE_BLACK], square)   ? drawing->black
                           : squares_has(position->discs[SIDE_WHITE], square) ? drawing->white
                                                                              : drawing->empty;
        int number = 0;
        for (int i = 0; i < record->count && drawing->number != NULL; i++) {
            number = record->moves[i] == square ? i + 1 : number;
        }
        buffer_append_text(out, column > 0 ? drawing->between : "");
        if (number > 0) {
            buffer_print(out, drawing->number[0] == '0' ? "%02d" : drawing->number[0] == ' ' ? "%2d" : "%d", number);
        } else {
            buffer_append_text(out, sign);
        }
    }
    buffer_append_text(out, drawing->edge);
}

static void draw(const Drawing *drawing, const Record *record, const Position *position, int labels, Buffer *out) {
    for (int column = 0; column < record->variant.width && labels > 0; column++) {
        buffer_print(out, " %c", 'A' + column);
    }
    for (int row = 0; row < record->variant.height; row++) {
        buffer_append_text(out, "\n");
        for (int column = 0; column < record->variant.width && drawing->rule != NULL; column++) {
            buffer_print(out, "%s%s", drawing->rule, column + 1 == record->variant.width ? "\n" : "");
        }
        if (labels > 0) {
            buffer_print(out, "%2d%s", row + 1, drawing->between[0] == '\t' ? "\t" : " ");
        }
        draw_row(drawing, record, position, row, out);
        if (labels > 1) {
            buffer_print(out, "%s%d%s", drawing->between[0] == '\t' ? "\t" : " ", row + 1,
                         row == 1 ? "   ply 12, X: 20 discs" : "");
        }
    }
    buffer_append_text(out, "\n");
}

static void check_position(Buffer *text, const Position *position) {
    const Game game = read_only_game(text, NULL);
    if (game.played != 0 || !position_equals(&game.record.start, position)) {
        fail_msg("this opened as another position:\n%s", text->bytes);
    }
    buffer_release(text);
}

static void boards_open_however_they_are_drawn(void **state) {
    (void)state;
    static const char *const TURNS[] = {"C to move\n", "J番\n", "Turn: C\n", "It is C's turn.\n", "C\n"};
    Random random = {4};
    for (int i = 0; i < GAMES; i++) {
        const Variant variant = pick_variant(&random);
        const Record record = make_record(&random, &variant, 1);
        const Position position = record_position(&record, record.count);
        for (size_t j = 0; j < COUNT_OF(DRAWINGS); j++) {
            Buffer text = {0};
            const int labels = random_below(&random, 3);
            if (DRAWINGS[j].number != NULL) {
                draw(&DRAWINGS[j], &record, &record.start, labels, &text);
                check_moves(&text, &record, NULL);
                continue;
            }
            const bool is_above = random_below(&random, 2) == 0;
            write_move(is_above ? PICK(&random, TURNS) : "", SQUARE_PASS, 0, position.to_move, &text);
            draw(&DRAWINGS[j], &record, &position, labels, &text);
            write_move(is_above ? "" : PICK(&random, TURNS), SQUARE_PASS, 0, position.to_move, &text);
            check_position(&text, &position);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_open_however_they_are_spelt),
        cmocka_unit_test(columns_are_read_downwards_even_from_the_mirrored_start),
        cmocka_unit_test(a_slip_in_any_move_is_reported),
        cmocka_unit_test(boards_open_however_they_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
