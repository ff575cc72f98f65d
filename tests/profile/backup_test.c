/* A whole profile goes into one file, and comes back at no cost to the profile that it meets. */
#include "profile/backup.h"

#include "app/app.h"
#include "base/files.h"
#include "base/path.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/scratch.h"

#include <unistd.h>

#define TITLE "Outflank backup, version 1\n"
#define FIXTURE OUTFLANK_SOURCE_DIR "/tests/fixtures/backup-v1.txt"

static Folders find_profile(void **state, const char *name) {
    return (Folders){.shipped = text_long(OUTFLANK_SOURCE_DIR),
                     .data = scratch_path(state, name),
                     .config = scratch_path(state, text_format("%s-config", name).chars)};
}

static void assert_holds(void **state, const char *name, const char *text) {
    assert_string_equal(scratch_read(scratch_path(state, name).chars).chars, text);
}

static size_t count_files(void **state, const char *folder) {
    FolderList list = {0};
    Error error;
    files_list(scratch_path(state, folder).chars, &list, &error);
    const size_t count = list.count;
    files_release_list(&list);
    return count;
}

static bool try_restore(const Folders *folders, const char *text, Restoration *out, Error *error) {
    Backup *backup = backup_create(span_of(text), "b.txt", error);
    assert_non_null(backup);
    const bool is_restored = backup_restore(backup, folders, out, error);
    backup_destroy(backup);
    return is_restored;
}

static Restoration restore(void **state, const char *profile, const char *text) {
    const Folders folders = find_profile(state, profile);
    Restoration restoration;
    Error error;
    assert_true(try_restore(&folders, text, &restoration, &error));
    return restoration;
}

static void a_backup_holds_the_profiles_files_as_ascii_and_nothing_else(void **state) {
    static const char *const LEFT_OUT[] = {"a-config/other.ini", "a/settings.ini",         "a/exports/x.ini",
                                           "a/saves/x.pgn",      "a/record.ini.damaged-1", "a/saves/y.ini/z.ini"};
    scratch_write(state, "a-config/settings.ini", "s\n");
    scratch_write(state, "a/arcade.ini", "");
    scratch_write(state, "a/saves/é.INI", "\x1F ~\x7F%\r\n\xFF");
    scratch_write(state, "a/variants/settings.ini", "v");
    for (size_t i = 0; i < COUNT_OF(LEFT_OUT); i++) {
        scratch_write(state, LEFT_OUT[i], "no");
    }
    const Folders folders = find_profile(state, "a");
    LongText path;
    Error error;
    assert_true(backup_write(&folders, &path, &error));
    assert_contains(path.chars, "/a/backups/outflank-2");
    assert_string_equal(scratch_read(path.chars).chars, TITLE
                        "\nfile settings/settings.ini\n|s\n|\n\nfile progress/arcade.ini\n|\n"
                        "\nfile saves/%C3%A9.ini\n|%1F ~%7F%25%0D\n|%FF\n\nfile variants/settings.ini\n|v\n\nend\n");
    assert_string_equal(restore(state, "b", scratch_read(path.chars).chars).game_path.chars, "");
    assert_holds(state, "b-config/settings.ini", "s\n");
    assert_holds(state, "b/arcade.ini", "");
    assert_holds(state, "b/saves/é.ini", "\x1F ~\x7F%\r\n\xFF");
    assert_holds(state, "b/variants/settings.ini", "v");
}

static void a_restore_adds_games_and_can_be_repeated_and_undone(void **state) {
    static const char TEXT[] = TITLE "file progress/arcade.ini\n|new\nfile saves/Mine.ini\n|theirs\n"
                                     "file saves/autosave.ini\n|going\nfile saves/Autosave-2.ini\n|spare\n"
                                     "file variants/autosave.ini\n|\n|board\nend";
    scratch_write(state, "a/arcade.ini", "old");
    scratch_write(state, "a/saves/Mine.ini", "mine");
    const Restoration first = restore(state, "a", TEXT);
    restore(state, "a", TEXT);
    assert_holds(state, "a/arcade.ini", "new");
    assert_holds(state, "a/saves/Mine.ini", "mine");
    assert_holds(state, "a/saves/Mine-2.ini", "theirs");
    assert_holds(state, "a/saves/Restored game-2.ini", "spare");
    assert_holds(state, "a/variants/autosave.ini", "\nboard");
    assert_string_equal(scratch_read(first.game_path.chars).chars, "going");
    assert_int_equal(count_files(state, "a/saves"), 4);
    restore(state, "a", scratch_read(first.undo_path.chars).chars);
    assert_holds(state, "a/arcade.ini", "old");
}

