/* Two devices that know each other only by the text of their links. */
#include "formats/link.h"
#include "friends/link_verdict.h"
#include "support/check.h"
#include "support/fixture.h"

enum { GAME_COUNT = 60, ID = 77 };

static Game begin(const Variant *variant, Side yours) {
    const Record record = record_begin(variant);
    Game game = game_begin(&record, &(GameTerms){0});
    game.id = ID;
    game_send_away(&game, side_other(yours));
    return game;
}

/* What the other end reads. */
static Game post(const Game *game) {
    Buffer text = {0};
    SavedGame saved;
    Error error;
    assert_true(link_write_turn(game, "https://example.org/play/", &text, &error));
    assert_true(text.length < 2000);
    assert_true(link_read(link_find(span_of(text.bytes)), (Place){"the link", 0}, &saved, &error));
    buffer_release(&text);
    return saved.game;
}

static Game send_turn(Game *game) {
    game->sent_moves = game->played;
    game->is_sent = true;
    return post(game);
}

static void play_randomly(Game *game, Random *random) {
    const SquareSet moves = position_find_moves(&game->position, &game->record.variant);
    assert_int_equal(game_play(game, squares_nth(moves, random_below(random, squares_count(moves)))), MOVE_LEGAL);
}

static void watch(Game *game) {
    while (game_has_unseen_move(game)) {
        assert_false(game_is_played_here(game, game->position.to_move));
        assert_false(game_can_redo(game));
        game_play(game, game->record.moves[game->played]);
    }
}

static LinkKind judge(const Game *known, const Game *link) {
    return link_verdict_find(known, link).kind;
}

static void check_forgeries(const Game *known, const Game *answer, Random *random) {
    Game longer = *answer;
    if (!game_is_over(&longer)) {
        play_randomly(&longer, random);
        const LinkVerdict verdict = link_verdict_find(known, &longer);
        assert_int_equal(verdict.kind, LINK_PLAYS_FOR_YOU);
        assert_int_equal(verdict.move, answer->played);
    }
    Record record = answer->record;
    const int at = record.count = random_below(random, known->played);
    record = record_play_randomly(&record, 1 + random_below(random, 4), random);
    Game rewritten = game_begin(&record, &answer->terms);
    if (record.moves[at] != answer->record.moves[at]) {
        const LinkVerdict verdict = link_verdict_find(known, &rewritten);
        assert_int_equal(verdict.kind, LINK_REWRITES);
        assert_int_equal(verdict.move, at);
    }
}

static void exchange_a_game(const Variant *variant, Random *random) {
    Side mover = record_position(&(Record){.variant = *variant, .start = position_start(variant)}, 0).to_move;
    Game devices[SIDE_COUNT] = {0};
    Game earlier[SIDE_COUNT] = {0};
    devices[mover] = begin(variant, mover);
    for (; !game_is_over(&devices[mover]); mover = side_other(mover)) {
        Game *sender = &devices[mover];
        Game *receiver = &devices[side_other(mover)];
        const int before = sender->played;
        while (!game_is_over(sender) && sender->position.to_move == mover) {
            play_randomly(sender, random);
        }
        assert_false(sender->is_sent);
        const Game link = send_turn(sender);
        const Game *known = receiver->id != 0 ? receiver : NULL;
        assert_int_equal(judge(sender, &link), LINK_OWN);
        assert_int_equal(judge(known, &link), known != NULL ? LINK_ANSWER : LINK_NEW_GAME);
        if (known != NULL) {
            check_forgeries(known, &link, random);
        }
        *receiver = link_verdict_merge(known, &link);
        assert_int_equal(receiver->played, before);
        assert_int_equal(judge(receiver, &link), LINK_SEEN);
        assert_int_equal(link_verdict_merge(receiver, &link).played, before);
        watch(receiver);
        assert_true(position_equals(&receiver->position, &sender->position));
        assert_true(receiver->is_sent && game_is_you(receiver, side_other(mover)));
        assert_int_not_equal(game_check_undo(receiver), UNDO_ALLOWED);
        if (earlier[mover].id != 0) {
            assert_int_equal(judge(receiver, &earlier[mover]), LINK_STALE);
            assert_int_equal(judge(sender, &earlier[mover]), LINK_OWN);
        }
        earlier[mover] = link;
    }
}

static void on_any_board_answers_are_taken_and_nothing_else_is(void **state) {
    (void)state;
    Random random = {16};
    for (int i = 0; i < GAME_COUNT; i++) {
        const Variant variant = fixture_random_variant(&random, i == 0 ? 16 : 7);
        exchange_a_game(&variant, &random);
    }
}

