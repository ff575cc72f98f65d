#include "live/protocol.h"

#include "support/check.h"
#include "support/fixture.h"

#include <string.h>

#define KEY "abcdefghijklmnopqrstuvwxyz"
#define INVITATION "234567abcdefghijklmnopqrst"

static void requests_read_back_as_they_are_spelt(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"join version=1 key=" KEY " invitation=" INVITATION "\nAl ;x %s",
                                        "join version=1\n",
                                        "move step=12 square=p16",
                                        "undo step=3",
                                        "resign round=2",
                                        "rematch round=9",
                                        "emote emote=good-game",
                                        "ping"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Request request;
        Buffer text = {0};
        assert_int_equal(live_parse_request(span_of(TEXTS[i]), &request), REFUSAL_NONE);
        live_format_request(&request, &text);
        assert_string_equal(text.bytes, TEXTS[i]);
        buffer_release(&text);
    }
}

static void a_bad_request_is_refused_for_its_own_reason(void **state) {
    (void)state;
    static const struct {
        const char *text;
        Refusal refusal;
    } CASES[] = {
        {"", REFUSAL_MALFORMED},
        {"dance", REFUSAL_MALFORMED},
        {"join", REFUSAL_MALFORMED},
        {"join version=2 key=?", REFUSAL_VERSION},
        {"join version=1 key=short", REFUSAL_MALFORMED},
        {"join version=1 key=ABCDEFGHIJKLMNOPQRSTUVWXYZ", REFUSAL_MALFORMED},
        {"join version=1 colour=red", REFUSAL_NONE},
        {"create version=1 side=black key=" KEY, REFUSAL_MALFORMED},
        {"create version=1 side=black key=" KEY " invitation=" INVITATION "\nf5", REFUSAL_BAD_GAME},
        {"move step=-1 square=f5", REFUSAL_MALFORMED},
        {"move steps=1 square=f5", REFUSAL_MALFORMED},
        {"move step=1 square=pass", REFUSAL_MALFORMED},
        {"emote emote=rude", REFUSAL_MALFORMED},
    };
    Request request;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (live_parse_request(span_of(CASES[i].text), &request) != CASES[i].refusal) {
            fail_msg("wrong answer to \"%s\"", CASES[i].text);
        }
    }
    assert_int_equal(live_parse_request((Span){"ping\0", 5}, &request), REFUSAL_MALFORMED);
    char padded[16385];
    memset(padded, ' ', sizeof padded);
    memcpy(padded, (char[]){'p', 'i', 'n', 'g'}, 4);
    assert_int_equal(live_parse_request((Span){padded, 16384}, &request), REFUSAL_NONE);
    assert_int_equal(live_parse_request((Span){padded, 16385}, &request), REFUSAL_TOO_LONG);
}

static void reports_read_back_as_they_are_spelt(void **state) {
    (void)state;
    static const char *const TEXTS[] = {
        "room seat=white step=7 round=2 started=1 running=0 present=both rematch=black spectators=3\n",
        "room seat=none step=0 round=1 started=0 running=1 present=white rematch=none spectators=0\n",
        "emote side=white emote=oops", "refused reason=not-your-turn", "pong"};
    Random random = {1};
    const Variant variant = fixture_random_variant(&random, 16);
    const Record record = record_begin(&variant);
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Buffer sent = {0};
        Buffer again = {0};
        Report report;
        buffer_append_text(&sent, TEXTS[i]);
        if (strchr(TEXTS[i], '\n') != NULL) {
            assert_false(live_parse_report(span_of(sent.bytes), &report));
            save_file_format(&(SavedGame){.game = game_begin(&record, &(GameTerms){.time = {5, 3}})}, &sent);
        }
        assert_true(live_parse_report(span_of(sent.bytes), &report));
        live_format_report(&report, &again);
        assert_string_equal(again.bytes, sent.bytes);
        buffer_release(&sent);
        buffer_release(&again);
    }
}

static void a_token_matches_only_itself(void **state) {
    (void)state;
    LiveToken first;
    LiveToken second;
    Error error;
    assert_true(live_token_make(&first, &error) && live_token_make(&second, &error));
    assert_false(live_token_matches(&first, &second));
    assert_true(live_token_parse(span_of(first.chars), &second) && live_token_matches(&first, &second));
    for (int i = 0; i < LIVE_TOKEN_LENGTH; i++) {
        second = first;
        second.chars[i] ^= 1;
        assert_false(live_token_matches(&first, &second));
    }
    assert_false(live_token_matches(&(LiveToken){0}, &(LiveToken){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(requests_read_back_as_they_are_spelt),
        cmocka_unit_test(a_bad_request_is_refused_for_its_own_reason),
        cmocka_unit_test(reports_read_back_as_they_are_spelt),
        cmocka_unit_test(a_token_matches_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
