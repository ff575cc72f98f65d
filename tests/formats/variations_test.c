#include "formats/games.h"
#include "game/variations.h"
#include "support/check.h"
#include "support/fixture.h"

static LongText list_lines(const Game *game) {
    const MoveTree tree = variations_join(game);
    LongText text = {{0}};
    for (int end = TREE_ROOT; (end = move_tree_next_end(&tree, end)) != TREE_NOWHERE;) {
        Game line = {.played = 0};
        line.played = move_tree_trace(&tree, end, line.record.moves);
        text = text_format_long("%s%s%s", text.chars, text.chars[0] != '\0' ? " " : "", games_list_moves(&line).chars);
    }
    return text;
}

static bool add_random_line(Game *game, Random *random, int most_moves) {
    const MoveTree tree = variations_join(game);
    Record line = game->record;
    const int length = move_tree_trace(&tree, random_below(random, tree.count + 1) - 1, line.moves);
    line.count = random_below(random, length + 1);
    line = record_play_randomly(&line, 1 + random_below(random, most_moves), random);
    return move_tree_add(&game->variations, line.moves, line.count, VARIATIONS_MAX_MOVES);
}

static void assert_survives(const SavedGame *saved, GameFormat format) {
    Buffer text = {0};
    Error error;
    assert_true(game_file_export(saved, format, NULL, &text, &error));
    const Game read = games_read(text.bytes, 0, NULL).game;
    buffer_release(&text);
    const MoveTree before = variations_join(&saved->game);
    const MoveTree after = variations_join(&read);
    assert_true(move_tree_equals(&before, &after));
    assert_int_equal(read.played, saved->game.played);
    assert_int_equal(read.skipped, 0);
    assert_null(strstr(game_file_describe_losses(saved, format).chars, "variations"));
}

static void any_tree_survives_a_save_and_sgf(void **state) {
    (void)state;
    Random random = {5};
    for (int i = 0; i < 120; i++) {
        const Variant wild = fixture_random_variant(&random, i % 20 < 2 ? BOARD_MAX_SIZE : 7);
        const Variant variant = i % 2 == 0 ? wild : variant_standard(wild.width, wild.height);
        SavedGame saved = games_make_random(&random, &variant);
        for (int lines = random_below(&random, 8); lines > 0; lines--) {
            add_random_line(&saved.game, &random, 12);
        }
        assert_survives(&saved, i % 2 == 0 ? FORMAT_SAVE : FORMAT_SGF);
    }
}

static void a_full_tree_survives_and_one_more_line_is_refused_or_reported(void **state) {
    (void)state;
    Random random = {6};
    SavedGame saved = {.game = fixture_game(UNDO_FREE, "f5 d6")};
    while (add_random_line(&saved.game, &random, 40)) {
    }
    assert_true(saved.game.variations.count > VARIATIONS_MAX_MOVES - 40);
    assert_survives(&saved, FORMAT_SGF);
    assert_survives(&saved, FORMAT_SAVE);

    const Game extra = fixture_game(UNDO_FREE, LINE_TO_A_CLOSE_FINISH);
    assert_true(move_tree_add(&saved.game.variations, extra.record.moves, extra.played, TREE_MAX_MOVES));
    Buffer save = {0};
    Buffer sgf = {0};
    Error error;
    save_file_format(&saved, &save);
    assert_contains(games_read_error(save.bytes).message, "the variations have more than the limit of 2000 moves");
    assert_true(game_file_export(&saved, FORMAT_SGF, NULL, &sgf, &error));
    const Game read = games_read(sgf.bytes, 0, NULL).game;
    assert_true(read.played == 2 && read.skipped == SKIPPED_VARIATIONS && read.variations.count > 1900);
    buffer_release(&save);
    buffer_release(&sgf);
}

