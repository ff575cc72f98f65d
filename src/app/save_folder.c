#include "app/save_folder.h"

#include "base/files.h"
#include "base/ini.h"
#include "base/path.h"

#include <string.h>

LongText save_folder_locate(const SaveFolder *folder, const char *title) {
    static const char RESERVED[] = "autosave";
    const ShortText stem = path_safe_stem(title);
    /* The next autosave would overwrite a game that the player had given that name. */
    const bool is_reserved =
        text_equals_ignoring_case(text_format("%.*s", (int)strlen(RESERVED), stem.chars).chars, RESERVED);
    return path_join(folder->path.chars, text_format("%s%s.ini", is_reserved ? "my " : "", stem.chars).chars);
}

static bool is_same_player(const Player *a, const Player *b) {
    return a->level == b->level && text_equals(a->name.chars, b->name.chars);
}

static bool continues(const Game *game, const Game *earlier) {
    const Record *now = &game->record;
    const Record *then = &earlier->record;
    return game->id == earlier->id &&
           is_same_player(&game->terms.players[SIDE_BLACK], &earlier->terms.players[SIDE_BLACK]) &&
           is_same_player(&game->terms.players[SIDE_WHITE], &earlier->terms.players[SIDE_WHITE]) &&
           variant_plays_like(&now->variant, &then->variant) && position_equals(&now->start, &then->start) &&
           then->count <= now->count && memcmp(now->moves, then->moves, (size_t)then->count * sizeof(Square)) == 0;
}

static bool is_written_as(const SavedGame *saved, const Buffer *bytes) {
    Buffer text = {0};
    save_file_format(saved, &text);
    const bool is_same = buffer_equals(&text, bytes);
    buffer_release(&text);
    return is_same;
}

/* Without an id, nothing shows that a shorter game is the same one; and a file edited by hand is somebody's work. */
static bool is_own(const SavedGame *saved, const SavedGame *found, const Buffer *bytes) {
    Buffer text = {0};
    save_file_format(found, &text);
    const bool is_earlier = saved->game.id != 0 && continues(&saved->game, &found->game) && buffer_equals(&text, bytes);
    const bool is_same = is_written_as(saved, &text);
    buffer_release(&text);
    return is_same || is_earlier;
}

void save_folder_adopt(SaveFolder *folder, const SavedGame *saved) {
    const LongText path = save_folder_locate(folder, saved->title.chars);
    Buffer *bytes = &folder->own;
    SavedGame found;
    Error error;
    buffer_release(bytes);
    if (!files_read(path.chars, INI_MAX_BYTES, bytes, &error) ||
        !save_file_parse(bytes->bytes, bytes->length, path.chars, &found, &error) || !is_own(saved, &found, bytes)) {
        buffer_release(bytes);
    }
}

bool save_folder_is_taken(const SaveFolder *folder, const char *title) {
    const LongText path = save_folder_locate(folder, title);
    Buffer bytes = {0};
    Error error;
    const bool is_unchanged = folder->own.length > 0 && files_read(path.chars, INI_MAX_BYTES, &bytes, &error) &&
                              buffer_equals(&bytes, &folder->own);
    buffer_release(&bytes);
    return !is_unchanged && files_inspect(path.chars).exists;
}

bool save_folder_holds(const SaveFolder *folder, const SavedGame *saved) {
    SavedGame found;
    Error error;
    return save_file_read(save_folder_locate(folder, saved->title.chars).chars, &found, &error) &&
           continues(&found.game, &saved->game);
}

bool save_folder_write(SaveFolder *folder, const SavedGame *saved, Error *error) {
    if (folder->path.chars[0] == '\0') {
        return error_set(error, NOWHERE, "There is no home folder to save in.");
    }
    if (!files_make_folder(folder->path.chars, error) ||
        !save_file_write(save_folder_locate(folder, saved->title.chars).chars, saved, error)) {
        return false;
    }
    buffer_release(&folder->own);
    save_file_format(saved, &folder->own);
    return true;
}
