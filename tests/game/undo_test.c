#include "game/game.h"

#include "support/check.h"
#include "support/fixture.h"

/* In place of the computer's side, when two people play. */
#define NO_COMPUTER SIDE_COUNT

static Game play_against(Side computer, UndoPolicy policy, const char *moves) {
    Game game = fixture_game(policy, moves);
    if (computer != NO_COMPUTER) {
        game.terms.players[computer].level = 1;
    }
    return game;
}

typedef struct UndoCase {
    const char *claim, *moves;
    Side computer;
    UndoVerdict verdict;
    int played_after;
} UndoCase;

static void check_cases(UndoPolicy policy, const UndoCase *cases, size_t count) {
    for (const UndoCase *row = cases; row < cases + count; row++) {
        Game game = play_against(row->computer, policy, row->moves);
        const Position expected = record_position(&game.record, row->played_after);
        if (game_check_undo(&game) != row->verdict || game_undo(&game) != row->verdict ||
            game.played != row->played_after || !position_equals(&game.position, &expected) ||
            game.undos_used != (row->verdict == UNDO_ALLOWED)) {
            fail_msg("not true: %s", row->claim);
        }
    }
}

static void before_reply_takes_back_only_an_unanswered_move(void **state) {
    (void)state;
    static const UndoCase CASES[] = {
        {"a new game has nothing to undo", "", NO_COMPUTER, UNDO_NOTHING_PLAYED, 0},
        {"nor has one that the computer opened", "f5", SIDE_BLACK, UNDO_NOTHING_PLAYED, 1},
        {"a move can be taken back before the reply", "f5", SIDE_WHITE, UNDO_ALLOWED, 0},
        {"the reply makes it final", "f5 d6", SIDE_WHITE, UNDO_ALREADY_ANSWERED, 2},
        {"a friend's reply is itself unanswered", "f5 d6", NO_COMPUTER, UNDO_ALLOWED, 1},
        {"a pass is no reply", LINE_TO_A_PASS, SIDE_BLACK, UNDO_ALLOWED, 7},
        {"one's own pass reopens nothing", LINE_TO_A_PASS, SIDE_WHITE, UNDO_ALREADY_ANSWERED, 8},
        {"the move that ends the game is unanswered", LINE_TO_A_WIPE_OUT, SIDE_WHITE, UNDO_ALLOWED, 8},
        {"the computer's last move is a reply", LINE_TO_A_WIPE_OUT, SIDE_BLACK, UNDO_ALREADY_ANSWERED, 9},
    };
    check_cases(UNDO_BEFORE_REPLY, CASES, COUNT_OF(CASES));
}

static void before_reply_never_reaches_the_move_before(void **state) {
    (void)state;
    Game friends = fixture_game(UNDO_BEFORE_REPLY, "f5 d6");
    game_undo(&friends);
    assert_int_equal(game_undo(&friends), UNDO_ONLY_THE_LATEST);
    fixture_play(&friends, "f6");
    assert_int_equal(game_undo(&friends), UNDO_ALLOWED);
    Game twice_in_a_row = play_against(SIDE_BLACK, UNDO_BEFORE_REPLY, LINE_TO_A_PASS " e3");
    assert_int_equal(game_undo(&twice_in_a_row), UNDO_ALLOWED);
    assert_int_equal(game_undo(&twice_in_a_row), UNDO_ONLY_THE_LATEST);
}

static void free_undo_returns_to_a_persons_last_decision(void **state) {
    (void)state;
    static const UndoCase CASES[] = {
        {"between friends it is one move", "f5 d6 c3", NO_COMPUTER, UNDO_ALLOWED, 2},
        {"the computer's reply goes too", "f5 d6 c3 d3", SIDE_WHITE, UNDO_ALLOWED, 2},
        {"so do all its replies around a pass", LINE_TO_A_PASS " e3", SIDE_WHITE, UNDO_ALLOWED, 6},
        {"the computer's opening move stays", "f5", SIDE_BLACK, UNDO_NOTHING_PLAYED, 1},
        {"a lost game resumes", LINE_TO_A_WIPE_OUT, SIDE_BLACK, UNDO_ALLOWED, 7},
    };
    check_cases(UNDO_FREE, CASES, COUNT_OF(CASES));
}

