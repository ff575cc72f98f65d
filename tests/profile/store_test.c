/* The stored files as people edit them: a slip is named, and costs nothing but its own line. */
#include "arcade/ladder.h"
#include "arcade/statistics.h"
#include "base/files.h"
#include "base/path.h"
#include "profile/settings.h"
#include "support/check.h"
#include "support/fixture.h"

#define HEAD(format) "[outflank]\nformat = " format "\nversion = 1\n"

typedef struct Desk {
    Folders folders;
    Notices notices;
    Store *store;
} Desk;

static int set_up(void **state) {
    Desk *desk = *state = test_calloc(1, sizeof *desk);
    desk->folders = fixture_create_folders();
    Error error;
    return files_make_folder(desk->folders.data.chars, &error) ? 0 : -1;
}

static int tear_down(void **state) {
    Desk *desk = *state;
    store_destroy(desk->store);
    fixture_remove_folders(&desk->folders);
    test_free(desk);
    return 0;
}

static void write_bytes(const Desk *desk, const char *name, const char *bytes, size_t length) {
    Error error;
    assert_true(files_write(path_join(desk->folders.data.chars, name).chars, bytes, length, &error));
}

static void assert_file_holds(const Desk *desk, const char *name, const char *text) {
    Buffer bytes = {0};
    Error error;
    assert_true(files_read(path_join(desk->folders.data.chars, name).chars, INI_MAX_BYTES, &bytes, &error));
    assert_string_equal(buffer_text(&bytes), text);
    buffer_release(&bytes);
}

static const void *reopen(Desk *desk, const StoreFormat *format) {
    store_destroy(desk->store);
    desk->notices = (Notices){0};
    desk->store = store_create(desk->folders.data.chars, format, &desk->notices);
    return store_value(desk->store);
}

static const void *open_text(Desk *desk, const StoreFormat *format, const char *text) {
    write_bytes(desk, text_format("%s.ini", format->name).chars, text, strlen(text));
    return reopen(desk, format);
}

static void assert_told(const Desk *desk, const char *part) {
    assert_int_equal(desk->notices.count, 1);
    assert_contains(desk->notices.waiting[0].text.chars, part);
}

#define GOOD_LINES "[look]\ntext_size = large\n[window]\nwidth = 900\n"

static void a_slip_is_named_and_the_other_settings_last(void **state) {
    static const struct {
        const char *text, *count, *place, *advice;
    } CASES[] = {
        {HEAD("settings") "[sound]\nmusik = 10\n" GOOD_LINES, "1 line", "settings.ini:5:", "\"music\""},
        {HEAD("settings") "[look]\ntheme = flet\n" GOOD_LINES, "1 line", "settings.ini:5:", "\"felt\""},
        {HEAD("settings") "[sond]\nmusic = 1\nmute = no\n" GOOD_LINES, "2 lines", "settings.ini:5:", "[sound]"},
        {HEAD("settings") GOOD_LINES "width = 500", "1 line", "settings.ini:8:", "twice"},
        {"My settings\r\n\r" HEAD("settings") "[sound]\rmusic = 101\r" GOOD_LINES, "2 lines", "settings.ini:1:", "My"},
    };
    Desk *desk = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        open_text(desk, &SETTINGS_FORMAT, CASES[i].text);
        assert_told(desk, CASES[i].count);
        assert_told(desk, CASES[i].place);
        assert_told(desk, CASES[i].advice);
        assert_file_holds(desk, text_format("settings.ini.damaged-%zu", i + 1).chars, CASES[i].text);
        const Settings *settings = reopen(desk, &SETTINGS_FORMAT);
        assert_int_equal(desk->notices.count, 0);
        assert_true(settings->text_size == TEXT_LARGE && settings->window_width == 900);
    }
}

static void a_slip_is_found_in_utf16_too(void **state) {
    static const char TEXT[] = HEAD("settings") "[sound]\nmusik = 10\n" GOOD_LINES;
    char wide[2 * sizeof TEXT] = "\xFF\xFE";
    for (size_t i = 0; TEXT[i] != '\0'; i++) {
        wide[2 + 2 * i] = TEXT[i];
    }
    write_bytes(*state, "settings.ini", wide, sizeof wide);
    const Settings *settings = reopen(*state, &SETTINGS_FORMAT);
    assert_told(*state, "settings.ini:5:");
    assert_int_equal(settings->window_width, 900);
}

static void a_slip_does_not_expose_a_newer_file_to_being_rewritten(void **state) {
    static const char TEXT[] = "A title\n[outflank]\nformat = settings\nversion = 2\n";
    Desk *desk = *state;
    open_text(desk, &SETTINGS_FORMAT, TEXT);
    assert_told(desk, "newer");
    store_edit(desk->store);
    store_commit(desk->store);
    assert_file_holds(desk, "settings.ini", TEXT);
}

