/* The ladder and the record as values, and their files. */
#include "arcade/ladder.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

static void play_run_stage(Ladder *ladder, GameResult result, int points) {
    assert_true(ladder_can_play(ladder, ladder->run.stage));
    ladder_begin(ladder, ladder->run.stage, 1);
    ladder_settle(ladder, ATTEMPT_RUN, result, points, result == RESULT_WIN);
}

static void the_fourth_loss_ends_a_run_and_draws_are_free(void **state) {
    (void)state;
    Ladder ladder = {.run = run_begin()};
    play_run_stage(&ladder, RESULT_WIN, 1000);
    for (int losses = 0; losses <= RUN_CONTINUES; losses++) {
        play_run_stage(&ladder, RESULT_DRAW, 700);
        assert_int_equal(ladder.run.continues, RUN_CONTINUES - losses);
        play_run_stage(&ladder, RESULT_LOSS, 700);
    }
    assert_int_equal(ladder.run.state, RUN_OVER);
    assert_int_equal(ladder.run.score, 1000);
    assert_false(ladder_can_play(&ladder, 2));
}

static void a_champion_is_paid_for_spare_continues_and_keeps_the_stars(void **state) {
    (void)state;
    Ladder ladder = {.run = run_begin()};
    assert_false(ladder_can_play(&ladder, 2));
    play_run_stage(&ladder, RESULT_LOSS, 0);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        play_run_stage(&ladder, RESULT_WIN, 1000);
    }
    assert_int_equal(ladder_close_run(&ladder, initials_from("é z.9!ab")), 0);
    assert_string_equal(ladder.high_scores[0].initials.chars, "Z9A");
    assert_int_equal(ladder.high_scores[0].score, 22000);
    assert_true(ladder.high_scores[0].is_champion);
    assert_int_equal(ladder_close_run(&ladder, initials_from("TWO")), HIGH_SCORE_COUNT);
    assert_int_equal(ladder.run.stage, 1);
    assert_true(ladder_can_play(&ladder, LEVEL_COUNT));
}

static void a_replay_adds_stars_and_leaves_the_run_alone(void **state) {
    (void)state;
    Ladder ladder = {.run = run_begin()};
    play_run_stage(&ladder, RESULT_WIN, 1000);
    const Run run = ladder.run;
    for (GameResult result = 0; result < RESULT_COUNT; result++) {
        ladder_begin(&ladder, 1, 1);
        ladder_settle(&ladder, ATTEMPT_REPLAY, result, 5000, result == RESULT_WIN ? 4 : 0);
    }
    assert_memory_equal(&ladder.run, &run, sizeof run);
    assert_int_equal(ladder_count_stars(&ladder), 2);
}

static void the_table_keeps_the_ten_best_and_the_earlier_of_equals(void **state) {
    (void)state;
    Ladder ladder = {.run = {.state = RUN_OVER, .stage = 1}};
    assert_int_equal(ladder_close_run(&ladder, initials_from("NIL")), HIGH_SCORE_COUNT);
    for (int i = 1; i <= 12; i++) {
        ladder.run = (Run){.state = RUN_OVER, .stage = 2, .score = int_min(i, 11) * 100};
        assert_int_equal(ladder_close_run(&ladder, initials_from("A")), i == 12);
    }
    assert_int_equal(ladder.high_scores[HIGH_SCORE_COUNT - 1].score, 300);
}

static void add_game(Statistics *statistics, int level, GameResult result) {
    Game game = fixture_game(UNDO_OFF, "");
    game.terms.players[SIDE_WHITE].level = level;
    game.id = statistics->known_count + 1;
    game_resign(&game, result == RESULT_WIN ? SIDE_WHITE : SIDE_BLACK);
    statistics_add(statistics, &game);
}

static void the_suggestion_starts_low_and_finds_a_player_of_any_strength(void **state) {
    (void)state;
    for (int strongest_beaten = 0; strongest_beaten <= LEVEL_COUNT; strongest_beaten++) {
        Statistics *statistics = memory_allocate(1, sizeof *statistics);
        int level = statistics_suggest_level(statistics);
        assert_int_equal(level, 2);
        for (int i = 0; i < 3 * STATISTICS_MAX_RECENT; i++) {
            add_game(statistics, level, level <= strongest_beaten ? RESULT_WIN : RESULT_LOSS);
            const int next = statistics_suggest_level(statistics);
            assert_true(abs(next - level) <= 2);
            level = next;
            assert_true(i < 15 || level == strongest_beaten || level == strongest_beaten + 1);
        }
        free(statistics);
    }
}

static void boards_past_the_limit_share_a_row(void **state) {
    (void)state;
    Statistics *statistics = memory_allocate(1, sizeof *statistics);
    Game game = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT);
    game.terms.players[SIDE_WHITE].level = 1;
    for (int i = 0; i < STATISTICS_MAX_KNOWN + 5; i++) {
        game.id = i + 1;
        game.record.variant.name = text_format("Board %d", i % 100);
        statistics_add(statistics, &game);
    }
    assert_int_equal(statistics_sum(statistics, STATISTICS_ALL, 1).of[RESULT_WIN], STATISTICS_MAX_KNOWN + 5);
    assert_string_equal(statistics_name_board(statistics, STATISTICS_MAX_BOARDS - 1).chars, "Other boards");
    free(statistics);
}

