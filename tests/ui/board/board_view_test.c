#include "base/clock.h"
#include "board_sheet.h"
#include "support/check.h"
#include "support/fixture.h"
#include "ui/board/decoration.h"

/* Black to play; g5 turns seven discs along three lines. */
#define LINE_TO_A_TRIPLE "f5d6c3d3c5b3e3b4a3d2c4f4b5e6f2f3c2a4f7e7a5c6d1f6f8e8d8b1"
#define TRIPLE_TURNS "e3 f4 d5 e5 f5 f6 e7 "

static int create_sheet(void **state) {
    *state = sheet_create(1);
    return 0;
}

static int destroy_sheet(void **state) {
    draw_list_destroy(*state);
    return 0;
}

/* Returns the fingerprint. */
static uint64_t show(DrawList *sheet, const BoardScene *scene, int64_t now_ms) {
    sheet_clear(sheet, 1);
    const BoardLayout layout = board_layout_fit(sheet, (Rect){290, 74, 700, 700}, scene->variant);
    board_view_draw(sheet, &layout, scene, now_ms);
    return sheet_fingerprint(sheet);
}

/* The squares of the 8x8 board of `show` that hold such a shape, in reading order. Its squares are 80 from (320, 104).
 */
static ShortText list_squares(const DrawList *sheet, bool (*is_wanted)(const Look *look)) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(sheet, &count);
    ShortText names = {0};
    for (int i = 0; i < 64; i++) {
        const int row = i / 8;
        const Rect middle = {(float)(345 + i % 8 * 80), (float)(129 + row * 80), 30, 30};
        for (const DrawCommand *command = commands; command < commands + count; command++) {
            const PixelRect shape = command->shape;
            if (is_wanted(&command->look) && shape.w < 90 &&
                rect_contains(middle,
                              (Point){(float)shape.x + (float)shape.w / 2, (float)shape.y + (float)shape.h / 2})) {
                names = text_format("%s%c%d ", names.chars, 'a' + i % 8, 1 + i / 8);
            }
        }
    }
    return names;
}

static bool is_arrowhead(const Look *look) {
    return look->kind == LOOK_POLYGON;
}

static bool is_dashed_ring(const Look *look) {
    return look->kind == LOOK_BOX && look->box.style.dashes > 0;
}

static bool is_black_disc(const Look *look) {
    return look->kind == LOOK_DISC && look->disc.side == SIDE_BLACK && look->disc.tilt == 0;
}

static bool is_white_disc(const Look *look) {
    return look->kind == LOOK_DISC && look->disc.side == SIDE_WHITE && look->disc.tilt == 0;
}

static bool is_turning_disc(const Look *look) {
    return look->kind == LOOK_DISC && look->disc.tilt > 0;
}

static bool is_ring(const Look *look) {
    return look->kind == LOOK_BOX && look->box.style.edge_width > 0;
}

static void discs_and_legal_moves_are_on_their_own_squares(void **state) {
    const Game game = fixture_game(UNDO_FREE, "f5 d6");
    BoardScene scene = {.variant = &game.record.variant, .position = &game.position};
    scene.marks[MARK_LEGAL] = position_find_moves(&game.position, scene.variant);
    show(*state, &scene, 0);
    assert_string_equal(list_squares(*state, is_black_disc).chars, "e4 e5 f5 ");
    assert_string_equal(list_squares(*state, is_white_disc).chars, "d4 d5 d6 ");
    assert_string_equal(list_squares(*state, is_ring).chars, "c3 c4 c5 c6 c7 ");
}

static void a_cascade_turns_the_outflanked_discs_and_no_others(void **state) {
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_TRIPLE);
    const Variant *variant = &game.record.variant;
    const Position after = position_play(&game.position, variant, square_parse("g5"));
    const BoardMotion motion =
        board_motion_begin(&game.position, variant, square_parse("g5"), (MotionStyle){.speed = 1}, 0);
    show(*state, &(BoardScene){.variant = variant, .position = &after, .motion = &motion}, 335);
    assert_string_equal(list_squares(*state, is_turning_disc).chars, TRIPLE_TURNS);
}

