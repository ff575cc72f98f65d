#include "profile/saved_games.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

static void add_folder(SavedGames *saved_games, size_t *capacity, bool is_example, const char *skipped_name) {
    FolderList list = {0};
    Error no_folder_yet;
    if (!files_list(is_example ? saved_games->example_folder.chars : saved_games->own_folder.chars, &list,
                    &no_folder_yet)) {
        return;
    }
    for (size_t i = 0; i < list.count; i++) {
        const FolderEntry *file = &list.entries[i];
        if (!file->info.is_folder && text_equals_ignoring_case(path_extension(file->name.chars), "ini") &&
            !text_equals(file->name.chars, skipped_name)) {
            saved_games->entries =
                memory_reserve(saved_games->entries, capacity, saved_games->count + 1, sizeof saved_games->entries[0]);
            saved_games->entries[saved_games->count++] = (SavedGameFile){file->name, file->info.modified, is_example};
        }
    }
    files_release_list(&list);
}

static int compare_newest_first(const void *left, const void *right) {
    const SavedGameFile *a = left;
    const SavedGameFile *b = right;
    return a->modified != b->modified ? (a->modified < b->modified ? 1 : -1)
                                      : strcmp(a->file_name.chars, b->file_name.chars);
}

SavedGames saved_games_load(const App *app) {
    SavedGames saved_games = {.own_folder = app_saves_folder(app),
                              .example_folder = path_join(app_folders(app)->shipped.chars, "saves")};
    size_t capacity = 0;
    add_folder(&saved_games, &capacity, false, path_name(app_autosave_path(app)));
    if (saved_games.count > 0) {
        qsort(saved_games.entries, saved_games.count, sizeof saved_games.entries[0], compare_newest_first);
    }
    add_folder(&saved_games, &capacity, true, "");
    return saved_games;
}

void saved_games_release(SavedGames *saved_games) {
    free(saved_games->entries);
    *saved_games = (SavedGames){0};
}

LongText saved_games_path(const SavedGames *saved_games, size_t index) {
    const SavedGameFile *entry = &saved_games->entries[index];
    return path_join(entry->is_example ? saved_games->example_folder.chars : saved_games->own_folder.chars,
                     entry->file_name.chars);
}

LongText saved_games_export_folder(const App *app) {
    return path_join(app_folders(app)->data.chars, "exports");
}
