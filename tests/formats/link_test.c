#include "formats/game_file.h"
#include "formats/games.h"
#include "formats/link.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdio.h>

static void assert_link(const SavedGame *saved, const char *address, const char *expected) {
    Buffer link = {0};
    Error error;
    assert_true(link_write(saved, address, &link, &error));
    assert_string_equal(buffer_text(&link), expected);
    buffer_release(&link);
}

static void a_plain_game_needs_only_its_moves(void **state) {
    (void)state;
    SavedGame saved = {.game = fixture_game(UNDO_FREE, "f5d6c3d3")};
    game_undo(&saved.game);
    assert_link(&saved, "", "#moves=f5d6c3");
    assert_link(&saved, "https://example.org/play/#moves=d3", "https://example.org/play/#moves=f5d6c3");
    assert_link(&(SavedGame){.game = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT)}, "", "#moves=e6f4e3f6g5d6e7f5c5");
    const Game game = games_read("#moves=f5d6c3", 0, NULL).game;
    assert_string_equal(games_list_moves(&game).chars, "f5d6c3");
    assert_string_equal(game.record.variant.name.chars, "Othello");
    assert_true(game_is_shared(&game));
    assert_int_equal(game.terms.undo, UNDO_FREE);
    assert_false(game_is_timed(&game));
}

static void every_key_is_read_and_written(void **state) {
    (void)state;
    static const char LINK[] =
        "#black=Zo%C3%AB+%26+Az09&white=%3Cb%3E%25s%2B%5F&date=2024-03-09&variant=Tiny&title=A.+title&event=Cup&"
        "place=Oslo&round=7&size=4x4&board.row1=%23...&board.row2=....&board.row3=....&board.row4=....&"
        "rules.goal=fewest&start.row1=%23...&start.row2=.OX.&start.row3=.XO.&start.row4=....&start.to_move=white&"
        "result=white+wins&lead=2&moves=c1";
    const SavedGame saved = games_read(LINK, 0, NULL);
    const Game *game = &saved.game;
    assert_string_equal(game->terms.players[SIDE_BLACK].name.chars, "Zoë & Az09");
    assert_string_equal(game->terms.players[SIDE_WHITE].name.chars, "<b>%s+_");
    assert_string_equal(saved.title.chars, "A. title");
    assert_string_equal(game->details[DETAIL_DATE].chars, "2024-03-09");
    assert_string_equal(game->details[DETAIL_EVENT].chars, "Cup");
    assert_string_equal(game->record.variant.name.chars, "Tiny");
    assert_int_equal(game->record.variant.goal, GOAL_FEWEST);
    assert_string_equal(position_cells(&game->position, &game->record.variant).chars, "#-O--OO--XO-----");
    assert_int_equal(game_outcome(game).winner, SIDE_WHITE);
    assert_int_equal(game->stated_lead, 2);
    assert_link(&saved, "", LINK);
    assert_string_equal(game_file_describe_losses(&saved, FORMAT_LINK).chars, "");
}

static void links_survive_what_messages_do_to_them(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"Our game\n\nhttps://example.org/#moves=f5d6.\n", "f5d6"},
        {"(see https://example.org/#black=Al&moves=f5d6), ok?", "f5d6"},
        {"<https://example.org/#moves=F5D6>", "f5d6"},
        {"[https://example.org/#moves=f5d6](https://example.org/#moves=f5d6)", "f5d6"},
        {"**#moves=f5d6**!", "f5d6"},
        {"「https://example.org/#black=Al&moves=f5d6」です", "f5d6"},
        {"<a href=\"https://example.org/#black=Al&amp;moves=f5d6\">", "f5d6"},
        {"https://example.org/?a=b#moves=f5d6?utm_source=x&fbclid=1&gclid=2", "f5d6"},
        {"#1 #MOVES=f5,+d6&Black=Zoë&", "f5d6"},
        {"#moves=f5d6\n#moves=f5f6\n#size=6&moves=e4 #moves=a1\n#moves=", "f5d6|f5f6|e4|!|"},
        {"#moves=f5d6\nc3d3", "f5d6c3d3"},
        {"#moves=f5 d6", "f5d6"},
        {"e4 e3\nhttps://example.org/#size=6&moves=e4e3", "e4e3"},
        {"#moves=d3c3b3b2f5a3a1c1passe3", "d3c3b3b2f5a3a1c1e3"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(games_summarise(CASES[i][0]).chars, CASES[i][1]);
    }
}

