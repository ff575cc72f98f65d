/* The French federation's binary tournament archive: a .wtb file of games, with WTHOR.JOU and WTHOR.TRN for names. */
#include "formats/foreign/foreign.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/path.h"
#include "base/translate.h"

#include <string.h>

/* Offsets and sizes in bytes. Numbers are little-endian. */
enum { HEADER_SIZE = 16, GAME_COUNT_AT = 4, NAME_COUNT_AT = 8, YEAR_AT = 10, BOARD_SIZE_AT = 12, KIND_AT = 13 };
enum { GAME_SIZE = 68, TOURNAMENT_AT = 0, PLAYERS_AT = 2, SCORE_AT = 6, MOVES_AT = 8 };
enum { PLAYER_SIZE = 20, TOURNAMENT_SIZE = 26, NAME_FILE_MAX_BYTES = 4 << 20 };

static size_t read_number(const char *bytes, size_t size) {
    size_t number = 0;
    while (size-- > 0) {
        number = number << 8 | (unsigned char)bytes[size];
    }
    return number;
}

bool wthor_recognise(Span bytes) {
    if (bytes.length < HEADER_SIZE) {
        return false;
    }
    const size_t count = read_number(bytes.chars + GAME_COUNT_AT, 4);
    const bool has_century =
        (bytes.chars[0] == 19 || bytes.chars[0] == 20) && memchr(bytes.chars, '\0', HEADER_SIZE) != NULL;
    const size_t body = bytes.length - HEADER_SIZE;
    return has_century || (count > 0 && body % GAME_SIZE == 0 && body / GAME_SIZE == count);
}

static void load_name_file(const char *folder, const FolderList *list, const char *extension, Buffer *out) {
    static const char *const STEMS[] = {"wthor", "wth"};
    for (size_t stem = 0; stem < COUNT_OF(STEMS); stem++) {
        const ShortText wanted = text_format("%s.%s", STEMS[stem], extension);
        for (size_t i = 0; i < list->count && out->length == 0; i++) {
            const FolderEntry *file = &list->entries[i];
            Error ignored;
            if (file->info.size > 0 && text_equals_ignoring_case(file->name.chars, wanted.chars)) {
                files_read(path_join(folder, file->name.chars).chars, NAME_FILE_MAX_BYTES, out, &ignored);
            }
        }
    }
}

void wthor_load_names(Archive *archive, const char *folder) {
    FolderList list = {0};
    Error ignored;
    files_list(folder, &list, &ignored);
    load_name_file(folder, &list, "jou", &archive->player_names);
    load_name_file(folder, &list, "trn", &archive->tournament_names);
    files_release_list(&list);
}

static bool check_header(Span bytes, size_t count, Place place, Error *error) {
    const size_t board_size = read_number(bytes.chars + BOARD_SIZE_AT, 1);
    if (count == 0 && read_number(bytes.chars + NAME_COUNT_AT, 2) > 0) {
        return error_set(error, place, "this WTHOR file holds only names; open the .wtb file beside it");
    }
    if ((board_size != 0 && board_size != 8) || bytes.chars[KIND_AT] == 1) {
        return error_set(error, place,
                         "this WTHOR file holds something other than 8x8 games, which is all that can be read");
    }
    const size_t present = (bytes.length - HEADER_SIZE) / GAME_SIZE;
    return present == count ||
           error_set(error, place,
                     present < count ? N_("this WTHOR file is cut short: its header counts %zu games, but it holds %zu")
                                     : N_("this WTHOR file is damaged: its header counts %zu games, but it holds %zu"),
                     count, present);
}

static bool index_games(Archive *archive, Error *error) {
    const Span bytes = archive_contents(archive);
    const size_t count = read_number(bytes.chars + GAME_COUNT_AT, 4);
    bool is_sound = check_header(bytes, count, (Place){archive->name.chars, 0}, error);
    for (size_t i = 0; i < count && is_sound; i++) {
        is_sound = archive_add(archive, (Span){bytes.chars + HEADER_SIZE + i * GAME_SIZE, GAME_SIZE}, error);
    }
    return is_sound;
}

/* A move is 10 × row + column, each from 1. */
static bool play_code(int code, Replay *replay, Error *error) {
    const int row = code / 10 - 1;
    const int column = code % 10 - 1;
    if (row < 0 || row >= 8 || column < 0 || column >= 8) {
        return error_set(error, NOWHERE, "move %d has the code %d, which is no square", replay->record.count + 1, code);
    }
    return replay_play(replay, square_at(column, row), error);
}

/* The file's length is trusted over its count, which some archives get wrong. */
static ShortText find_name(const Buffer *names, size_t size, const char *index_bytes) {
    const size_t offset = HEADER_SIZE + read_number(index_bytes, 2) * size;
    if (offset + size > names->length) {
        return (ShortText){{0}};
    }
    const ShortText name = encoding_decode_name(names->bytes + offset, size, "ISO-8859-1");
    return text_equals(name.chars, "???") ? text_short("") : span_text(span_trim(span_of(name.chars)));
}

static ShortText find_event(const Archive *archive, const Entry *entry) {
    return find_name(&archive->tournament_names, TOURNAMENT_SIZE, entry->text.chars + TOURNAMENT_AT);
}

static ShortText find_year(const Archive *archive) {
    const size_t year = read_number(archive->contents.bytes + YEAR_AT, 2);
    return year > 0 ? text_format("%zu", year) : text_short("");
}

static bool replay_entry(const Archive *archive, const Entry *entry, Replay *out, Error *error) {
    const Variant variant = variant_standard(8, 8);
    const Position start = position_start(&variant);
    *out = replay_begin(&variant, &start);
    for (size_t i = MOVES_AT; i < GAME_SIZE; i++) {
        const int code = (unsigned char)entry->text.chars[i];
        if (code != 0 && !play_code(code, out, error)) {
            return entry_locate(entry, entry->text.chars, error);
        }
    }
    const int black = (unsigned char)entry->text.chars[SCORE_AT];
    replay_read_score(black, squares_count(variant.squares) - black, out);
    out->details[DETAIL_EVENT] = find_event(archive, entry);
    out->details[DETAIL_DATE] = find_year(archive);
    return true;
}

static ShortText find_player(const Archive *archive, const Entry *entry, Side side) {
    return find_name(&archive->player_names, PLAYER_SIZE, entry->text.chars + PLAYERS_AT + (ptrdiff_t)2 * side);
}

static ShortText find_title(const Archive *archive, const Entry *entry) {
    const ShortText event = find_event(archive, entry);
    return event.chars[0] != '\0' ? text_format("%s %s", event.chars, find_year(archive).chars) : event;
}

const Reader WTHOR_READER = {.index = index_games, .replay = replay_entry, .player = find_player, .title = find_title};
