#include "board_sheet.h"
#include "support/check.h"
#include "support/fixture.h"
#include "ui/board/board_motion.h"

enum { BEGAN_MS = 5000 };

static const MotionStyle NORMAL = {.speed = 1};

static BoardMotion begin_starburst(const Variant *variant, const char *move, MotionStyle style) {
    const Position before = sheet_starburst(variant, square_parse(move));
    return board_motion_begin(&before, variant, square_parse(move), style, BEGAN_MS);
}

static int count_cues(const BoardMotion *motion, const Variant *variant, Sound sound) {
    TimedCue cues[MOTION_MAX_CUES];
    const int count = board_motion_list_cues(motion, variant, cues);
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += cues[i].cue.sound == sound;
    }
    return found;
}

static void a_move_settles_in_the_designed_time(void **state) {
    (void)state;
    static const struct {
        const char *move;
        int size;
        MotionStyle style;
        int settled_ms;
    } CASES[] = {
        {"b2", 4, {1, false}, 140 + 260},
        {"a1", 8, {1, false}, 140 + 5 * 55 + 260},
        {"a1", 16, {1, false}, 140 + 13 * 30 + 260}, /* the last starts by 400 */
        {"b2", 4, {2, false}, 200},
        {"b2", 4, {0.5F, false}, 800},
        {"b2", 4, {0, false}, 400},
        {"a1", 16, {1, true}, 80 + 120},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = variant_standard(CASES[i].size, CASES[i].size);
        const BoardMotion motion = begin_starburst(&variant, CASES[i].move, CASES[i].style);
        assert_int_equal(board_motion_settled_ms(&motion) - BEGAN_MS, CASES[i].settled_ms);
        assert_true(board_motion_ended_ms(&motion, &variant) >= board_motion_settled_ms(&motion));
    }
}

static int count_shown(const BoardMotion *motion, const Position *after, Side side, int64_t now_ms) {
    return squares_count(board_motion_find_discs(motion, after, side, now_ms));
}

static void a_zeroed_motion_is_over_and_silent(void **state) {
    (void)state;
    const Variant variant = variant_standard(8, 8);
    const Position start = position_start(&variant);
    const BoardMotion motion = {0};
    assert_int_equal(board_motion_settled_ms(&motion), 0);
    assert_int_equal(board_motion_ended_ms(&motion, &variant), 0);
    assert_int_equal(count_shown(&motion, &start, SIDE_WHITE, 0), 2);
    assert_int_equal(count_cues(&motion, &variant, SOUND_DROP), 0);
}

static void a_setup_disc_only_drops_even_where_it_would_outflank(void **state) {
    (void)state;
    Variant variant = variant_standard(8, 8);
    variant.opening = OPENING_ANYWHERE;
    Position position = position_start(&variant);
    position = position_play(&position, &variant, square_parse("c4"));
    position = position_play(&position, &variant, square_parse("d4"));
    const BoardMotion motion = board_motion_begin(&position, &variant, square_parse("e4"), NORMAL, BEGAN_MS);
    TimedCue cues[MOTION_MAX_CUES];
    assert_int_equal(board_motion_list_cues(&motion, &variant, cues), 1);
    assert_int_equal(cues[0].cue.sound, SOUND_DROP);
    assert_int_equal(cues[0].at_ms, BEGAN_MS + 140);
    assert_int_equal(board_motion_settled_ms(&motion), BEGAN_MS + 140);
}

static void check_counts(const BoardMotion *motion, const Position *after) {
    const Side mover = motion->before.to_move;
    const Side other = side_other(mover);
    int gained = position_count(&motion->before, mover);
    assert_int_equal(count_shown(motion, after, mover, BEGAN_MS), gained);
    assert_int_equal(count_shown(motion, after, other, BEGAN_MS), position_count(&motion->before, other));
    const int64_t settled_ms = board_motion_settled_ms(motion);
    for (int64_t now_ms = BEGAN_MS; now_ms < settled_ms; now_ms += 25) {
        const int count = count_shown(motion, after, mover, now_ms);
        const int total = count + count_shown(motion, after, other, now_ms);
        assert_in_range(count, gained, position_count(after, mover));
        assert_in_range(squares_count(position_occupied(after)) - total, 0, 1);
        gained = count;
    }
    assert_int_equal(count_shown(motion, after, mover, settled_ms), position_count(after, mover));
    assert_int_equal(count_shown(motion, after, other, settled_ms), position_count(after, other));
}

static void counts_tick_one_way_from_the_old_position_to_the_new(void **state) {
    (void)state;
    Random random = {1};
    for (int trial = 0; trial < 60; trial++) {
        const Variant variant = fixture_random_variant(&random, 10);
        Record record = record_begin(&variant);
        record = record_play_randomly(&record, RECORD_MAX_MOVES, &random);
        const MotionStyle style = {float_mix(0.5F, 3, random_fraction(&random)), trial % 3 == 0};
        Position position = record_position(&record, 0);
        for (int i = 0; i < record.count; i++) {
            const BoardMotion motion = board_motion_begin(&position, &variant, record.moves[i], style, BEGAN_MS);
            position = position_advance(&position, &variant, record.moves[i]);
            check_counts(&motion, &position);
        }
    }
}