static Game read_link(const char *keys) {
    SavedGame saved;
    Error error;
    if (!link_read(span_of(text_format("#game=77&%s", keys).chars), (Place){"the link", 0}, &saved, &error)) {
        fail_msg("%s", error.message);
    }
    return saved.game;
}

/* Black's device, after f5 and the answer d6. */
static Game after_first_answer(const char *unsent) {
    Game game = read_link("black=Ann&from=white&moves=f5d6");
    fixture_play(&game, unsent);
    return game;
}

static void each_odd_link_gets_its_verdict(void **state) {
    (void)state;
    static const struct {
        const char *claim, *unsent, *link;
        LinkKind kind;
    } CASES[] = {
        {"an unsent move makes no link old", "c3", "from=white&moves=f5d6", LINK_SEEN},
        {"an unsent move is not replaced unasked", "c3", "from=white&moves=f5d6c4d3", LINK_PLAYS_FOR_YOU},
        {"a move that got there another way can be answered", "c3", "from=white&moves=f5d6c3d3", LINK_ANSWER},
        {"a link that is cut short is old", "", "from=white&moves=f5", LINK_STALE},
        {"the friend cannot change an answer", "", "from=white&moves=f5f6", LINK_REWRITES},
        {"the friend may resign at any point", "c3", "from=white&result=white+resigned&moves=f5", LINK_ANSWER},
        {"but not for the player", "", "from=white&result=black+resigned&moves=f5d6", LINK_PLAYS_FOR_YOU},
        {"nor claim a win", "", "from=white&result=white+wins&moves=f5d6", LINK_OTHER_RULES},
        {"nor change the rules", "", "from=white&rules.goal=fewest&moves=f5d6", LINK_OTHER_RULES},
        {"nor the start", "", "from=white&start.to_move=white&moves=", LINK_OTHER_RULES},
        {"news from the player's own side is a question", "", "from=black&moves=f5d6c3", LINK_SWAPS_SIDES},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game known = after_first_answer(CASES[i].unsent);
        const Game link = read_link(CASES[i].link);
        if (judge(&known, &link) != CASES[i].kind) {
            fail_msg("not true: %s", CASES[i].claim);
        }
    }
}

static void a_resignation_that_crosses_a_move_ends_the_game_at_both_ends(void **state) {
    (void)state;
    Game black = after_first_answer("c3");
    const Game move = send_turn(&black);
    Game white = read_link("from=black&moves=f5");
    fixture_play(&white, "d6");
    send_turn(&white);
    game_resign(&white, SIDE_WHITE);
    assert_false(white.is_sent);
    const Game resignation = send_turn(&white);
    assert_int_equal(judge(&white, &move), LINK_STALE);
    black = link_verdict_merge(&black, &resignation);
    assert_int_equal(game_outcome(&black).ending, ENDING_RESIGNATION);
    assert_int_equal(game_outcome(&black).winner, SIDE_BLACK);
    assert_true(black.is_sent);
    assert_int_equal(judge(&black, &resignation), LINK_SEEN);
}

static void a_merge_keeps_unsent_moves_and_known_names_and_learns_new_ones(void **state) {
    (void)state;
    const Game known = after_first_answer("c3");
    const Game same = read_link("black=Loser&white=Ben&from=white&moves=f5d6");
    const Game merged = link_verdict_merge(&known, &same);
    assert_int_equal(merged.played, 3);
    assert_false(merged.is_sent);
    assert_int_equal(game_check_undo(&merged), UNDO_ALLOWED);
    assert_string_equal(merged.terms.players[SIDE_BLACK].name.chars, "Ann");
    assert_string_equal(merged.terms.players[SIDE_WHITE].name.chars, "Ben");
    const Game swapping = read_link("from=black&moves=f5d6c4");
    const Game swapped = link_verdict_merge(&known, &swapping);
    assert_true(game_is_you(&swapped, SIDE_WHITE) && game_has_unseen_move(&swapped));
}

static void a_turn_needs_both_its_keys(void **state) {
    (void)state;
    static const char *const LINKS[] = {"#game=7&moves=f5", "#from=black&moves=f5"};
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        SavedGame saved;
        Error error;
        assert_false(link_read(span_of(LINKS[i]), (Place){"the link", 0}, &saved, &error));
        assert_contains(error.message, "needs both");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_any_board_answers_are_taken_and_nothing_else_is),
        cmocka_unit_test(each_odd_link_gets_its_verdict),
        cmocka_unit_test(a_resignation_that_crosses_a_move_ends_the_game_at_both_ends),
        cmocka_unit_test(a_merge_keeps_unsent_moves_and_known_names_and_learns_new_ones),
        cmocka_unit_test(a_turn_needs_both_its_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