static void with_undo_off_nothing_is_taken_back_or_redone(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6");
    game_undo(&game);
    game.terms.undo = UNDO_OFF;
    assert_int_equal(game_undo(&game), UNDO_SWITCHED_OFF);
    assert_false(game_redo(&game));
    assert_int_equal(game.played, 1);
}

static void a_pass_comes_and_goes_with_the_move_that_forced_it(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, LINE_TO_A_PASS);
    game_undo(&game);
    assert_int_equal(game.position.to_move, SIDE_WHITE);
    assert_false(squares_has(position_occupied(&game.position), square_parse("c1")));
    game_redo(&game);
    assert_int_equal(game.position.to_move, SIDE_WHITE);
    assert_true(squares_has(game.position.discs[SIDE_WHITE], square_parse("c1")));
}

static void dealt_moves_stay(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6 c3");
    game.terms.dealt_moves = 2;
    assert_int_equal(game_undo(&game), UNDO_ALLOWED);
    assert_int_equal(game_undo(&game), UNDO_NOTHING_PLAYED);
}

static void a_new_move_replaces_the_redo_line(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6 c3");
    game_undo(&game);
    game_undo(&game);
    assert_int_equal(game.record.count, 3);
    assert_int_equal(game_played_record(&game).count, 1);
    fixture_play(&game, "f6");
    assert_false(game_redo(&game));
}

static void only_free_undo_withdraws_a_resignation_and_it_keeps_the_moves(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6");
    game_undo(&game);
    game_resign(&game, SIDE_WHITE);
    assert_false(game_can_redo(&game));
    game.terms.undo = UNDO_BEFORE_REPLY;
    assert_int_equal(game_undo(&game), UNDO_GAME_ENDED);
    game.terms.undo = UNDO_FREE;
    assert_int_equal(game_undo(&game), UNDO_ALLOWED);
    assert_false(game_is_over(&game));
    assert_int_equal(game.played, 1);
    assert_true(game_can_redo(&game));
}

static void unwind_and_rewind(Game *game) {
    Position visited[RECORD_MAX_MOVES + 1] = {game->position};
    int undos = 0;
    while (game_undo(game) == UNDO_ALLOWED) {
        assert_false(game_is_over(game));
        assert_true(game_is_played_here(game, game->position.to_move));
        visited[++undos] = game->position;
    }
    while (undos > 0) {
        assert_true(game_redo(game));
        assert_true(position_equals(&game->position, &visited[--undos]));
    }
    assert_false(game_can_redo(game));
    assert_true(game_is_over(game));
}

static void redo_retraces_every_undo_in_random_games(void **state) {
    (void)state;
    Random random = {4};
    for (int round = 0; round < 120; round++) {
        const Variant variant = fixture_random_variant(&random, 7);
        const Record start = record_begin(&variant);
        const Record record = record_play_randomly(&start, RECORD_MAX_MOVES, &random);
        const GameTerms terms = {.players = {{.level = round % 3 == 1}, {.level = round % 3 == 2}}, .undo = UNDO_FREE};
        Game game = game_begin(&record, &terms);
        unwind_and_rewind(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(before_reply_takes_back_only_an_unanswered_move),
        cmocka_unit_test(before_reply_never_reaches_the_move_before),
        cmocka_unit_test(free_undo_returns_to_a_persons_last_decision),
        cmocka_unit_test(with_undo_off_nothing_is_taken_back_or_redone),
        cmocka_unit_test(a_pass_comes_and_goes_with_the_move_that_forced_it),
        cmocka_unit_test(dealt_moves_stay),
        cmocka_unit_test(a_new_move_replaces_the_redo_line),
        cmocka_unit_test(only_free_undo_withdraws_a_resignation_and_it_keeps_the_moves),
        cmocka_unit_test(redo_retraces_every_undo_in_random_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
