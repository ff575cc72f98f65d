/* Links to games, and backups of a whole profile, in a window and in a browser. */
#include "ui/support/driver.h"

#define FRIENDS "--black human --white human "
#define PAGE "https://games.example/outflank/"

static void go_to(Driver *driver, Destination to) {
    navigate((ScreenStack *)(uintptr_t)ui_inspect(driver->ui), (Route){.to = to});
    driver_send(driver, (Event){.kind = EVENT_NONE});
}

static void open_link(Driver *driver, const char *link) {
    driver_send(driver, (Event){.kind = EVENT_LINK, .text = link});
}

static void a_link_from_a_window_pastes_back_on_its_own_board(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--variant octagon");
    driver_play(driver, "e4 d4");
    const Game original = *driver_game(driver);
    go_to(driver, TO_SHARE_LINK);
    assert_sees(driver, "Link copied");
    assert_null(driver_find(driver, "Share"));
    driver_launch(driver, "--variant mini");
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = driver->clipboard.chars});
    assert_int_equal(driver_game(driver)->played, 2);
    assert_true(squares_equal(driver_game(driver)->record.variant.squares, original.record.variant.squares));
    assert_true(position_equals(&driver_game(driver)->position, &original.position));
}

static void a_phone_shares_a_link_to_its_own_page(void **state) {
    Driver *driver = *state;
    ui_become_web_page(driver->ui, PAGE "#moves=d3");
    open_link(driver, "#moves=f5d6");
    driver_play(driver, "c3");
    driver_send(driver, (Event){.kind = EVENT_POINTER_UP, .device = DEVICE_TOUCH});
    go_to(driver, TO_SHARE_LINK);
    assert_string_equal(driver->clipboard.chars, PAGE "#moves=f5d6c3");
    assert_false(driver->frame.wants_share);
    driver_click(driver, "Share");
    assert_true(driver->frame.wants_share);
    assert_string_equal(driver->frame.copied_text, PAGE "#moves=f5d6c3");
    driver_send(driver, (Event){.kind = EVENT_NONE});
    assert_false(driver->frame.wants_share);
}

static void a_broken_link_is_explained_and_the_game_stays(void **state) {
    static const char *const LINKS[] = {"#moves=f5a1", PAGE "#nonsense", PAGE};
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    driver_play(driver, "d3 c5 f6");
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        open_link(driver, LINKS[i]);
        assert_sees(driver, "Cannot open that link");
        driver_press(driver, KEY_ENTER);
        assert_int_equal(driver_game(driver)->played, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_link_from_a_window_pastes_back_on_its_own_board),
        DRIVER_TEST(a_phone_shares_a_link_to_its_own_page),
        DRIVER_TEST(a_broken_link_is_explained_and_the_game_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