static void a_preview_marks_each_disc_that_would_turn_and_counts_them(void **state) {
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_TRIPLE);
    BoardScene scene = {.variant = &game.record.variant, .position = &game.position, .preview_progress = 1};
    const uint64_t plain = show(*state, &scene, 0);
    scene.has_preview = true;
    scene.pointed = square_parse("g5");
    show(*state, &scene, 0);
    assert_true(sheet_has_text(*state, "+7"));
    assert_string_equal(list_squares(*state, is_arrowhead).chars, TRIPLE_TURNS);
    assert_string_equal(list_squares(*state, is_dashed_ring).chars, TRIPLE_TURNS);
    const Square illegal[] = {square_parse("h8"), square_parse("d4"), square_parse("p16"), SQUARE_NONE};
    for (size_t i = 0; i < COUNT_OF(illegal); i++) {
        scene.pointed = illegal[i];
        assert_int_equal(show(*state, &scene, 0), plain);
    }
}

static void every_mark_has_a_look_of_its_own(void **state) {
    const Game game = fixture_game(UNDO_FREE, "");
    uint64_t looks[MARK_COUNT + 1];
    for (int mark = 0; mark <= MARK_COUNT; mark++) {
        BoardScene scene = {.variant = &game.record.variant, .position = &game.position};
        if (mark < MARK_COUNT) {
            squares_add(&scene.marks[mark], square_parse("c4"));
        }
        looks[mark] = show(*state, &scene, 0);
        for (int earlier = 0; earlier < mark; earlier++) {
            assert_int_not_equal(looks[mark], looks[earlier]);
        }
    }
}

static bool is_text(const Look *look) {
    return look->kind == LOOK_TEXT;
}

static bool is_white_circle(const Look *look) {
    return look->kind == LOOK_BOX && look->box.style.fill == COLOUR_WHITE;
}

static void a_line_is_numbered_discs_in_the_colours_of_those_who_play_it(void **state) {
    const Game game = fixture_game(UNDO_FREE, "");
    const Square line[] = {square_parse("f5"), square_parse("d6"), square_parse("c3")};
    BoardScene scene = {.variant = &game.record.variant, .position = &game.position, .line = line, .line_length = 3};
    show(*state, &scene, 0);
    assert_string_equal(list_squares(*state, is_text).chars, "c3 f5 d6 ");
    assert_string_equal(list_squares(*state, is_white_circle).chars, "d6 ");
    scene.marks[MARK_MISTAKE] = squares_only(line[0]);
    scene.marks[MARK_STAR] = squares_only(line[1]);
    show(*state, &scene, 0);
    assert_string_equal(list_squares(*state, is_text).chars, "c3 d6 ");
}

static void coordinates_cover_an_oblong_board_and_no_more(void **state) {
    const Variant variant = variant_standard(16, 10);
    const Position start = position_start(&variant);
    show(*state, &(BoardScene){.variant = &variant, .position = &start, .has_coordinates = true}, 0);
    assert_int_equal(sheet_count(*state, LOOK_TEXT), 26);
    assert_true(sheet_has_text(*state, "p") && sheet_has_text(*state, "10"));
}

static void a_paused_board_gives_nothing_away(void **state) {
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_TRIPLE);
    const Position after = position_play(&game.position, &game.record.variant, square_parse("g5"));
    const BoardMotion motion =
        board_motion_begin(&game.position, &game.record.variant, square_parse("g5"), (MotionStyle){.speed = 1}, 0);
    BoardScene scene = {.variant = &game.record.variant, .position = &after, .motion = &motion, .is_hidden = true};
    scene.marks[MARK_LEGAL] = position_find_moves(&after, scene.variant);
    const Position empty = {0};
    const uint64_t bare = show(*state, &(BoardScene){.variant = scene.variant, .position = &empty}, 400);
    assert_int_equal(show(*state, &scene, 400), bare);
}