static void a_file_that_is_ruined_during_play_costs_nothing(void **state) {
    static const char *const RUINS[] = {"", "\x01\x02\x03\x04", "[outflank]\nformat = arcade\nversion = 1\n"};
    Desk *desk = *state;
    open_text(desk, &SETTINGS_FORMAT, HEAD("settings") GOOD_LINES);
    for (size_t i = 0; i < COUNT_OF(RUINS); i++) {
        write_bytes(desk, "settings.ini", RUINS[i], strlen(RUINS[i]));
        store_edit(desk->store);
        store_commit(desk->store);
        assert_told(desk, "was damaged");
        assert_file_holds(desk, text_format("settings.ini.damaged-%zu", i + 1).chars, RUINS[i]);
        assert_int_equal(((const Settings *)reopen(desk, &SETTINGS_FORMAT))->window_width, 900);
    }
}

static void high_scores_close_ranks_when_one_is_deleted(void **state) {
    open_text(*state, &LADDER_FORMAT,
              HEAD("arcade") "[stars]\nstage1 = **\nstage2 = *-*\n"
                             "[high score 2]\nscore = 10\n[high score 4]\nscore = 30\ninitials = ZIG\n");
    assert_told(*state, "arcade.ini:5: stage1 cannot be");
    const Ladder *ladder = reopen(*state, &LADDER_FORMAT);
    assert_int_equal(ladder_count_stars(ladder), 2);
    assert_string_equal(ladder->high_scores[0].initials.chars, "ZIG");
    assert_int_equal(ladder->high_scores[1].score, 10);
    assert_int_equal(ladder->high_scores[2].score, 0);
}

static void the_record_outlives_its_bad_lines(void **state) {
    const Statistics *statistics = open_text(*state, &STATISTICS_FORMAT,
                                             HEAD("record") "[board 1]\nname = Mini\nlevel2_won = 3\nlevel2_lost = -1\n"
                                                            "[recent]\ngame1 = won 13\ngame2 = lost 4\n"
                                                            "[counted]\ngames1 = 123\ngames2 = 0a1b2c3d\n");
    assert_told(*state, "3 lines");
    assert_int_equal(statistics_sum(statistics, STATISTICS_ALL, 2).of[RESULT_WIN], 3);
    assert_true(statistics->recent_count == 1 && statistics->recent[0].level == 4);
    assert_true(statistics->known_count == 1 && statistics->known[0] == 0x0A1B2C3D);
}

static void an_edit_locks_other_copies_out_but_one_that_hangs_cannot_stop_it(void **state) {
    Desk *desk = *state;
    const LongText path = path_join(desk->folders.data.chars, ".settings.lock");
    reopen(desk, &SETTINGS_FORMAT);
    FileLock *other = NULL;
    store_edit(desk->store);
    assert_int_equal(file_lock_try(path.chars, &other), LOCK_BUSY);
    store_commit(desk->store);
    assert_int_equal(file_lock_try(path.chars, &other), LOCK_TAKEN);
    ((Settings *)store_edit(desk->store))->music_volume = 5;
    store_commit(desk->store);
    file_lock_destroy(other);
    assert_int_equal(((const Settings *)reopen(desk, &SETTINGS_FORMAT))->music_volume, 5);
}

static void a_file_that_a_crash_filled_with_zeros_is_set_aside(void **state) {
    Desk *desk = *state;
    static const char ZEROS[64] = "[outflank]";
    write_bytes(desk, "record.ini", ZEROS, sizeof ZEROS);
    reopen(desk, &STATISTICS_FORMAT);
    assert_told(desk, "record.ini.damaged-1");
}

static void a_damaged_file_that_cannot_be_set_aside_is_never_overwritten(void **state) {
    static const char TEXT[] = HEAD("settings") "oops\n" GOOD_LINES;
    Desk *desk = *state;
    Error error;
    for (int number = 1; number <= 1000; number++) { /* every name that it could be given */
        const LongText taken = text_format_long("%s/settings.ini.damaged-%d", desk->folders.data.chars, number);
        assert_true(files_make_folder(taken.chars, &error));
    }
    const Settings *settings = open_text(desk, &SETTINGS_FORMAT, TEXT);
    assert_told(desk, "will not be kept");
    assert_int_equal(settings->window_width, 900);
    store_edit(desk->store);
    store_commit(desk->store);
    assert_file_holds(desk, "settings.ini", TEXT);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_slip_is_named_and_the_other_settings_last),
        TEST(a_slip_is_found_in_utf16_too),
        TEST(a_slip_does_not_expose_a_newer_file_to_being_rewritten),
        TEST(a_file_that_is_ruined_during_play_costs_nothing),
        TEST(high_scores_close_ranks_when_one_is_deleted),
        TEST(the_record_outlives_its_bad_lines),
        TEST(an_edit_locks_other_copies_out_but_one_that_hangs_cannot_stop_it),
        TEST(a_file_that_a_crash_filled_with_zeros_is_set_aside),
        TEST(a_damaged_file_that_cannot_be_set_aside_is_never_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
