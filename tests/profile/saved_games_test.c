#include "profile/saved_games.h"

#include "support/check.h"
#include "support/scratch.h"

static void the_list_holds_each_saved_game_and_nothing_else(void **state) {
    scratch_write(state, "saves/only.INI", "");
    scratch_write(state, "saves/notes.txt", "");
    scratch_write(state, "saves/folder.ini/inner.ini", "");
    const LongText autosave = scratch_write(state, "saves/autosave.ini", "");
    Folders folders = *scratch_folders(state);
    folders.shipped = scratch_path(state, "shipped");
    scratch_write(state, "shipped/saves/a.ini", "");
    scratch_write(state, "shipped/saves/b.ini", "");
    SavedGames saved_games = saved_games_load(&folders, autosave.chars);
    assert_int_equal(saved_games.count, 3);
    assert_string_equal(saved_games.entries[0].file_name.chars, "only.INI");
    assert_true(!saved_games.entries[0].is_example && saved_games.entries[1].is_example);
    saved_games_release(&saved_games);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(the_list_holds_each_saved_game_and_nothing_else)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
