/* Links to games, and backups of a whole profile, in a window and in a browser. */
#include "ui/support/lesson_player.h"

#include "base/files.h"
#include "base/path.h"

#define FRIENDS "--black human --white human "
#define PAGE "https://games.example/outflank/"

static void press_in_settings(Driver *driver, const char *button) {
    for (int i = 0; i < 3 && driver_find(driver, button) == NULL && driver_find(driver, "Settings") == NULL; i++) {
        driver_press(driver, KEY_ESCAPE);
    }
    if (driver_find(driver, button) == NULL) {
        driver_click(driver, "Settings");
    }
    driver_click(driver, button);
}

static void share_link(Driver *driver, Device device) {
    driver_click(driver, "Menu");
    lesson_player_press(driver, device, "Share a link");
}

static void open_link(Driver *driver, const char *link) {
    driver_send(driver, (Event){.kind = EVENT_LINK, .text = link});
}

static void a_link_from_a_window_pastes_back_on_its_own_board(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--variant octagon");
    driver_play(driver, "e4 d4");
    const Game original = *driver_game(driver);
    share_link(driver, DEVICE_MOUSE);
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
    share_link(driver, DEVICE_TOUCH);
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

static void set_best_rush(Driver *driver, int best) {
    learn_edit_progress(app_learn(driver->app))->best_rush = best;
    learn_commit_progress(app_learn(driver->app));
}

static int best_rush(const Driver *driver) {
    return learn_progress(app_learn(driver->app))->best_rush;
}

static void a_backup_from_a_window_is_restored_in_a_browser_only_after_a_question(void **state) {
    Driver *old = *state;
    Error error;
    driver_launch(old, FRIENDS);
    driver_play(old, "f5 d6");
    assert_true(app_save_game(old->app, "Tuesday", &error));
    set_best_rush(old, 17);
    press_in_settings(old, "Back up");
    driver_click(old, "Copy the path");
    const Event drop = {.kind = EVENT_DROP, .text = old->clipboard.chars};

    Driver *phone = driver_create();
    ui_become_web_page(phone->ui, PAGE);
    set_best_rush(phone, 3);
    press_in_settings(phone, "Restore");
    assert_true(phone->frame.wants_file);
    driver_send(phone, drop);
    assert_sees(phone, "will replace those here");
    driver_press(phone, KEY_ENTER);
    assert_int_equal(best_rush(phone), 3);
    driver_send(phone, drop);
    driver_click(phone, "Restore");
    assert_string_equal(driver_screen(phone), "title");
    assert_int_equal(best_rush(phone), 17);
    assert_int_equal(driver_game(phone)->played, 2);
    driver_press_ctrl(phone, 'o');
    assert_sees(phone, "Tuesday");

    press_in_settings(phone, "Restore");
    assert_sees(phone, "Earlier backups");
    driver_press(phone, KEY_ENTER);
    driver_click(phone, "Restore");
    assert_int_equal(best_rush(phone), 3);
    driver_destroy(phone);
}

static void a_browser_downloads_its_backup_and_half_of_one_restores_nothing(void **state) {
    Driver *driver = *state;
    ui_become_web_page(driver->ui, PAGE);
    set_best_rush(driver, 17);
    press_in_settings(driver, "Back up");
    assert_null(driver_find(driver, "Copy the path"));
    Buffer text = {0};
    buffer_append_text(&text, buffer_text(&driver->frame.offered_file.contents));
    assert_string_equal(path_extension(driver->frame.offered_file.name.chars), "txt");
    press_in_settings(driver, "Restore");
    assert_true(driver->frame.wants_file);
    set_best_rush(driver, 20);
    const LongText half = path_join(driver->folders.home.chars, "half.txt");
    Error error;
    assert_true(files_write(half.chars, text.bytes, text.length / 2, &error));
    driver_send(driver, (Event){.kind = EVENT_DROP, .text = half.chars});
    assert_sees(driver, "Cannot restore that backup");
    assert_int_equal(best_rush(driver), 20);
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = buffer_text(&text)});
    buffer_release(&text);
    driver_click(driver, "Restore");
    assert_int_equal(best_rush(driver), 17);
}

static void a_window_restores_from_its_own_list_of_backups(void **state) {
    Driver *driver = *state;
    set_best_rush(driver, 17);
    press_in_settings(driver, "Back up");
    driver_press(driver, KEY_ENTER);
    set_best_rush(driver, 20);
    press_in_settings(driver, "Restore");
    driver_press(driver, KEY_ENTER);
    driver_click(driver, "Restore");
    driver_restart(driver);
    assert_int_equal(best_rush(driver), 17);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_link_from_a_window_pastes_back_on_its_own_board),
        DRIVER_TEST(a_phone_shares_a_link_to_its_own_page),
        DRIVER_TEST(a_broken_link_is_explained_and_the_game_stays),
        DRIVER_TEST(a_backup_from_a_window_is_restored_in_a_browser_only_after_a_question),
        DRIVER_TEST(a_browser_downloads_its_backup_and_half_of_one_restores_nothing),
        DRIVER_TEST(a_window_restores_from_its_own_list_of_backups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
