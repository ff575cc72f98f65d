#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"

static void any_game_survives_a_save(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        const Variant variant = fixture_random_variant(&random, i % 10 == 0 ? BOARD_MAX_SIZE : 8);
        const SavedGame saved = games_make_random(&random, &variant);
        Buffer text = {0};
        save_file_format(&saved, &text);
        const SavedGame loaded = games_read(text.bytes, 0, NULL);
        buffer_release(&text);
        games_assert_equal(&saved, &loaded);
    }
}

static const GameFormat EXPORTS[] = {FORMAT_TRANSCRIPT, FORMAT_OBF, FORMAT_PGN, FORMAT_GGF, FORMAT_SGF};

/* Most random variants fit no other program's format, so every second one is made plain. */
static Variant make_variant(Random *random) {
    const Variant wild = fixture_random_variant(random, BOARD_MAX_SIZE);
    const int kind = random_below(random, 6);
    Variant plain =
        kind == 0 ? variant_standard(8, 8) : variant_standard(wild.width, kind == 1 ? wild.width : wild.height);
    plain.first = wild.first;
    plain.goal = kind == 1 ? wild.goal : GOAL_MOST;
    plain.opening = wild.opening == OPENING_PARALLEL ? OPENING_PARALLEL : OPENING_CROSS;
    return kind < 3 ? plain : wild;
}

static void assert_same_play(const Game *written, const Game *read, GameFormat format) {
    const Variant *before = &written->record.variant;
    const Variant *after = &read->record.variant;
    assert_true(squares_equal(before->squares, after->squares));
    assert_true(!variant_has_twists(before) || variant_plays_like(before, after));
    assert_true(before->goal == after->goal && before->empties == after->empties && before->supply == after->supply);
    assert_true(position_equals(&written->position, &read->position));
    assert_int_equal(read->record.count, format == FORMAT_OBF ? 0 : written->played);
    if (format != FORMAT_OBF) {
        assert_true(position_equals(&written->record.start, &read->record.start));
        assert_memory_equal(written->record.moves, read->record.moves, written->played * sizeof(Square));
    }
}

static void assert_same_story(const SavedGame *saved, const Game *read, GameFormat format) {
    const Game *written = &saved->game;
    assert_int_equal(read->forfeit, written->forfeit);
    assert_int_equal(read->forfeiter, written->forfeiter);
    assert_int_equal(read->stated_lead, written->stated_lead);
    assert_int_equal(read->skipped, 0);
    assert_string_equal(read->skipped_tags.chars, "");
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        const char *text = written->details[detail].chars;
        const bool is_held = format != FORMAT_GGF || detail == DETAIL_PLACE || detail == DETAIL_DATE;
        const bool is_title = format == FORMAT_PGN && detail == DETAIL_EVENT && text[0] == '\0';
        assert_string_equal(read->details[detail].chars, is_title ? saved->title.chars : is_held ? text : "");
    }
}

/* Whether the format took the game. */
static bool check_export(const SavedGame *saved, GameFormat format, const Variant *given) {
    Buffer text = {0};
    Error error;
    if (!game_file_export(saved, format, given, &text, &error)) {
        assert_int_equal(text.length, 0);
        assert_contains(error.message, "cannot hold");
        return false;
    }
    const SavedGame read = games_read(text.bytes, 0, given);
    buffer_release(&text);
    assert_same_play(&saved->game, &read.game, format);
    if (format >= FORMAT_PGN) {
        assert_same_story(saved, &read.game, format);
    }
    return true;
}

static void any_game_survives_an_export_or_is_refused_with_nothing_written(void **state) {
    (void)state;
    Random random = {2};
    int accepted[COUNT_OF(EXPORTS)] = {0};
    for (int i = 0; i < 400; i++) {
        const Variant variant = make_variant(&random);
        const SavedGame saved = games_make_random(&random, &variant);
        for (size_t f = 0; f < COUNT_OF(EXPORTS); f++) {
            accepted[f] += check_export(&saved, EXPORTS[f], NULL);
        }
        const bool shows_all = saved.game.record.start.setup_left == 0 && variant.supply == SUPPLY_SHARED;
        assert_true(check_export(&saved, FORMAT_TRANSCRIPT, &variant) || !shows_all);
        assert_true(check_export(&saved, FORMAT_OBF, &variant) || !shows_all);
    }
    for (size_t f = 0; f < COUNT_OF(EXPORTS); f++) {
        assert_in_range(accepted[f], 50, 399);
    }
}

