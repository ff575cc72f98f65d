#include "profile/finished_games.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A file is named by the time and the game's mark, so that its place in the list survives a backup. */
enum { TIME_DIGITS = 11, MARK_DIGITS = 16 };

LongText finished_games_folder(const Folders *folders) {
    return path_join(folders->data.chars, "finished");
}

static ShortText mark_game(const Game *game) {
    uint64_t mark = random_derive((uint64_t)game->id, (uint64_t)game->terms.seed);
    mark = random_derive(mark, (uint64_t)game->forfeit * SIDE_COUNT + game_outcome(game).winner);
    for (int i = 0; i < game->played; i++) {
        mark = random_derive(mark, (uint64_t)game->record.moves[i]);
    }
    return text_format("-%0*" PRIx64 ".ini", MARK_DIGITS, mark);
}

static bool read_time(const char *name, int64_t *out) {
    return strlen(name) == TIME_DIGITS + MARK_DIGITS + strlen("-.ini") && name[TIME_DIGITS] == '-' &&
           text_equals(path_extension(name), "ini") &&
           text_parse_int(text_format("%.*s", TIME_DIGITS, name).chars, 0, INT64_MAX, out);
}

FinishedGames finished_games_list(const char *folder) {
    FolderList list = {0};
    Error no_folder_yet;
    files_list(folder, &list, &no_folder_yet);
    FinishedGames games = {.entries = memory_allocate(list.count + 1, sizeof(FinishedGame))};
    for (size_t i = list.count; i > 0; i--) {
        FinishedGame *game = &games.entries[games.count];
        game->file_name = list.entries[i - 1].name;
        games.count += read_time(game->file_name.chars, &game->ended);
    }
    files_release_list(&list);
    return games;
}

static bool holds(const FinishedGames *games, const char *mark) {
    for (size_t i = 0; i < games->count; i++) {
        if (text_equals(games->entries[i].file_name.chars + TIME_DIGITS, mark)) {
            return true;
        }
    }
    return false;
}

static bool add_latest(const char *folder, const FinishedGames *games, const Game *game, Error *error) {
    /* It is the latest even if the clock has been put back. */
    const int64_t ended = int64_max(clock_unix_seconds(), games->count > 0 ? games->entries[0].ended + 1 : 0);
    const ShortText name = text_format("%0*" PRId64 "%s", TIME_DIGITS, ended, mark_game(game).chars);
    bool is_added = files_make_folder(folder, error) &&
                    save_file_write(path_join(folder, name.chars).chars, &(SavedGame){.game = *game}, error);
    for (size_t i = FINISHED_GAMES_KEPT - 1; i < games->count && is_added; i++) {
        is_added = files_remove(path_join(folder, games->entries[i].file_name.chars).chars, error);
    }
    return is_added;
}

bool finished_games_add(const char *folder, const Game *game, Error *error) {
    const FinishedGames games = finished_games_list(folder);
    const bool is_there = holds(&games, mark_game(game).chars) || add_latest(folder, &games, game, error);
    free(games.entries);
    return is_there;
}