static void a_broken_link_says_what_is_wrong(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"#moves=f5d6c", "move 3 should be a square such as f5, not \"c\""},
        {"#moves=f5pass77", "move 2 should be a square such as f5, not \"77\""},
        {"#moves=f5d6…", "move 3 should be a square such as f5, not \"…\""},
        {"#moves=f5f5", "move 2, f5, is illegal"},
        {"#black=%C3&moves=f5", "the link is damaged at \"black\"; ask for it again"},
        {"#black=a%00b&moves=f5", "the link is damaged at \"black\"; ask for it again"},
        {"#black=%4&moves=f5", "the link is damaged at \"black\"; ask for it again"},
        {"#moves=f5&whi", "the link is damaged at \"whi\"; ask for it again"},
        {"#moves=f5&moves=d3", "the link has the key \"moves\" twice"},
        {"#dice=2&moves=f5", "the link has the unknown key \"dice\"; it may be from a newer Outflank"},
        {"#game.arcade_stage=2&moves=f5", "the link has the unknown key \"game.arcade_stage\""},
        {"#rules.dice=2&moves=f5", "unknown key \"dice\""},
        {"#size=99&moves=f5", "size cannot be \"99\""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(games_read_error(text_format("Look\n%s", CASES[i][0]).chars).message,
                        text_format("test:2: %s", CASES[i][1]).chars);
    }
    SavedGame saved;
    Error error;
    assert_false(link_read(span_of("#black=Al"), (Place){"link", 0}, &saved, &error));
    assert_string_equal(error.message, "link: the link has no \"moves\"; it may have been cut short");
    Buffer many = {0};
    for (int i = 0; i <= 100; i++) {
        buffer_print(&many, "%crules.k%d=", i == 0 ? '#' : '&', i);
    }
    assert_false(link_read(span_of(many.bytes), (Place){"link", 0}, &saved, &error));
    assert_contains(error.message, "unknown key \"rules.k100\"");
    buffer_release(&many);
}

static void a_link_has_under_2000_characters(void **state) {
    (void)state;
    char text[2001];
    snprintf(text, sizeof text, "#utm_id=%01983d&moves=f5", 0);
    assert_string_equal(games_read_error(text).message,
                        "test:1: the link is too long: a game's link has under 2000 characters");
    snprintf(text, sizeof text, "#utm_id=%01982d&moves=f5", 0);
    assert_string_equal(games_summarise(text).chars, "f5");

    const SavedGame saved = {.game = fixture_game(UNDO_FREE, "f5")};
    Buffer link = {0};
    Error error;
    snprintf(text, sizeof text, "%01991d", 0);
    assert_false(link_write(&saved, text, &link, &error));
    assert_string_equal(error.message, "this game does not fit in a link of under 2000 characters; save it instead");
    assert_true(link_write(&saved, text + 1, &link, &error));
    assert_int_equal(link.length, 1999);
    buffer_release(&link);
}

static void texts_give_way_to_the_game(void **state) {
    (void)state;
    Random random = {1};
    const Variant variant = variant_standard(16, 16);
    const Record empty = record_begin(&variant);
    const Record whole = record_play_randomly(&empty, SQUARE_COUNT, &random);
    ShortText name = {{0}};
    for (int i = 0; i < 85; i++) {
        name = text_format("%s黒", name.chars);
    }
    const GameTerms terms = {.players = {{.name = name}, {.name = name}}};
    const SavedGame saved = {.title = text_short("Short"), .game = game_begin(&whole, &terms)};
    Buffer link = {0};
    Error error;
    assert_true(game_file_export(&saved, FORMAT_LINK, NULL, &link, &error));
    const SavedGame read = games_read(link.bytes, 0, NULL);
    assert_int_equal(read.game.played, 252);
    assert_string_equal(read.game.terms.players[SIDE_BLACK].name.chars, name.chars);
    assert_string_equal(read.game.terms.players[SIDE_WHITE].name.chars, "");
    assert_string_equal(read.title.chars, "Short");
    assert_string_equal(game_file_describe_losses(&saved, FORMAT_LINK).chars,
                        "Names or titles that are too long for a link are left out.\n");
    buffer_release(&link);
}

static void any_game_on_any_variant_opens_from_its_link(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 100; i++) {
        const Variant variant = fixture_random_variant(&random, BOARD_MAX_SIZE);
        const SavedGame saved = games_make_random(&random, &variant);
        Buffer link = {0};
        Error error;
        assert_true(link_write(&saved, "https://example.org/", &link, &error));
        const Game read = games_read(link.bytes, 0, NULL).game;
        assert_true(variant_plays_like(&read.record.variant, &variant));
        assert_true(position_equals(&read.record.start, &saved.game.record.start));
        assert_true(position_equals(&read.position, &saved.game.position));
        assert_int_equal(read.forfeit, saved.game.forfeit);
        assert_int_equal(game_outcome(&read).winner, game_outcome(&saved.game).winner);
        buffer_release(&link);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_game_needs_only_its_moves),
        cmocka_unit_test(every_key_is_read_and_written),
        cmocka_unit_test(links_survive_what_messages_do_to_them),
        cmocka_unit_test(a_broken_link_says_what_is_wrong),
        cmocka_unit_test(a_link_has_under_2000_characters),
        cmocka_unit_test(texts_give_way_to_the_game),
        cmocka_unit_test(any_game_on_any_variant_opens_from_its_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