static void the_octagon_is_written_as_the_server_names_it(void **state) {
    (void)state;
    const SavedGame saved = games_read("(;GM[Othello]TY[88a]B[E4];)", 0, NULL);
    Buffer text = {0};
    Error error;
    assert_true(game_file_export(&saved, FORMAT_GGF, NULL, &text, &error));
    assert_contains(text.bytes, "TY[88a]BO[88 ------ -------- ---------- ---------- ----O*---- ");
    buffer_release(&text);
    assert_true(check_export(&saved, FORMAT_GGF, NULL));
}

static void check_name(const char *name, GameFormat format) {
    SavedGame saved = {.title = text_short(name), .game = fixture_game(UNDO_FREE, LINE_TO_A_PASS " e3")};
    saved.game.terms.players[SIDE_BLACK].name = saved.game.terms.players[SIDE_WHITE].name = saved.title;
    saved.game.details[DETAIL_PLACE] = saved.title;
    saved.game.record.variant.name = saved.game.record.variant.tagline = saved.title;
    Buffer text = {0};
    Error error;
    assert_true(game_file_export(&saved, format, NULL, &text, &error));
    const SavedGame read = games_read(text.bytes, 0, NULL);
    assert_string_equal(games_summarise(text.bytes).chars, games_list_moves(&saved.game).chars);
    buffer_release(&text);
    assert_string_equal(read.game.terms.players[SIDE_BLACK].name.chars, name);
    assert_string_equal(read.game.terms.players[SIDE_WHITE].name.chars, name);
    assert_string_equal(read.game.details[DETAIL_PLACE].chars, name);
    assert_string_equal(read.title.chars, format == FORMAT_GGF ? "" : name);
    if (format == FORMAT_SAVE) {
        games_assert_equal(&saved, &read);
    }
}

static void check_name_everywhere(const char *name) {
    static const GameFormat NAMED[] = {FORMAT_SAVE, FORMAT_PGN, FORMAT_GGF, FORMAT_SGF};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        check_name(name, NAMED[i]);
    }
}

static void awkward_names_stay_text_in_every_format(void **state) {
    (void)state;
    static const char *const NAMES[] = {"Al ;x",         "#1",
                                        "a = b",         "%s%n 100%25 %0A",
                                        "[moves]",       "x]B[f5",
                                        "(;GM[2]B[aa])", "\"Big\" Al",
                                        "\"] [White \"", "'Al'",
                                        "“Al”",          "..\\..\\",
                                        "../../etc",     "two\nlines\r\n[x]",
                                        " padded\t",     "?",
                                        "{f5}",          "黒羽 樹 😀",
                                        "\x1b[31m",      "f5 d6 c3",
                                        "x]BO[8",        "x]GM[Othello"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        check_name_everywhere(NAMES[i]);
    }
}

