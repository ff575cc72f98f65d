/* Lesson files that are written here, and the rulings that follow from them. */
#include "base/files.h"
#include "base/path.h"
#include "learn/ruling.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

typedef struct Bench {
    Folders folders;
    Lesson lesson;
    Error error;
} Bench;

static int set_up(void **state) {
    Bench *bench = *state = calloc(1, sizeof *bench);
    assert_non_null(bench);
    bench->folders = fixture_create_folders();
    bench->folders.shipped = bench->folders.data;
    return !files_make_folder(folders_asset(&bench->folders, "lessons").chars, &bench->error);
}

static int tear_down(void **state) {
    Bench *bench = *state;
    lesson_release(&bench->lesson);
    fixture_remove_folders(&bench->folders);
    free(bench);
    return 0;
}

static LongText write_lesson(Bench *bench, const char *name, const char *sections) {
    const LongText path = path_join(folders_asset(&bench->folders, "lessons").chars, name);
    const LongText text = text_format_long("[outflank]\nformat = lesson\nversion = 1\n%s\n", sections);
    assert_true(files_write(path.chars, text.chars, strlen(text.chars), &bench->error));
    return path;
}

static bool read_lesson(Bench *bench, const char *sections) {
    lesson_release(&bench->lesson);
    return lesson_read(write_lesson(bench, "07-made.ini", sections).chars, &bench->lesson, &bench->error);
}

static const Step *read_step(Bench *bench, const char *keys) {
    assert_true(read_lesson(bench, text_format_long("[step 1]\nsay = Hi\n%s", keys).chars));
    return bench->lesson.steps;
}

static bool is_just(SquareSet squares, const char *name) {
    return squares_equal(squares, squares_only(square_parse(name)));
}

static void every_key_reaches_its_place(void **state) {
    Bench *bench = *state;
    assert_true(read_lesson(
        bench,
        "[lesson]\ntitle = T\nsummary = S\nchapter = perfect-play\ncover = 2\n[step 1]\nsay = One\nsize = 4\n"
        "[step 2]\nheading = H\nsay = Two\nright = R\nwrong = W\nboard = B\nsize = 6x4\ngoal = fewest\nempties = "
        "nobody\n"
        "task = challenge\nside = white\nlight = a1\nstar = b1\nrisky = c1\nshow_moves = yes\nshow_replies = yes\n"
        "show_stable = yes\ntrap4 = c1\ntrap4_say = Ouch\nclaim2 = x\nclaim8 = y"));
    const Lesson *lesson = &bench->lesson;
    const Step *step = &lesson->steps[1];
    const char *const words[] = {
        lesson->id.chars,          lesson->title.chars,   lesson->summary.chars, step->heading.chars,
        step->say.chars,           step->right.chars,     step->wrong.chars,     step->diagram.variant.name.chars,
        step->traps[0].text.chars, step->claims[0].chars, step->claims[1].chars};
    assert_string_equal(text_join(words, COUNT_OF(words), " ").chars, "made T S H Two R W B Ouch x y");
    assert_true(lesson->chapter == CHAPTER_PERFECT_PLAY && lesson->cover == 1 && lesson->step_count == 2);
    assert_true(step->diagram.variant.width == 6 && step->diagram.variant.height == 4);
    assert_true(step->diagram.variant.goal == GOAL_FEWEST && step->diagram.variant.empties == EMPTIES_NOBODY);
    assert_true(step->task == TASK_CHALLENGE && step->side == SIDE_WHITE);
    assert_true(is_just(step->marks[STEP_LIGHT], "a1") && is_just(step->marks[STEP_STAR], "b1") &&
                is_just(step->marks[STEP_RISKY], "c1"));
    assert_true(step->shows_moves && step->shows_replies && step->shows_stable);
    assert_true(step->trap_count == 1 && step->claim_count == 2);
}