static void nothing_is_replaced_unless_it_was_backed_up_and_the_games_fit(void **state) {
    static const char TEXT[] = TITLE "file progress/arcade.ini\n|new\nfile variants/a.ini\n|a\nend";
    const Folders folders = find_profile(state, "a");
    Restoration restoration;
    Error error;
    scratch_write(state, "a/arcade.ini", "old");
    const LongText obstacle = scratch_write(state, "a/backups", "in the way");
    assert_false(try_restore(&folders, TEXT, &restoration, &error));
    assert_true(files_remove(obstacle.chars, &error));
    const LongText dangling = scratch_path(state, "a/variants");
    assert_int_equal(symlink("nowhere", dangling.chars), 0);
    assert_false(try_restore(&folders, TEXT, &restoration, &error));
    assert_true(files_remove(dangling.chars, &error));
    assert_int_equal(symlink("nowhere", scratch_path(state, "a/record.ini").chars), 0);
    assert_false(try_restore(&folders, TEXT, &restoration, &error));
    assert_contains(error.message, "record.ini");
    assert_holds(state, "a/arcade.ini", "old");
    assert_false(try_restore(&(Folders){0}, TEXT, &restoration, &error));
    assert_contains(error.message, "no home folder");
}

static void a_failure_at_the_last_file_takes_back_the_others(void **state) {
    static const char TEXT[] = TITLE "file settings/settings.ini\n|new\nfile progress/arcade.ini\n|new\n"
                                     "file progress/arcade.ini\n|newer\nfile progress/record.ini\n|new\n"
                                     "file saves/Same.ini\n|same\nfile saves/New.ini\n|new\nend";
    const Folders folders = find_profile(state, "a");
    Restoration restoration;
    Error error;
    scratch_write(state, "a/arcade.ini", "old");
    scratch_write(state, "a/saves/Same.ini", "same");
    scratch_write(state, "a-config/settings.ini/in the way", "");
    assert_false(try_restore(&folders, TEXT, &restoration, &error));
    assert_contains(error.message, "settings.ini");
    assert_holds(state, "a/arcade.ini", "old");
    assert_holds(state, "a/saves/Same.ini", "same");
    assert_int_equal(count_files(state, "a/saves"), 1);
    assert_false(files_inspect(scratch_path(state, "a/record.ini").chars).exists);
}