static void no_disc_is_lost_in_a_move_and_it_ends_as_the_still_board(void **state) {
    Random random = {4};
    for (int trial = 0; trial < 12; trial++) {
        const Variant variant = fixture_random_plain_variant(&random, 8);
        Record record = record_begin(&variant);
        record = record_play_randomly(&record, RECORD_MAX_MOVES, &random);
        for (int i = 0; i < record.count; i++) {
            const Position before = record_position(&record, i);
            const Position after = record_position(&record, i + 1);
            const BoardMotion motion =
                board_motion_begin(&before, &variant, record.moves[i], (MotionStyle){.speed = 1}, 0);
            BoardScene scene = {.variant = &variant, .position = &after};
            const uint64_t still = show(*state, &scene, 0);
            scene.motion = &motion;
            const int64_t ended_ms = board_motion_ended_ms(&motion, &variant);
            for (int64_t now_ms = 0; now_ms < ended_ms; now_ms += 70) {
                show(*state, &scene, now_ms);
                assert_int_equal(sheet_count(*state, LOOK_DISC), squares_count(position_occupied(&after)));
            }
            assert_int_equal(show(*state, &scene, ended_ms), still);
        }
    }
}

typedef struct Survey {
    uint64_t looks[2000];
    int look_count;
    int most_sparks;
    bool has_tilted_disc, has_moved_board, has_label;
} Survey;

static void note_look(Survey *survey, uint64_t look_id) {
    int at = 0;
    while (at < survey->look_count && survey->looks[at] != look_id) {
        at++;
    }
    assert_in_range(at, 0, COUNT_OF(survey->looks) - 1);
    survey->looks[at] = look_id;
    survey->look_count = int_max(survey->look_count, at + 1);
}

/* Watches 42 discs turn from a corner of the largest board. */
static Survey survey_the_grandest_move(DrawList *sheet, MotionStyle style) {
    const Variant variant = variant_standard(16, 16);
    const Position before = sheet_starburst(&variant, square_parse("a1"));
    const Position after = position_play(&before, &variant, square_parse("a1"));
    const BoardMotion motion = board_motion_begin(&before, &variant, square_parse("a1"), style, 0);
    Survey survey = {0};
    for (int64_t now_ms = 0; now_ms < board_motion_ended_ms(&motion, &variant); now_ms += 4) {
        show(sheet, &(BoardScene){.variant = &variant, .position = &after, .motion = &motion}, now_ms);
        size_t count = 0;
        const DrawCommand *commands = draw_list_commands(sheet, &count);
        for (size_t i = 0; i < count; i++) {
            note_look(&survey, commands[i].look_id);
            survey.has_tilted_disc |= commands[i].look.kind == LOOK_DISC && commands[i].look.disc.tilt > 0;
        }
        survey.has_moved_board |= commands[0].shape.y != 74;
        survey.has_label |= sheet_has_text(sheet, "+42");
        survey.most_sparks = int_max(survey.most_sparks, sheet_count(sheet, LOOK_POLYGON));
    }
    return survey;
}

static void the_grandest_move_needs_few_pictures_and_particles(void **state) {
    const Survey survey = survey_the_grandest_move(*state, (MotionStyle){.speed = 1});
    assert_true(survey.has_tilted_disc && survey.has_moved_board && survey.has_label);
    assert_in_range(survey.look_count, 1, 150);
    assert_in_range(survey.most_sparks, 24, 16 + 24);
}

static void with_reduced_motion_nothing_turns_shakes_or_flies(void **state) {
    const Survey survey = survey_the_grandest_move(*state, (MotionStyle){.speed = 1, .is_reduced = true});
    assert_false(survey.has_tilted_disc || survey.has_moved_board);
    assert_int_equal(survey.most_sparks, 0);
    assert_true(survey.has_label);
}

static void the_final_count_lights_pairs_until_the_loser_runs_out(void **state) {
    (void)state;
    const Variant variant = fixture_drawn_variant("XXXX XXXX XXOO OOOO");
    const Position position = position_start(&variant);
    static const struct {
        float count_up;
        int black, white;
    } CASES[] = {{0, 0, 0}, {0.25F, 3, 3}, {0.55F, 6, 6}, {0.75F, 8, 6}, {1, 10, 6}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(squares_count(board_view_find_lit(&position, SIDE_BLACK, CASES[i].count_up)), CASES[i].black);
        assert_int_equal(squares_count(board_view_find_lit(&position, SIDE_WHITE, CASES[i].count_up)), CASES[i].white);
    }
}