static void *take(const StoreFormat *format, Ini *ini, Error *error) {
    void *value = memory_allocate(1, format->value_size);
    if (format->reset != NULL) {
        format->reset(value);
    }
    int version = 0;
    if (ini == NULL || ini_take_version(ini, format->name, format->version, &version, error) != INI_VERSION_OK ||
        !format->take(ini, value, error) || !ini_check_all_taken(ini, error)) {
        fail_msg("%s", error->message);
    }
    ini_destroy(ini);
    return value;
}

/* The fixture's value, after it has been written and read again. */
static void *read_fixture(const StoreFormat *format, int version) {
    Error error;
    const LongText path = text_format_long("%s/tests/fixtures/%s-v%d.ini", OUTFLANK_SOURCE_DIR, format->name, version);
    void *first = take(format, ini_create_from_file(path.chars, &error), &error);
    Buffer text = {0};
    ini_write_version(&text, format->name, format->version);
    format->write(first, &text);
    free(first);
    void *second = take(format, ini_create_from_bytes(text.bytes, text.length, "copy", &error), &error);
    buffer_release(&text);
    return second;
}

static void files_of_version_one_read_and_survive_writing(void **state) {
    (void)state;
    Ladder *ladder = read_fixture(&LADDER_FORMAT, 1);
    assert_memory_equal(&ladder->run, (&(Run){RUN_CLIMBING, 3, 9870, 2, 1}), sizeof(Run));
    assert_true(ladder_has_begun(ladder, 1) && ladder_has_begun(ladder, 3));
    assert_int_equal(ladder->attempts[ATTEMPT_RUN].seed, 1234567);
    assert_int_equal(ladder->stars[1], 5);
    assert_true(ladder->high_scores[0].is_champion);
    assert_string_equal(ladder->high_scores[1].initials.chars, "K9");
    assert_int_equal(ladder->high_scores[1].first_stage, 1);
    free(ladder);
    Statistics *statistics = read_fixture(&STATISTICS_FORMAT, 1);
    assert_int_equal(statistics_sum(statistics, STATISTICS_ALL, 5).of[RESULT_LOSS], 6);
    assert_int_equal(statistics_sum(statistics, 0, STATISTICS_ALL).of[RESULT_WIN], 4);
    assert_int_equal(statistics->known[8], UINT32_MAX);
    assert_int_equal(statistics_suggest_level(statistics), 5);
    free(statistics);
}

static void a_game_with_the_top_level_does_not_make_it_a_newcomers_match(void **state) {
    (void)state;
    Statistics *statistics = memory_allocate(1, sizeof *statistics);
    add_game(statistics, LEVEL_COUNT, RESULT_LOSS);
    assert_int_equal(statistics_suggest_level(statistics), 2);
    Game game = fixture_game(UNDO_FREE, LINE_TO_A_WIPE_OUT);
    game.terms.players[SIDE_WHITE].level = LEVEL_COUNT;
    game.undos_used = 1;
    game.id = 99;
    statistics_add(statistics, &game);
    assert_int_equal(statistics_sum(statistics, STATISTICS_ALL, LEVEL_COUNT).of[RESULT_WIN], 1);
    assert_int_equal(statistics_suggest_level(statistics), 2);
    add_game(statistics, LEVEL_COUNT, RESULT_WIN);
    assert_int_equal(statistics_suggest_level(statistics), 4);
    free(statistics);
}

static void only_an_even_unaided_game_from_the_start_raises_the_suggestion(void **state) {
    (void)state;
    enum { PLAIN, RETRIED, IMPORTED, SET_UP, HINTED, DRAWN_DISC, CASE_COUNT };
    static const struct {
        int recorded, suggested;
    } EXPECTED[CASE_COUNT] = {[PLAIN] = {1, 4},  [RETRIED] = {0, 2}, [IMPORTED] = {0, 2},
                              [SET_UP] = {0, 2}, [HINTED] = {1, 2},  [DRAWN_DISC] = {1, 2}};
    for (int kind = 0; kind < CASE_COUNT; kind++) {
        Game game = fixture_game(UNDO_OFF, "");
        game.terms.players[SIDE_WHITE].level = LEVEL_COUNT;
        game.id = kind != IMPORTED;
        game.is_practice = kind == RETRIED;
        game.hints_used = kind == HINTED;
        if (kind == SET_UP) {
            game.record.start = fixture_game(UNDO_OFF, "f5 d6").position;
        } else if (kind == DRAWN_DISC) {
            squares_add(&game.record.variant.drawn[SIDE_BLACK], square_parse("a1"));
            game.record.start = position_start(&game.record.variant);
        }
        game_resign(&game, SIDE_WHITE);
        Statistics *statistics = memory_allocate(1, sizeof *statistics);
        statistics_add(statistics, &game);
        const int recorded = statistics_sum(statistics, STATISTICS_ALL, STATISTICS_ALL).of[RESULT_WIN];
        const int suggested = statistics_suggest_level(statistics);
        free(statistics);
        assert_int_equal(recorded, EXPECTED[kind].recorded);
        assert_int_equal(suggested, EXPECTED[kind].suggested);
    }
}