static void sgf_trees_are_read_as_editors_write_them(void **state) {
    (void)state;
    static const struct {
        const char *claim, *text, *lines;
        int played, skipped;
    } CASES[] = {
        {"the first branch is the game", "(;GM[2];B[fe](;W[df](;B[cc])(;B[ce]))(;W[ff];B[ef])(;W[fd]))",
         "f5d6c3 f5d6c5 f5f6e6 f5f4", 3, 0},
        {"the root may fork", "(;GM[2](;B[f5])\r\n(;B[d3];W[c3]))", "f5 d3c3", 1, 0},
        {"a repeated branch is one", "(;GM[2];B[f5](;W[d6])(;W[d6];B[c3])(;W[d6]))", "f5d6c3", 2, 0},
        {"an empty first branch ends the game", "(;GM[2];B[f5](;)(;W[d6]))", "f5d6", 1, 0},
        {"brackets in a comment are no branch", "(;GM[2];B[f5](;W[d6])(;C[)(;W[f4\\]];W[f6]))", "f5d6 f5f6", 2,
         SKIPPED_COMMENTS},
        {"a branch may pass, with or without a word",
         "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1](;W[b1])(;W[c1](;B[];W[e3])(;W[f6])))",
         "d3c3b3b2f5a3a1b1 d3c3b3b2f5a3a1c1e3 d3c3b3b2f5a3a1c1f6", 8, 0},
        {"a branch is kept as far as it is legal", "(;GM[2];B[f5](;W[d6])(;W[f6];B[a1](;W[f4]))(;W[f4]))",
         "f5d6 f5f6 f5f4", 2, SKIPPED_VARIATIONS},
        {"a branch that edits the board is another game", "(;GM[2](;B[f5])(;AB[aa];B[d3]))", "f5", 1,
         SKIPPED_VARIATIONS},
        {"a set-up start has branches too", "(;GM[2]SZ[4]AB[aa]AW[ba][ab]PL[B](;B[ca])(;B[ac]))", "c1 a3", 1, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = games_read(CASES[i].text, 0, NULL).game;
        if (!text_equals(list_lines(&game).chars, CASES[i].lines) || game.played != CASES[i].played ||
            game.skipped != CASES[i].skipped) {
            fail_msg("not true: %s; got %s, %d, %d", CASES[i].claim, list_lines(&game).chars, game.played,
                     game.skipped);
        }
    }
}

static void a_tree_is_written_as_sgf_nests_it(void **state) {
    (void)state;
    const SavedGame saved = games_read("(;GM[2];B[f5](;W[d6](;)(;B[c3]))(;W[f6];B[e6]))", 0, NULL);
    Buffer text = {0};
    Error error;
    assert_true(game_file_export(&saved, FORMAT_SGF, NULL, &text, &error));
    assert_contains(text.bytes, "PL[B]\n;B[fe]\n(;W[df]\n(;)\n(;B[cc]))\n(;W[ff];B[ef]))\n");
    buffer_release(&text);
}

#define SAVE_WITH(lines) "[outflank]\nformat = save\nversion = 2\n[variations]\n" lines "[moves]\nline1 = f5 d6\n"

static void a_saves_variations_can_be_edited_by_hand(void **state) {
    (void)state;
    const Game game = games_read(SAVE_WITH("line9 = 1. F5 F4\nLine2 = f5f6e6\n"), 0, NULL).game;
    assert_string_equal(list_lines(&game).chars, "f5d6 f5f6e6 f5f4");
    assert_contains(games_read_error(SAVE_WITH("line1 = f5\nline2 = f5 a1\n")).message,
                    "test:6: move 2, a1, is illegal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_tree_survives_a_save_and_sgf),
        cmocka_unit_test(a_full_tree_survives_and_one_more_line_is_refused_or_reported),
        cmocka_unit_test(sgf_trees_are_read_as_editors_write_them),
        cmocka_unit_test(a_tree_is_written_as_sgf_nests_it),
        cmocka_unit_test(a_saves_variations_can_be_edited_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