static void each_step_sounds_one_higher_note_as_its_discs_change_colour(void **state) {
    (void)state;
    const Variant variant = variant_standard(16, 16);
    const BoardMotion motion = begin_starburst(&variant, "a1", NORMAL);
    const Position after = position_play(&motion.before, &variant, motion.move);
    TimedCue cues[MOTION_MAX_CUES];
    const int count = board_motion_list_cues(&motion, &variant, cues);
    int notes = 0;
    for (int i = 0; i < count; i++) {
        assert_true(i == 0 || cues[i].at_ms >= cues[i - 1].at_ms);
        if (cues[i].cue.sound == SOUND_FLIP_BLACK) {
            assert_int_equal(cues[i].cue.step, notes++);
            assert_int_equal(count_shown(&motion, &after, SIDE_BLACK, cues[i].at_ms),
                             count_shown(&motion, &after, SIDE_BLACK, cues[i].at_ms - 1) + 3);
        }
    }
    assert_int_equal(notes, 14);
}

static void white_has_its_own_notes(void **state) {
    (void)state;
    const Game game = fixture_game(UNDO_FREE, "f5");
    const BoardMotion motion =
        board_motion_begin(&game.position, &game.record.variant, square_parse("d6"), NORMAL, BEGAN_MS);
    assert_int_equal(count_cues(&motion, &game.record.variant, SOUND_FLIP_WHITE), 1);
    assert_int_equal(count_cues(&motion, &game.record.variant, SOUND_FLIP_BLACK), 0);
}

static void corners_and_seven_discs_are_celebrated_unless_fewest_wins(void **state) {
    (void)state;
    static const struct {
        int width, height;
        const char *move;
        Goal goal;
        int corners, big_captures;
    } CASES[] = {
        {4, 4, "a1", GOAL_MOST, 1, 0}, /* six discs */
        {5, 4, "a1", GOAL_MOST, 1, 1}, /* seven */
        {8, 8, "d1", GOAL_MOST, 0, 1},
        {8, 8, "a1", GOAL_FEWEST, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Variant variant = variant_standard(CASES[i].width, CASES[i].height);
        variant.goal = CASES[i].goal;
        const BoardMotion motion = begin_starburst(&variant, CASES[i].move, NORMAL);
        assert_int_equal(count_cues(&motion, &variant, SOUND_CORNER), CASES[i].corners);
        assert_int_equal(count_cues(&motion, &variant, SOUND_BIG_CAPTURE), CASES[i].big_captures);
    }
}

static void each_twist_sounds_only_when_it_plays_a_part(void **state) {
    (void)state;
    static const Sound SOUNDS[] = {SOUND_WRAP, SOUND_GOLD, SOUND_ANCHOR, SOUND_BLAST};
    static const struct {
        const char *move, *heard;
    } CASES[] = {{"a1", "1000"}, {"a3", "0100"}, {"a5", "0010"}, {"a7", "0001"}, {"a9", "0000"}};
    Variant variant = fixture_drawn_variant("....XO ...... .OX... ...... .OOX.. ...... .OX... ...... .OX... ......");
    variant.edges = EDGES_WRAP;
    variant.special[SPECIAL_GOLD] = fixture_squares("b3");
    variant.special[SPECIAL_ANCHOR] = fixture_squares("b5");
    variant.special[SPECIAL_BOMB] = fixture_squares("a7");
    const Position start = position_start(&variant);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const BoardMotion motion = board_motion_begin(&start, &variant, square_parse(CASES[i].move), NORMAL, BEGAN_MS);
        for (size_t j = 0; j < COUNT_OF(SOUNDS); j++) {
            assert_int_equal(count_cues(&motion, &variant, SOUNDS[j]), CASES[i].heard[j] - '0');
        }
    }
}

static void komi_is_heard_first_and_last_and_a_free_move_when_nothing_turns(void **state) {
    (void)state;
    static const char *const MOVES[] = {"c1", "d1", "a2"};
    static const char *const HEARD[] = {"10", "01", "11"};
    Variant variant = fixture_drawn_variant("XO.. .### #### ####");
    variant.capture = CAPTURE_OPTIONAL;
    variant.komi = 2;
    variant.goal = GOAL_FEWEST; /* so that no corner is celebrated */
    Position position = position_start(&variant);
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        const BoardMotion motion = board_motion_begin(&position, &variant, square_parse(MOVES[i]), NORMAL, BEGAN_MS);
        assert_int_equal(count_cues(&motion, &variant, SOUND_KOMI), HEARD[i][0] - '0');
        assert_int_equal(count_cues(&motion, &variant, SOUND_FREE_MOVE), HEARD[i][1] - '0');
        assert_int_equal(board_motion_ended_ms(&motion, &variant) - board_motion_settled_ms(&motion),
                         i == 1 ? 420 : 600);
        position = position_advance(&position, &variant, square_parse(MOVES[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_settles_in_the_designed_time),
        cmocka_unit_test(a_zeroed_motion_is_over_and_silent),
        cmocka_unit_test(a_setup_disc_only_drops_even_where_it_would_outflank),
        cmocka_unit_test(counts_tick_one_way_from_the_old_position_to_the_new),
        cmocka_unit_test(each_step_sounds_one_higher_note_as_its_discs_change_colour),
        cmocka_unit_test(white_has_its_own_notes),
        cmocka_unit_test(corners_and_seven_discs_are_celebrated_unless_fewest_wins),
        cmocka_unit_test(each_twist_sounds_only_when_it_plays_a_part),
        cmocka_unit_test(komi_is_heard_first_and_last_and_a_free_move_when_nothing_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