static void keys_that_are_left_out_have_defaults(void **state) {
    Bench *bench = *state;
    const Step *step = read_step(bench, "size = 8\nto_move = white");
    assert_string_equal(bench->lesson.title.chars, "07-made");
    assert_true(bench->lesson.chapter == CHAPTER_STRATEGY && bench->lesson.cover == 0);
    assert_true(step->task == TASK_READ && step->side == SIDE_WHITE && step->last_move == SQUARE_NONE);
    assert_false(step->opens_with_move || step->shows_moves || step->shows_replies || step->shows_stable);
    assert_true(step->trap_count == 0 && step->claim_count == 0);
    assert_true(read_step(bench, "size = 8\ntask = watch")->shows_moves);
    assert_false(read_step(bench, "size = 8\ntask = pick\nanswers = a1")->shows_moves);
    assert_false(read_step(bench, "size = 8\ntask = challenge")->shows_moves);
}

static void a_step_goes_on_from_where_the_last_one_ended(void **state) {
    static const struct {
        const char *first, *second, *cells, *last_move;
    } CASES[] = {
        {"moves = b1", "", "-X---XX--XO-----", "b1"},
        {"", "moves = b1", "-X---XX--XO-----", "b1"},
        {"task = watch\nline = b1 a1", "", "OX---OX--XO-----", "a1"},
        {"task = play\nanswers = b1\nline = a1", "", "OX---OX--XO-----", "a1"},
        {"task = pick\nanswers = b1", "moves = a2", "----XXX--XO-----", "a2"},
    };
    Bench *bench = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Step *step =
            read_step(bench,
                      text_format("size = 4\n%s\n[step 2]\nsay = On\n%s", CASES[i].first, CASES[i].second).chars) +
            1;
        assert_string_equal(position_cells(&step->diagram.position, &step->diagram.variant).chars, CASES[i].cells);
        assert_int_equal(step->last_move, square_parse(CASES[i].last_move));
        assert_int_equal(step->opens_with_move, CASES[i].second[0] != '\0');
        if (step->opens_with_move) {
            assert_string_equal(position_cells(&step->earlier, &step->diagram.variant).chars, "-----OX--XO-----");
        }
    }
}

static void a_diagram_is_written_as_it_was_read(void **state) {
    const Step *step = read_step(*state, "board = Gap\nsize = 5x4\nrows = X...O .#... ..... OX..#\nto_move = white");
    const Diagram kept = diagram_from_position(&step->diagram.variant, &step->diagram.position);
    assert_true(kept.variant.has_rows && kept.variant.opening == OPENING_ANYWHERE);
    Buffer text = {0};
    diagram_write(&kept, &text);
    assert_string_equal(text.bytes, "board = Gap\nsize = 5x4\nrows = X...O .#... ..... OX..#\nto_move = white\n");
    buffer_release(&text);
    step = read_step(*state, "size = 4\nrows = XO.. .... .... ....");
    assert_false(step->diagram.variant.has_rows || step->diagram.variant.opening == OPENING_ANYWHERE);
}

static void assert_ruling(const Step *step, const char *square, RulingKind kind, int replies, const char *text) {
    const Ruling ruling = ruling_for_step(step, &step->diagram.position, square_parse(square));
    assert_int_equal(ruling.kind, kind);
    assert_int_equal(ruling.replies.count, replies);
    assert_true(replies == 0 || ruling.replies.moves[0] == square_parse("a1"));
    assert_string_equal(ruling.text.chars, text);
}

static void a_square_is_right_a_trap_or_just_wrong(void **state) {
    const Step *step = read_step(
        *state, "size = 4\ntask = play\nanswers = b1\nline = a1\nright = Yes\n"
                "wrong = {move} leaves {replies}.\ntrap1 = d3\ntrap1_say = No\ntrap2 = a2 a1 b1\ntrap2_say = Ouch");
    assert_ruling(step, "b1", RULING_RIGHT, 1, "Yes");
    assert_ruling(step, "d3", RULING_WRONG, 0, "No");
    assert_ruling(step, "a2", RULING_WRONG, 2, "Ouch");
    assert_ruling(step, "c4", RULING_WRONG, 0, "c4 leaves 3 replies.");
    step = read_step(*state, "size = 4\ntask = pick\nanswers = b1\nright = Yes");
    assert_ruling(step, "b1", RULING_RIGHT, 0, "Yes");
    assert_ruling(step, "b2", RULING_REFUSED, 0, "Not b2. Have another look.");
}

