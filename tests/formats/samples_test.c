/* Checks every file in fixtures/samples against expected.json there, which has a line for each file and each game. */
#include "base/files.h"
#include "base/path.h"
#include "formats/games.h"
#include "formats/notation/move_text.h"
#include "support/check.h"

#define SAMPLES OUTFLANK_SOURCE_DIR "/tests/fixtures/samples"
#define PASTED OUTFLANK_SOURCE_DIR "/tests/fixtures/pasted"

static ShortText quote_or_null(const char *text) {
    return text[0] != '\0' ? text_format("\"%s\"", text) : text_short("null");
}

/* As expected.json has it. */
static void describe_game(const Game *game, Buffer *out) {
    const Variant *variant = &game->record.variant;
    const MoveList list = move_text_list(&game->record, game->played);
    buffer_print(out, "{\"size\": \"%dx%d\", \"moves\": [", variant->width, variant->height);
    for (int i = 0; i < list.count; i++) {
        buffer_print(out, "%s\"%s\"", i > 0 ? ", " : "", square_name(list.squares[i]).chars);
    }
    buffer_print(
        out, "], \"board\": \"%s\", \"to_move\": %s, \"black\": %s, \"white\": %s}",
        position_cells(&game->position, variant).chars,
        quote_or_null(position_is_over(&game->position, variant) ? "" : SIDE_NAMES[game->position.to_move]).chars,
        quote_or_null(game->terms.players[SIDE_BLACK].name.chars).chars,
        quote_or_null(game->terms.players[SIDE_WHITE].name.chars).chars);
}

/* Fails at the first thing that cannot be read. */
static bool describe_file(const char *name, Buffer *out, Error *error) {
    GameFile *file = game_file_create_from_path(path_join(SAMPLES, name).chars, NULL, error);
    bool is_read = file != NULL;
    buffer_print(out, "\"%s\": {\"games\": [", name);
    for (size_t i = 0; is_read && i < game_file_count(file); i++) {
        SavedGame saved;
        is_read = game_file_read(file, i, &saved, error);
        if (is_read) {
            buffer_append_text(out, i > 0 ? ",\n  " : "\n  ");
            describe_game(&saved.game, out);
        }
    }
    buffer_append_text(out, "\n ]}");
    game_file_destroy(file);
    return is_read;
}

/* The `index`th quoted text on a line; empty if there are fewer. */
static ShortText find_quoted(Span line, int index) {
    for (int quotes = 0; quotes <= 2 * index; quotes++) {
        line = span_after(line, span_find_any(line, "\"") + 1);
    }
    return span_text((Span){line.chars, span_find_any(line, "\"")});
}

static void check_sample(Span line, const char *expected) {
    Buffer found = {0};
    Error error = {0};
    const bool is_read = describe_file(find_quoted(line, 0).chars, &found, &error);
    if (text_equals(find_quoted(line, 1).chars, "games")) {
        assert_string_equal(error.message, "");
        if (strstr(expected, found.bytes) == NULL) {
            fail_msg("this is not what was expected: %s", found.bytes);
        }
    } else {
        assert_false(is_read);
        for (int i = 2; find_quoted(line, i).chars[0] != '\0'; i++) {
            assert_contains(error.message, find_quoted(line, i).chars);
        }
    }
    buffer_release(&found);
}

static void every_sample_gives_its_expected_games_or_message(void **state) {
    (void)state;
    Buffer expected = {0};
    Error error;
    assert_true(files_read(SAMPLES "/expected.json", 1 << 20, &expected, &error));
    int checked = 0;
    for (Span rest = span_of(expected.bytes); rest.length > 0;) {
        const Span line = span_take_line(&rest);
        if (span_starts_with(line, " \"")) {
            check_sample(line, expected.bytes);
            checked++;
        }
    }
    buffer_release(&expected);
    assert_int_equal(checked, 22);
}

static void each_sample_is_known_by_its_content(void **state) {
    (void)state;
    static const struct {
        const char *name;
        GameFormat format;
    } CASES[] = {
        {"plain.txt", FORMAT_TRANSCRIPT}, {"board-strings.txt", FORMAT_OBF}, {"problems.obf", FORMAT_OBF},
        {"archive.pgn", FORMAT_PGN},      {"server.ggf", FORMAT_GGF},        {"set-up-named-squares.sgf", FORMAT_SGF},
        {"eothello.csv", FORMAT_CSV},     {"club.wtb", FORMAT_WTHOR},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer bytes = {0};
        Error error;
        assert_true(files_read(path_join(SAMPLES, CASES[i].name).chars, 1 << 20, &bytes, &error));
        GameFile *file = game_file_create_from_bytes(bytes.bytes, bytes.length, "pasted", NULL, &error);
        assert_non_null(file);
        assert_int_equal(game_file_format(file), CASES[i].format);
        game_file_destroy(file);
        buffer_release(&bytes);
    }
}

/* The value of `key` in the object that `entry` starts with; empty if it has none. */
static ShortText find_value(Span entry, const char *key) {
    for (entry.length = span_find_any(entry, "}"); entry.length > 0;) {
        const Span line = span_take_line(&entry);
        if (text_equals(find_quoted(line, 0).chars, key)) {
            return find_quoted(line, 1);
        }
    }
    return text_short("");
}

static void check_value(Span entry, const char *key, const char *found) {
    const ShortText expected = find_value(entry, key);
    if (expected.chars[0] != '\0' && !text_equals(expected.chars, found)) {
        fail_msg("%s has the %s %s", find_quoted(entry, 0).chars, key, found);
    }
}

static void check_pasted(Span entry) {
    Error error = {0};
    SavedGame saved = {0};
    GameFile *file = game_file_create_from_path(path_join(PASTED, find_quoted(entry, 0).chars).chars, NULL, &error);
    const bool is_read = file != NULL && game_file_count(file) == 1 && game_file_read(file, 0, &saved, &error);
    game_file_destroy(file);
    if (!is_read) {
        fail_msg("%s is not one game: %s", find_quoted(entry, 0).chars, error.message);
    }
    const Game *game = &saved.game;
    assert_string_equal(games_list_moves(game).chars, find_value(entry, "moves").chars);
    check_value(entry, "board", position_cells(&game->position, &game->record.variant).chars);
    check_value(entry, "to_move", SIDE_NAMES[game->position.to_move]);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        check_value(entry, SIDE_NAMES[side], game->terms.players[side].name.chars);
    }
}

static void every_pasted_form_opens_as_its_game(void **state) {
    (void)state;
    Buffer expected = {0};
    Error error;
    assert_true(files_read(PASTED "/expected.json", 1 << 20, &expected, &error));
    int checked = 0;
    for (Span rest = span_of(expected.bytes); rest.length > 0; span_take_line(&rest)) {
        if (span_starts_with(rest, " \"")) {
            check_pasted(rest);
            checked++;
        }
    }
    buffer_release(&expected);
    assert_int_equal(checked, 22);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_gives_its_expected_games_or_message),
        cmocka_unit_test(each_sample_is_known_by_its_content),
        cmocka_unit_test(every_pasted_form_opens_as_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