static void a_file_of_version_two_keeps_where_each_run_started(void **state) {
    (void)state;
    Ladder *ladder = read_fixture(&LADDER_FORMAT, 2);
    assert_memory_equal(&ladder->run, (&(Run){RUN_CLIMBING, 7, 9870, 2, 6}), sizeof(Run));
    assert_int_equal(ladder->high_scores[0].first_stage, 1);
    assert_int_equal(ladder->high_scores[1].first_stage, 3);
    free(ladder);
    static const char EDITED[] = "[outflank]\nformat = arcade\nversion = 2\n[run]\nstage = 4\nfirst_stage = 9\n";
    Error error;
    ladder = take(&LADDER_FORMAT, ini_create_from_bytes(EDITED, strlen(EDITED), "edited", &error), &error);
    assert_int_equal(ladder->run.first_stage, 4);
    free(ladder);
}

/* A mark for each stage. */
static ShortText list_starts(const Ladder *ladder) {
    ShortText marks = {""};
    for (int stage = 1; stage <= LEVEL_COUNT; stage++) {
        marks.chars[stage - 1] = ladder_can_start_at(ladder, stage) ? 'S' : '.';
    }
    return marks;
}

static void only_a_new_run_moves_and_only_to_a_third_stage_that_was_beaten(void **state) {
    (void)state;
    Ladder ladder = {.run = run_begin(), .stars = {1, 1, 1, 1, 1, 1, 1, 1}};
    assert_string_equal(list_starts(&ladder).chars, "..S..S......");
    ladder_start_at(&ladder, 9);
    assert_int_equal(ladder.run.stage, 1);
    ladder_start_at(&ladder, 6);
    assert_memory_equal(&ladder.run, (&(Run){RUN_CLIMBING, 6, 0, 3, 6}), sizeof(Run));
    assert_string_equal(list_starts(&ladder).chars, "S.S.........");
    Ladder begun = ladder;
    ladder_begin(&begun, 6, 1);
    assert_string_equal(list_starts(&begun).chars, "............");
    play_run_stage(&begun, RESULT_LOSS, 0);
    assert_string_equal(list_starts(&begun).chars, "............");
    play_run_stage(&begun, RESULT_DRAW, 0);
    assert_string_equal(list_starts(&begun).chars, "............");
    play_run_stage(&ladder, RESULT_WIN, 1000);
    assert_string_equal(list_starts(&ladder).chars, "............");
    assert_true(!run_has_beaten(ladder.run, 5) && run_has_beaten(ladder.run, 6) && !run_has_beaten(ladder.run, 7));
}

static void a_run_from_a_later_stage_scores_only_what_it_plays(void **state) {
    (void)state;
    Ladder ladder = {.run = run_begin(), .stars = {[11] = 1}};
    ladder_start_at(&ladder, 12);
    play_run_stage(&ladder, RESULT_WIN, 1000);
    assert_true(run_has_beaten(ladder.run, 12));
    assert_int_equal(ladder_close_run(&ladder, initials_from("TOP")), 0);
    assert_int_equal(ladder.high_scores[0].score, 1000);
    assert_int_equal(ladder.high_scores[0].first_stage, 12);
    assert_int_equal(ladder.run.first_stage, 1);
}

static void the_run_is_ranked_among_the_scores_before_it_ends(void **state) {
    (void)state;
    const Ladder ladder = {.run = {.stage = 2, .score = 200}, .high_scores = {{.score = 300}, {.score = 100}}};
    static const int SCORES[HIGH_SCORE_COUNT + 1] = {300, 200, 100};
    for (int place = 0; place <= HIGH_SCORE_COUNT; place++) {
        assert_int_equal(ladder_rank(&ladder, place, initials_from("YOU")).score, SCORES[place]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fourth_loss_ends_a_run_and_draws_are_free),
        cmocka_unit_test(a_champion_is_paid_for_spare_continues_and_keeps_the_stars),
        cmocka_unit_test(a_replay_adds_stars_and_leaves_the_run_alone),
        cmocka_unit_test(the_table_keeps_the_ten_best_and_the_earlier_of_equals),
        cmocka_unit_test(the_suggestion_starts_low_and_finds_a_player_of_any_strength),
        cmocka_unit_test(boards_past_the_limit_share_a_row),
        cmocka_unit_test(files_of_version_one_read_and_survive_writing),
        cmocka_unit_test(a_game_with_the_top_level_does_not_make_it_a_newcomers_match),
        cmocka_unit_test(only_an_even_unaided_game_from_the_start_raises_the_suggestion),
        cmocka_unit_test(a_file_of_version_two_keeps_where_each_run_started),
        cmocka_unit_test(only_a_new_run_moves_and_only_to_a_third_stage_that_was_beaten),
        cmocka_unit_test(a_run_from_a_later_stage_scores_only_what_it_plays),
        cmocka_unit_test(the_run_is_ranked_among_the_scores_before_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
