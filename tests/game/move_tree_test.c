#include "game/variations.h"
#include "support/check.h"
#include "support/fixture.h"

/* The model is a list of every line and every beginning of one, as letters, in order of preference among siblings. */
enum { MOST_LINES = 400, LONGEST = 5, LETTERS = 3 };

typedef struct Model {
    char lines[MOST_LINES][LONGEST + 1];
    int count;
} Model;

static int model_find(const Model *model, const char *line, size_t length) {
    for (int i = 0; i < model->count; i++) {
        if (strlen(model->lines[i]) == length && strncmp(model->lines[i], line, length) == 0) {
            return i;
        }
    }
    return -1;
}

static void model_add(Model *model, const char *line) {
    for (size_t length = 1; length <= strlen(line); length++) {
        if (model_find(model, line, length) < 0) {
            memset(model->lines[model->count], 0, LONGEST + 1);
            memcpy(model->lines[model->count++], line, length);
        }
    }
}

static void model_promote(Model *model, const char *line) {
    Model promoted = {.count = 0};
    model_add(&promoted, line);
    for (int i = 0; i < model->count; i++) {
        model_add(&promoted, model->lines[i]);
    }
    *model = promoted;
}

static int model_delete(Model *model, const char *line) {
    const Model before = *model;
    model->count = 0;
    for (int i = 0; i < before.count; i++) {
        if (strncmp(before.lines[i], line, strlen(line)) != 0) {
            memcpy(model->lines[model->count++], before.lines[i], LONGEST + 1);
        }
    }
    return before.count - model->count;
}

static void assert_same_below(const Model *model, const char *line, const MoveTree *tree, int node) {
    const size_t length = strlen(line);
    int child = move_tree_first_child(tree, node);
    for (int i = 0; i < model->count; i++) {
        if (strlen(model->lines[i]) == length + 1 && strncmp(model->lines[i], line, length) == 0) {
            assert_true(child >= 0);
            assert_int_equal(tree->moves[child].square, model->lines[i][length]);
            assert_same_below(model, model->lines[i], tree, child);
            child = move_tree_next_sibling(tree, child);
        }
    }
    assert_int_equal(child, TREE_NOWHERE);
}

static void assert_rebuilt_from_its_lines(const MoveTree *tree) {
    MoveTree rebuilt = {.count = 0};
    for (int end = TREE_ROOT; (end = move_tree_next_end(tree, end)) != TREE_NOWHERE;) {
        Square line[RECORD_MAX_MOVES];
        const int length = move_tree_trace(tree, end, line);
        assert_false(move_tree_equals(&rebuilt, tree));
        assert_int_equal(move_tree_find(tree, line, length), end);
        assert_true(move_tree_add(&rebuilt, line, length, TREE_MAX_MOVES));
    }
    assert_true(move_tree_equals(&rebuilt, tree));
}

static void any_edits_agree_with_a_list_of_lines(void **state) {
    (void)state;
    Random random = {17};
    Model model = {.count = 0};
    MoveTree tree = {.count = 0};
    for (int round = 0; round < 1500; round++) {
        char letters[LONGEST + 1] = {0};
        Square line[LONGEST];
        const int length = 1 + random_below(&random, LONGEST);
        for (int i = 0; i < length; i++) {
            line[i] = (Square)('a' + random_below(&random, LETTERS));
            letters[i] = (char)line[i];
        }
        const int node = move_tree_find(&tree, line, length);
        assert_int_equal(node != TREE_NOWHERE, model_find(&model, letters, (size_t)length) >= 0);
        if (node == TREE_NOWHERE) {
            model_add(&model, letters);
            assert_false(move_tree_add(&tree, line, length, model.count - 1));
            assert_true(move_tree_add(&tree, line, length, model.count));
        } else if (random_below(&random, 4) > 0) {
            model_promote(&model, letters);
            move_tree_promote(&tree, line, length);
        } else {
            assert_int_equal(move_tree_count_from(&tree, node), model_delete(&model, letters));
            move_tree_delete(&tree, node);
        }
        assert_int_equal(tree.count, model.count);
        assert_same_below(&model, "", &tree, TREE_ROOT);
        assert_rebuilt_from_its_lines(&tree);
    }
}

static void variations_outlast_moves_and_undos_and_hold_nothing_that_was_only_played(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6 c3");
    const MoveTree only_played = variations_join(&game);
    assert_true(variations_add(&game, &only_played));
    assert_int_equal(game.variations.count, 0);

    const Game other = fixture_game(UNDO_FREE, "f5 f6");
    const MoveTree branch = variations_join(&other);
    assert_true(variations_add(&game, &branch) && variations_exist(&game));
    game_undo(&game);
    game_undo(&game);
    assert_true(variations_exist(&game));
    fixture_play(&game, "f4 e3");
    assert_int_equal(variations_join(&game).count, 4);
    assert_int_equal(variations_join(&game).moves[1].square, square_parse("f4"));

    game_undo(&game);
    game_undo(&game);
    fixture_play(&game, "f6");
    assert_false(variations_exist(&game));
    assert_true(variations_replace(&game, &only_played));
    assert_int_equal(variations_join(&game).count, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edits_agree_with_a_list_of_lines),
        cmocka_unit_test(variations_outlast_moves_and_undos_and_hold_nothing_that_was_only_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