static void a_bad_backup_is_refused_with_its_place_and_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"f5 d6\n", "b.txt:1: this is not an Outflank backup"},
        {"Outflank backup, version 0\nend", "b.txt:1: this is not"},
        {"\nOutflank backup, version 2\nend", "b.txt:2: this backup is from a newer"},
        {TITLE "file saves/a.ini\n|a\n", "b.txt: the backup has been cut short"},
        {TITLE "|a\nend", "b.txt:2: \"|a\" has no place"},
        {TITLE "end\n" TITLE "end", "b.txt:2: \"end\" has no place"},
        {TITLE "file saves/a.ini\n|%4\nend", "b.txt:3: a percent sign"},
        {TITLE "file saves/a.ini\n|%4x\nend", "b.txt:3: a percent sign"},
        {TITLE "file saves/a.ini\n|%x4\nend", "b.txt:3: a percent sign"},
        {TITLE "file saves/a.ini%\nend", "b.txt:2: \"saves/a.ini%\" is not a file"},
        {TITLE "file saves/../a.ini\nend", "is not a file of a profile"},
        {TITLE "file saves/%2E%2E%2Fa.ini\nend", "is not a file of a profile"},
        {TITLE "file /saves/a.ini\nend", "is not a file of a profile"},
        {TITLE "file saves/a.sh\nend", "is not a file of a profile"},
        {TITLE "file settings/other.ini\nend", "is not a file of a profile"},
        {TITLE "file progress/settings.ini\nend", "is not a file of a profile"},
        {TITLE "file settings/settings.ini\n|[outflank]\n|format = settings\n|version = 9\nend", "newer"},
        {TITLE "file progress/arcade.ini\n|oops\nend", "b.txt: arcade.ini:1:"},
        {TITLE "file progress/record.ini\n|oops\nend", "b.txt: record.ini:1:"},
        {TITLE "file progress/learning.ini\n|oops\nend", "b.txt: learning.ini:1:"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(app_create_backup(span_of(CASES[i][0]), "b.txt", &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

static void an_odd_name_stays_in_its_folder(void **state) {
    restore(state, "a", TITLE "file saves/..\\..\\c:x.ini\n|a\nend");
    assert_holds(state, "a/saves/c-x.ini", "a");
}

static bool is_accepted(int file_count, size_t length) {
    Buffer text = {0};
    buffer_append_text(&text, TITLE);
    for (int i = 0; i < file_count; i++) {
        buffer_append_text(&text, "file saves/arcade.ini\n");
    }
    buffer_append_text(&text, "end");
    buffer_print(&text, "%*s", length > text.length ? (int)(length - text.length) : 0, "");
    Error error;
    Backup *backup = app_create_backup((Span){text.bytes, text.length}, "b.txt", &error);
    const bool is_read = backup != NULL;
    assert_true(is_read || strstr(error.message, "at most 32 MiB and 10000 files") != NULL);
    backup_destroy(backup);
    buffer_release(&text);
    return is_read;
}

static void the_limits_are_as_stated(void **state) {
    (void)state;
    assert_true(is_accepted(10000, 0));
    assert_false(is_accepted(10001, 0));
    assert_false(is_accepted(0, 32 * 1024 * 1024 + 1));
}

static void a_backup_is_known_and_read_as_an_editor_saves_it(void **state) {
    static const char TEXT[] =
        "\xEF\xBB\xBF\r\nOutflank backup, version 1\r\n\r\nfile saves/a.ini \r\n|x \r\n|y\r\nend\r\n\r\n";
    assert_true(backup_is_recognised(span_of(TEXT)));
    assert_true(backup_is_recognised(span_of(scratch_read(FIXTURE).chars)));
    assert_false(backup_is_recognised(span_of("[outflank]\nformat = save\n")));
    assert_false(backup_is_recognised(span_of("")));
    restore(state, "a", TEXT);
    assert_holds(state, "a/saves/a.ini", "x \ny");
}

static App *restore_into_app(void **state, const char *moves) {
    const Folders folders = find_profile(state, "a");
    Error error;
    App *app = app_create(&folders, 1, (Waker){0});
    const Game game = fixture_game(UNDO_FREE, moves);
    app_start_game(app, &game, 0);
    session_set_paused(app_session(app), false, 0);
    Backup *backup = app_create_backup(span_of(scratch_read(FIXTURE).chars), "b.txt", &error);
    assert_non_null(backup);
    assert_true(app_restore(app, backup, 0, &error));
    backup_destroy(backup);
    assert_true(session_is_paused(app_session(app)));
    return app;
}

static void the_running_program_takes_up_version_one(void **state) {
    App *app = restore_into_app(state, "");
    assert_contains(app_notices(app)->waiting[0].text.chars, "What was here before is in outflank-2");
    assert_string_equal(app_settings(app)->choice.your_name.chars, "Zoë 100%");
    assert_int_equal(arcade_ladder(app_arcade(app))->run.stage, 3);
    assert_int_equal(statistics_sum(arcade_statistics(app_arcade(app)), 0, 2).of[RESULT_WIN], 3);
    assert_int_equal(session_game(app_session(app))->played, 3);
    assert_holds(state, "a/variants/tiny.ini", "[variant]\nwidth = 4\n");
    app_destroy(app);
}

static void a_game_with_moves_stays_in_progress(void **state) {
    App *app = restore_into_app(state, "d3");
    assert_int_equal(session_game(app_session(app))->played, 1);
    assert_contains(scratch_read(scratch_path(state, "a/saves/Restored game.ini").chars).chars, "f5 d6 c3");
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_backup_holds_the_profiles_files_as_ascii_and_nothing_else),
        FOLDER_TEST(a_restore_adds_games_and_can_be_repeated_and_undone),
        FOLDER_TEST(nothing_is_replaced_unless_it_was_backed_up_and_the_games_fit),
        FOLDER_TEST(a_failure_at_the_last_file_takes_back_the_others),
        cmocka_unit_test(a_bad_backup_is_refused_with_its_place_and_cause),
        FOLDER_TEST(an_odd_name_stays_in_its_folder),
        cmocka_unit_test(the_limits_are_as_stated),
        FOLDER_TEST(a_backup_is_known_and_read_as_an_editor_saves_it),
        FOLDER_TEST(the_running_program_takes_up_version_one),
        FOLDER_TEST(a_game_with_moves_stays_in_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
