#include "live/address.h"
#include "support/check.h"

#define ROOM "aaaaabbbbbcccccdddddeeeeef"
#define INVITATION "22222333334444455555666667"

static void an_address_is_read_as_people_type_it(void **state) {
    (void)state;
    static const struct {
        const char *text, *url, *host;
        int port;
    } CASES[] = {
        {"games.example", "https://games.example/", "games.example", 443},
        {" HTTPS://Games.Example:443/Reversi ", "https://games.example/Reversi/", "games.example", 443},
        {"wss://games.example:8443/a/index.html?x=1#y", "https://games.example:8443/a/", "games.example", 8443},
        {"ws://games.example:80/my%20games/", "http://games.example/my%20games/", "games.example", 80},
        {"192.168.1.20:8064", "http://192.168.1.20:8064/", "192.168.1.20", 8064},
        {"localhost:65535", "http://localhost:65535/", "localhost", 65535},
        {"[::1]:8064/", "http://[::1]:8064/", "::1", 8064},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ServerAddress address;
        Error error;
        assert_true(live_address_parse(CASES[i].text, &address, &error));
        assert_string_equal(address.url.chars, CASES[i].url);
        assert_string_equal(address.host.chars, CASES[i].host);
        assert_int_equal(address.port, CASES[i].port);
        assert_int_equal(address.is_secure, CASES[i].url[4] == 's');
    }
}

static void what_is_no_address_is_refused(void **state) {
    (void)state;
    static const char *const CASES[] = {"",   "http://", "ftp://a/", "a:0",       "a:65536",        "a:b",  "[::1",
                                        "[]", "[::1]x",  "a b",      "me@a.test", "a/b\r\nHost: c", "a\\b", "+a"};
    ServerAddress address;
    Error error;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (live_address_parse(CASES[i], &address, &error)) {
            fail_msg("\"%s\" was taken for an address", CASES[i]);
        }
        assert_contains(error.message, "is not a server’s address");
    }
    assert_true(live_address_parse(text_format("a/%0178d", 0).chars, &address, &error));
    const LiveLink longest = {address, {ROOM}, {INVITATION}};
    assert_contains(live_link_format(&longest).chars, "&invite=" INVITATION);
    assert_false(live_address_parse(text_format("a/%0179d", 0).chars, &address, &error));
    assert_contains(error.message, "at most 180");
}

static void a_link_is_found_in_a_message(void **state) {
    (void)state;
    static const struct {
        const char *text, *link;
    } CASES[] = {
        {"Play me: “http://10.0.0.2:8064/#room=" ROOM "&invite=" INVITATION "”!",
         "http://10.0.0.2:8064/#room=" ROOM "&invite=" INVITATION},
        {"See https://other.example\n(games.example/?from=chat#room=" ROOM ").", "https://games.example/#room=" ROOM},
        {"#room=" ROOM, "http://home.example/#room=" ROOM},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        LiveLink link;
        Error error;
        assert_true(live_link_is_in(CASES[i].text));
        assert_true(live_link_parse(CASES[i].text, "http://home.example/index.html", &link, &error));
        assert_string_equal(live_link_format(&link).chars, CASES[i].link);
    }
    assert_false(live_link_is_in("https://games.example/#moves=f5"));
}

static void a_link_that_was_cut_short_is_not_taken_for_a_spectators(void **state) {
    (void)state;
    static const char *const CASES[] = {"a/#room=abc", "a/#room=" ROOM "&inv", "a/#room=" ROOM "&invite=222", "a/"};
    LiveLink link;
    Error error;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(live_link_parse(CASES[i], "", &link, &error));
        assert_contains(error.message, "Part of this link is missing");
    }
    assert_false(live_link_parse("#room=" ROOM, "", &link, &error));
    assert_contains(error.message, "which server");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_is_read_as_people_type_it),
        cmocka_unit_test(what_is_no_address_is_refused),
        cmocka_unit_test(a_link_is_found_in_a_message),
        cmocka_unit_test(a_link_that_was_cut_short_is_not_taken_for_a_spectators),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
