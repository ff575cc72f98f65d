#include "arcade/remarks.h"
#include "base/files.h"
#include "base/path.h"
#include "engine/level.h"
#include "support/check.h"
#include "support/fixture.h"

static Folders find_shipped(void) {
    return (Folders){.shipped = text_long(OUTFLANK_SOURCE_DIR)};
}

static Opponent read_shipped(int level) {
    const Folders folders = find_shipped();
    Opponent opponent;
    Error error;
    if (!opponent_read(&folders, level, &opponent, &error)) {
        fail_msg("%s", error.message);
    }
    return opponent;
}

static void every_opponent_has_a_line_for_every_mood_and_three_different_stars(void **state) {
    (void)state;
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        const Opponent opponent = read_shipped(level);
        assert_true(opponent.greeting.chars[0] != '\0' && opponent.style.chars[0] != '\0');
        for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
            assert_true(opponent.lines[mood].count > 0);
        }
        assert_int_equal(opponent.stars[0].kind, STAR_WIN);
        assert_true(opponent.stars[1].kind != STAR_WIN && opponent.stars[2].kind != STAR_WIN &&
                    opponent.stars[1].kind != opponent.stars[2].kind);
    }
}

static StarSet play_stage(Engine *engine, const Opponent *opponent, int your_level, int64_t seed) {
    Game game = opponent_make_game(opponent, seed);
    while (!game_is_over(&game)) {
        const MoveRequest request = {.level =
                                         game.position.to_move == opponent->your_side ? your_level : opponent->level,
                                     .seed = (uint64_t)seed};
        game_play(&game,
                  level_choose_move(engine, &game.record.variant, &game.position, &request, &(SearchWatch){0}).move);
    }
    return stars_judge(opponent->stars, &game, opponent->your_side);
}

/* A single game of the last stage takes longer than all of these together. */
static void a_better_player_can_earn_every_star_below_the_last_stage(void **state) {
    (void)state;
    enum { STAGES = 11, BETTER_LEVEL = 9, MOST_TRIES = 100, ALL_STARS = 7 };
    const Folders folders = find_shipped();
    Error error;
    Engine *engine = engine_create(&folders, &(EngineOptions){.threads = 1, .table_mib = 1}, &error);
    assert_non_null(engine);
    for (int stage = 1; stage <= STAGES; stage++) {
        const Opponent opponent = read_shipped(stage);
        StarSet earned = 0;
        for (int seed = 1; seed <= MOST_TRIES && earned != ALL_STARS; seed++) {
            earned |= play_stage(engine, &opponent, BETTER_LEVEL, seed);
        }
        if (earned != ALL_STARS) {
            fail_msg("stage %d gave only the stars %#x", stage, (unsigned)earned);
        }
    }
    engine_destroy(engine);
}

static void an_opponent_never_repeats_itself_or_chatters(void **state) {
    (void)state;
    Random random = {5};
    int remarks = 0;
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        const Opponent opponent = read_shipped(level);
        Game game = fixture_game(UNDO_OFF, "");
        const Record line = record_play_randomly(&game.record, RECORD_MAX_MOVES, &random);
        Buffer said = {0};
        assert_string_equal(remarks_choose(&opponent, &game, SIDE_WHITE), opponent.greeting.chars);
        for (int i = 0, last = -RECORD_MAX_MOVES; i + 1 < line.count; i++) {
            game_play(&game, line.moves[i]);
            const char *remark = remarks_choose(&opponent, &game, SIDE_WHITE);
            if (remark[0] != '\0') {
                assert_null(strstr(buffer_text(&said), remark));
                assert_true(i - last >= 5);
                buffer_append_text(&said, remark);
                last = i;
                remarks++;
            }
        }
        buffer_release(&said);
    }
    assert_true(remarks >= 2 * LEVEL_COUNT);
}

static void copy_shipped(const char *name, const Folders *folders, const char *new_name, const char *more) {
    Buffer text = {0};
    Error error;
    const LongText path = path_join(folders->shipped.chars, new_name);
    assert_true(files_read(path_join(OUTFLANK_SOURCE_DIR, name).chars, INI_MAX_BYTES, &text, &error));
    buffer_append_text(&text, more);
    assert_true(files_make_folder(path_folder(path.chars).chars, &error));
    assert_true(files_write(path.chars, text.bytes, text.length, &error));
    buffer_release(&text);
}

static void a_file_of_version_one_reads_and_a_slip_in_it_is_named(void **state) {
    (void)state;
    Folders folders = fixture_create_folders();
    folders.shipped = folders.data;
    copy_shipped("variants/grand.ini", &folders, "variants/grand.ini", "");
    copy_shipped("tests/fixtures/opponent-v1.ini", &folders, "assets/opponents/01.ini", "");
    copy_shipped("tests/fixtures/opponent-v1.ini", &folders, "assets/opponents/02.ini", "corner_wom3 = Oops.\n");
    Opponent opponent;
    Error error;
    assert_false(opponent_read(&folders, 2, &opponent, &error));
    assert_contains(error.message, "02.ini:29");
    assert_true(opponent_read(&folders, 1, &opponent, &error));
    fixture_remove_folders(&folders);
    const Game stage = opponent_make_game(&opponent, 1);
    assert_int_equal(position_count(&stage.position, SIDE_WHITE), 4);
    assert_int_equal(stage.terms.time.increment_seconds, 2);
    assert_string_equal(star_describe(opponent.stars[1], GOAL_MOST).chars, "Win with 60 discs or more");
    const Game corner = fixture_game(UNDO_OFF, "d3 c3 b3 b2 f5 a3 a1");
    assert_string_equal(remarks_choose(&opponent, &corner, SIDE_WHITE), "Yours.");
    const Game wiped = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT);
    assert_string_equal(remarks_choose(&opponent, &wiped, SIDE_WHITE), "You win.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_opponent_has_a_line_for_every_mood_and_three_different_stars),
        cmocka_unit_test(a_better_player_can_earn_every_star_below_the_last_stage),
        cmocka_unit_test(an_opponent_never_repeats_itself_or_chatters),
        cmocka_unit_test(a_file_of_version_one_reads_and_a_slip_in_it_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