static void a_sequence_holds_64_moves(void **state) {
    (void)state;
    LongText text = {0};
    Sequence sequence;
    for (int count = 1; count <= 65; count++) {
        text = text_format_long("%s a1", text.chars);
        assert_int_equal(sequence_parse(text.chars, &sequence), count <= 64);
    }
}

static void a_faulty_lesson_is_refused_with_its_line_and_cause(void **state) {
    Bench *bench = *state;
    static const struct {
        const char *step, *message;
    } CASES[] = {
        {"", "made.ini:5: [step 1] needs a size or rows"},
        {"size = 3", "made.ini:6: the size must be"},
        {"size = 4\nrows = XO..", "made.ini:7: the rows have 4 squares"},
        {"size = 4\nrows = .... .... .... .... X", "the rows have 17 squares, but a 4x4 board has 16"},
        {"rows = X", "a 8x8 board has 64"},
        {"rows = Z", "only X, O"},
        {"size = 8\nmoves = a1", "a1 is illegal"},
        {"size = 8\nline = a1", "a1 is illegal"},
        {"size = 8\ntask = play", "needs answers"},
        {"size = 8\ntask = pick", "needs answers"},
        {"size = 8\ntask = win", "needs answers"},
        {"size = 8\ntask = play\nanswers = f5\nline = f5", "f5 is illegal"},
        {"size = 8\ntask = play\nanswers = f5 d3\n[step 2]\nsay = On", "[step 2] needs a size"},
        {"size = 8\ntask = win\nanswers = f5\n[step 2]\nsay = On", "[step 2] needs a size"},
        {"size = 8\ntrap1 = a1", "a1 is illegal"},
        {"size = 8\ntrap5 = f5", "trap5"},
        {"size = 8\nclaim9 = over", "claim9"},
        {"size = 8\ntask = guess", "made.ini:7"},
        {"size = 8\ngoal = x", "made.ini:7"},
        {"size = 8\nopening = x", "made.ini:7"},
        {"size = 8\nempties = x", "made.ini:7"},
        {"size = 8\nto_move = x", "made.ini:7"},
        {"size = 8\nside = x", "made.ini:7"},
        {"size = 8\nshow_moves = x", "made.ini:7"},
        {"size = 8\nstar = middle", "must list"},
        {"size = 8\nanswer = f5", "answers"},
        {"size = 8\n[lesson]\ncover = 0", "made.ini:8"},
        {"size = 8\n[lesson]\ncover = 2", "made.ini:8"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(read_lesson(bench, text_format("[step 1]\nsay = Hi\n%s", CASES[i].step).chars));
        assert_contains(bench->error.message, CASES[i].message);
    }
    assert_false(read_lesson(bench, ""));
    assert_contains(bench->error.message, "made.ini: a lesson needs a [step 1]");
}

static void a_course_is_the_lessons_of_its_folder_and_all_must_be_sound(void **state) {
    Bench *bench = *state;
    Course course;
    write_lesson(bench, "notes.txt", "");
    assert_false(course_load(&bench->folders, &course, &bench->error));
    assert_contains(bench->error.message, "lessons: there are no lessons in it");
    write_lesson(bench, "2-only.ini", "[step 1]\nsay = Hi\nsize = 4");
    assert_true(course_load(&bench->folders, &course, &bench->error));
    assert_int_equal(course.count, 1);
    course_release(&course);
    assert_int_equal(course.count, 0);
    write_lesson(bench, "1-bad.ini", "");
    assert_false(course_load(&bench->folders, &course, &bench->error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_key_reaches_its_place, set_up, tear_down),
        cmocka_unit_test_setup_teardown(keys_that_are_left_out_have_defaults, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_step_goes_on_from_where_the_last_one_ended, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_diagram_is_written_as_it_was_read, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_square_is_right_a_trap_or_just_wrong, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_sequence_holds_64_moves, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_faulty_lesson_is_refused_with_its_line_and_cause, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_course_is_the_lessons_of_its_folder_and_all_must_be_sound, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