static void names_made_of_punctuation_stay_text_too(void **state) {
    (void)state;
    static const char *const PIECES[] = {";",  "#",  "=",  "%", "5D",       "[", "]", "(",   ")", "\"", "'",
                                         "\\", "\n", "\r", " ", "\xC2\xA0", "?", "n", "x41", "é", "{"};
    Random random = {3};
    for (int i = 0; i < 300; i++) {
        ShortText name = {{0}};
        for (int left = i % 50 == 0 ? 200 : random_below(&random, 7); left >= 0; left--) {
            name = text_format("%s%s", name.chars, PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        check_name_everywhere(name.chars);
    }
}

static void exports_look_as_other_programs_expect(void **state) {
    (void)state;
    static const struct {
        GameFormat format;
        const char *part;
    } CASES[] = {
        {FORMAT_TRANSCRIPT, "d3c3b3b2f5a3a1c1e3\n"},
        {FORMAT_OBF, "X-O------O------OOOOO------XX------XXX-------------------------- X;\n"},
        {FORMAT_PGN,
         "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[Black \"?\"]\n[White \"?\"]\n"},
        {FORMAT_GGF, "(;GM[Othello]PC[Outflank]RE"},
        {FORMAT_PGN,
         "[Result \"0-1\"]\n[Termination \"resignation\"]\n\n1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 0-1\n"},
        {FORMAT_GGF,
         "RE[-64.000:r]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"},
        {FORMAT_GGF, "W[C1]B[PA]W[E3];)\n"},
        {FORMAT_SGF, "RE[W+R]\nAB[ed][de]\nAW[dd][ee]\nPL[B]\n;B[dc];W[cc]"},
        {FORMAT_SGF, ";W[ca];W[ec])\n"},
    };
    SavedGame saved = {.game = fixture_game(UNDO_FREE, LINE_TO_A_PASS " e3")};
    game_resign(&saved.game, SIDE_BLACK);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        Error error;
        assert_true(game_file_export(&saved, CASES[i].format, NULL, &text, &error));
        assert_contains(text.bytes, CASES[i].part);
        buffer_release(&text);
    }
}

static void a_wipe_out_is_scored_with_the_empty_squares(void **state) {
    (void)state;
    const SavedGame saved = {.game = fixture_game(UNDO_FREE, LINE_TO_A_WIPE_OUT)};
    Buffer text = {0};
    Error error;
    for (size_t i = 0; i < COUNT_OF(EXPORTS); i++) {
        assert_true(game_file_export(&saved, EXPORTS[i], NULL, &text, &error));
    }
    assert_contains(text.bytes, "[Result \"64-0\"]");
    assert_contains(text.bytes, "RE[+64.000]");
    assert_contains(text.bytes, "RE[B+64]");
    buffer_release(&text);
}

static void the_extension_chooses_the_format_to_write(void **state) {
    (void)state;
    GameFormat format = FORMAT_COUNT;
    Error error;
    assert_true(game_file_format_for_path("a.b/Game.SGF", &format, &error));
    assert_int_equal(format, FORMAT_SGF);
    assert_false(game_file_format_for_path("year.wtb", &format, &error));
    assert_contains(error.message, ".ini, .txt, .obf, .pgn, .ggf, .sgf");
}

static void sgf_has_an_empty_list_of_discs_only_for_a_bare_board(void **state) {
    (void)state;
    const SavedGame lone = games_read("X--------------- O", 0, NULL);
    const SavedGame bare = games_read("---------------- O", 0, NULL);
    Buffer text = {0};
    Error error;
    assert_true(game_file_export(&lone, FORMAT_SGF, NULL, &text, &error));
    assert_contains(text.bytes, "\nAB[aa]\nPL[W])");
    buffer_release(&text);
    assert_true(check_export(&lone, FORMAT_SGF, NULL) && check_export(&bare, FORMAT_SGF, NULL));
}

static void other_programs_formats_refuse_each_twist_by_name(void **state) {
    (void)state;
    const Variant plain = variant_standard(8, 8);
    Variant variants[] = {plain, plain, plain, plain, plain, plain};
    variants[0].edges = EDGES_WRAP;
    variants[1].capture = CAPTURE_OPTIONAL;
    variants[2].komi = 1;
    variants[3].special[SPECIAL_GOLD] = variants[4].special[SPECIAL_ANCHOR] = variants[5].special[SPECIAL_BOMB] =
        fixture_squares("a1");
    static const char *const NAMES[] = {"edges wrap", "Capture is optional", "komi", "gold", "anchor", "bomb"};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        const SavedGame saved = games_make_random(&(Random){1}, &variants[i]);
        for (size_t format = 0; format < COUNT_OF(EXPORTS); format++) {
            Buffer text = {0};
            Error error;
            assert_false(game_file_export(&saved, EXPORTS[format], NULL, &text, &error));
            assert_contains(error.message, NAMES[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_survives_a_save),
        cmocka_unit_test(any_game_survives_an_export_or_is_refused_with_nothing_written),
        cmocka_unit_test(the_octagon_is_written_as_the_server_names_it),
        cmocka_unit_test(awkward_names_stay_text_in_every_format),
        cmocka_unit_test(names_made_of_punctuation_stay_text_too),
        cmocka_unit_test(exports_look_as_other_programs_expect),
        cmocka_unit_test(a_wipe_out_is_scored_with_the_empty_squares),
        cmocka_unit_test(the_extension_chooses_the_format_to_write),
        cmocka_unit_test(sgf_has_an_empty_list_of_discs_only_for_a_bare_board),
        cmocka_unit_test(other_programs_formats_refuse_each_twist_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