static void a_thumbnail_shows_the_setup_only_while_it_lasts(void **state) {
    Variant variant = variant_standard(8, 8);
    for (Opening opening = OPENING_CROSS; opening <= OPENING_FREE; opening++) {
        variant.opening = opening;
        const Position start = position_start(&variant);
        sheet_clear(*state, 1);
        board_view_draw_thumbnail(*state, (Rect){20, 20, 158, 158}, &variant, &start, 8);
        assert_int_equal(sheet_count(*state, LOOK_DISC), opening == OPENING_FREE ? 0 : 4);
        assert_int_equal(sheet_count(*state, LOOK_BOX), opening == OPENING_FREE ? 1 + 4 : 0);
    }
}

static int64_t show_demo(DrawList *sheet, const Record *demo, MotionStyle style, int64_t now_ms) {
    sheet_clear(sheet, 1);
    return decoration_draw_demo(sheet, (Point){640, 450}, 500, demo, style, 0, now_ms);
}

static void the_demonstration_plays_on_and_starts_again(void **state) {
    enum { FLOATING_DISCS = 2 };
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_WIPE_OUT);
    int restarts = 0;
    int most_discs = 0;
    int discs = 0;
    for (int64_t now_ms = 0; now_ms < 40000;) {
        const int64_t wake_ms = show_demo(*state, &game.record, (MotionStyle){.speed = 1}, now_ms);
        assert_in_range(wake_ms, now_ms, now_ms + 100);
        const int shown = sheet_count(*state, LOOK_DISC) - FLOATING_DISCS;
        restarts += shown == 4 && discs != 4;
        most_discs = int_max(most_discs, shown);
        discs = shown;
        now_ms = int64_max(wake_ms, now_ms + 16);
    }
    assert_int_equal(restarts, 1 + 2); /* it opens on the first position too */
    assert_int_equal(most_discs, 13);
}

static void the_demonstration_is_still_with_reduced_motion_or_no_moves(void **state) {
    for (int is_reduced = 0; is_reduced < 2; is_reduced++) {
        const Game game = fixture_game(UNDO_FREE, is_reduced ? LINE_TO_A_TRIPLE : "");
        const MotionStyle style = {.speed = 1, .is_reduced = is_reduced};
        assert_true(show_demo(*state, &game.record, style, 0) == NEVER);
        const uint64_t first = sheet_fingerprint(*state);
        show_demo(*state, &game.record, style, 7777);
        assert_int_equal(sheet_fingerprint(*state), first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(discs_and_legal_moves_are_on_their_own_squares),
        cmocka_unit_test(a_cascade_turns_the_outflanked_discs_and_no_others),
        cmocka_unit_test(a_preview_marks_each_disc_that_would_turn_and_counts_them),
        cmocka_unit_test(every_mark_has_a_look_of_its_own),
        cmocka_unit_test(a_line_is_numbered_discs_in_the_colours_of_those_who_play_it),
        cmocka_unit_test(coordinates_cover_an_oblong_board_and_no_more),
        cmocka_unit_test(a_paused_board_gives_nothing_away),
        cmocka_unit_test(no_disc_is_lost_in_a_move_and_it_ends_as_the_still_board),
        cmocka_unit_test(the_grandest_move_needs_few_pictures_and_particles),
        cmocka_unit_test(with_reduced_motion_nothing_turns_shakes_or_flies),
        cmocka_unit_test(the_final_count_lights_pairs_until_the_loser_runs_out),
        cmocka_unit_test(a_thumbnail_shows_the_setup_only_while_it_lasts),
        cmocka_unit_test(the_demonstration_plays_on_and_starts_again),
        cmocka_unit_test(the_demonstration_is_still_with_reduced_motion_or_no_moves),
    };
    return cmocka_run_group_tests(tests, create_sheet, destroy_sheet);
}
