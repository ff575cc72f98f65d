#include "formats/game_file.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/ini.h"
#include "base/memory.h"
#include "base/path.h"
#include "formats/foreign/foreign.h"
#include "formats/link.h"
#include "formats/notation/move_text.h"
#include "formats/notation/position_line.h"
#include "formats/text/transcript.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { GAME_FILE_MAX_BYTES = 256 << 20, GAME_FILE_MAX_LINE_BYTES = 8 << 20 };

struct GameFile {
    GameFormat format;
    Archive archive;
    SavedGame save; /* a save holds one game, and more than a Reader can give, so it is read at once */
};

static const char *const VARIANT_SECTIONS[] = {"variant", "board", "rules", "squares"};
static const char *const SAVE_SECTIONS[] = {"game", "moves"};

/* Whether the first line of `text` opens one of these INI sections. */
static bool opens_section(Span text, const char *const *sections, size_t count) {
    const Span line = span_trim(span_first_line(text));
    /* "[game](" starts a link in Markdown. */
    if (!span_starts_with(line, "[") || span_starts_with(span_after(line, span_find_any(line, "]")), "](")) {
        return false;
    }
    const Span section = span_trim(span_after((Span){line.chars, span_find_any(line, "]")}, 1));
    return text_find_word(span_excerpt(section).chars, sections, count) >= 0;
}

static bool recognise_ini(Span text) {
    return opens_section(text, VARIANT_SECTIONS, COUNT_OF(VARIANT_SECTIONS)) ||
           opens_section(text, SAVE_SECTIONS, COUNT_OF(SAVE_SECTIONS)) ||
           opens_section(text, (const char *const[]){"outflank"}, 1);
}

static bool is_variant(Span text) {
    bool has_variant = false;
    for (; text.length > 0; span_take_line(&text)) {
        if (opens_section(text, SAVE_SECTIONS, COUNT_OF(SAVE_SECTIONS))) {
            return false;
        }
        has_variant |= opens_section(text, VARIANT_SECTIONS, COUNT_OF(VARIANT_SECTIONS));
    }
    return has_variant;
}

static bool recognise_position(Span text) {
    /* One that follows other text may be a value in some other format. */
    const Span position = position_line_find(text);
    return position.length > 0 && span_trim((Span){text.chars, (size_t)(position.chars - text.chars)}).length == 0;
}

static const struct {
    bool (*recognise)(Span text); /* whether the line that `text` starts with shows this format */
    const Reader *reader;
} FORMATS[FORMAT_COUNT] = {
    [FORMAT_SAVE] = {recognise_ini, NULL},
    [FORMAT_TRANSCRIPT] = {transcript_recognise, &TRANSCRIPT_READER},
    [FORMAT_OBF] = {recognise_position, &TRANSCRIPT_READER},
    [FORMAT_PGN] = {pgn_recognise, &PGN_READER},
    [FORMAT_GGF] = {ggf_recognise, &GGF_READER},
    [FORMAT_SGF] = {sgf_recognise, &SGF_READER},
    [FORMAT_CSV] = {csv_recognise, &CSV_READER},
    [FORMAT_WTHOR] = {NULL, &WTHOR_READER},
};

/* The first line that shows a format decides, so titles and comments may come before it. */
static GameFormat recognise_text(Span text) {
    for (; text.length > 0; span_take_line(&text)) {
        for (GameFormat format = 0; format < FORMAT_COUNT; format++) {
            if (FORMATS[format].recognise != NULL && FORMATS[format].recognise(text)) {
                return format;
            }
        }
    }
    return FORMAT_TRANSCRIPT;
}

/* Moves outside a link are games too, unless a link has more keys, which the reader of free text would pass over. */
static bool holds_links(Span text) {
    if (link_find(text).length == 0) {
        return false;
    }
    bool has_loose_moves = false;
    while (text.length > 0) {
        const Span line = span_take_line(&text);
        const Span link = link_find(line);
        if (span_find_any(link, "&") < link.length) {
            return true;
        }
        Span after = link.length > 0 ? span_after(line, (size_t)(link.chars - line.chars) + link.length) : line;
        has_loose_moves |= move_text_take(&after) >= 0;
    }
    return !has_loose_moves;
}

static bool index_links(Archive *archive, Error *error) {
    Span rest = archive_contents(archive);
    Span previous = span_of("");
    for (Span link; (link = link_find(rest)).length > 0; previous = link) {
        /* Markdown gives a link twice: as its text, and as its target. */
        const bool is_repeat = link.length == previous.length && memcmp(link.chars, previous.chars, link.length) == 0;
        if (!is_repeat && !archive_add(archive, link, error)) {
            return false;
        }
        rest = span_after(rest, (size_t)(link.chars - rest.chars) + link.length);
    }
    return true;
}

/* GGF and SGF have no need of lines, so a whole archive of theirs may be on one. */
static bool check_line_lengths(Span text, Place place, Error *error) {
    for (place.line = 1; text.length > GAME_FILE_MAX_LINE_BYTES; place.line++) {
        const Span line = span_take_line(&text);
        if (line.length > GAME_FILE_MAX_LINE_BYTES && !sgf_recognise((Span){line.chars, LONG_TEXT_SIZE})) {
            return error_set(error, place, "the line is longer than the limit of %d MiB",
                             GAME_FILE_MAX_LINE_BYTES >> 20);
        }
    }
    return true;
}

static ShortText find_encoding(Span bytes) {
    const ShortText declared = sgf_find_encoding(bytes);
    return declared.chars[0] != '\0' && recognise_text(bytes) == FORMAT_SGF ? declared
                                                                            : text_short(ENCODING_UNDECLARED);
}

static bool recognise(Archive *archive, GameFormat *out, Error *error) {
    const Place place = {archive->name.chars, 0};
    archive->is_binary = wthor_recognise(archive_contents(archive));
    if (archive->is_binary) {
        *out = FORMAT_WTHOR;
        return true;
    }
    if (!encoding_decode_file(&archive->contents, find_encoding(archive_contents(archive)).chars, place.file, error) ||
        !check_line_lengths(archive_contents(archive), place, error)) {
        return false;
    }
    *out = recognise_text(archive_contents(archive));
    if (*out == FORMAT_TRANSCRIPT && holds_links(archive_contents(archive))) {
        *out = FORMAT_LINK;
    }
    return span_trim(archive_contents(archive)).length > 0 ||
           error_set(error, place, "there is no game here: it is empty");
}

static bool index_contents(GameFile *file, Error *error) {
    Archive *archive = &file->archive;
    const Place place = {archive->name.chars, 0};
    if (!recognise(archive, &file->format, error)) {
        return false;
    }
    if (file->format == FORMAT_SAVE && is_variant(archive_contents(archive))) {
        return error_set(error, place, "this is a variant file, which holds rules but no game");
    }
    if (file->format == FORMAT_SAVE) {
        return save_file_parse(archive->contents.bytes, archive->contents.length, place.file, &file->save, error);
    }
    if (file->format == FORMAT_LINK) {
        return index_links(archive, error);
    }
    if (!FORMATS[file->format].reader->index(archive, error)) {
        return false;
    }
    if (archive->count == 0 && file->format == FORMAT_TRANSCRIPT) {
        return error_set(
            error, place,
            "there is no game or position here; Outflank reads its own saves, moves such as f5d6c3, links, "
            "drawn boards, board strings, OBF, PGN, GGF, SGF, eOthello CSV and WTHOR");
    }
    return archive->count > 0 || error_set(error, place, "the file holds no games");
}

/* Takes over `contents`. */
static GameFile *create(Buffer contents, const char *name, const Variant *variant, Error *error) {
    GameFile *file = memory_allocate(1, sizeof *file);
    file->archive = (Archive){.name = text_long(name),
                              .contents = contents,
                              .variant = variant != NULL ? *variant : variant_standard(8, 8),
                              .is_variant_given = variant != NULL};
    if (!index_contents(file, error)) {
        game_file_destroy(file);
        return NULL;
    }
    return file;
}

GameFile *game_file_create_from_path(const char *path, const Variant *variant, Error *error) {
    Buffer contents = {0};
    if (!files_read(path, GAME_FILE_MAX_BYTES, &contents, error)) {
        buffer_release(&contents);
        return NULL;
    }
    GameFile *file = create(contents, files_display_name(path), variant, error);
    if (file != NULL && file->format == FORMAT_WTHOR && !text_equals(path, "-")) {
        wthor_load_names(&file->archive, path_folder(path).chars);
    }
    return file;
}

GameFile *game_file_create_from_bytes(const char *bytes, size_t length, const char *name, const Variant *variant,
                                      Error *error) {
    if (length > GAME_FILE_MAX_BYTES) {
        error_set(error, (Place){name, 0}, "this is larger than the limit of %d MiB", GAME_FILE_MAX_BYTES >> 20);
        return NULL;
    }
    Buffer contents = {0};
    buffer_append(&contents, bytes, length);
    return create(contents, name, variant, error);
}

GameFile *game_file_create_from_text(const char *text, const char *name, const Variant *variant, Error *error) {
    /* The mark overrules whatever encoding the text declared while it was in a file. */
    Buffer marked = {0};
    buffer_append_text(&marked, UTF8_MARK);
    buffer_append_text(&marked, text);
    GameFile *file = game_file_create_from_bytes(marked.bytes, marked.length, name, variant, error);
    buffer_release(&marked);
    return file;
}

void game_file_destroy(GameFile *file) {
    if (file != NULL) {
        buffer_release(&file->archive.contents);
        buffer_release(&file->archive.player_names);
        buffer_release(&file->archive.tournament_names);
        free(file->archive.entries);
        free(file);
    }
}

bool game_file_is_variant(const char *path) {
    Buffer text = {0};
    Error ignored;
    const bool is_text = !text_equals(path, "-") && files_inspect(path).size > 0 &&
                         files_read(path, INI_MAX_BYTES, &text, &ignored) &&
                         encoding_decode_file(&text, ENCODING_UNDECLARED, path, &ignored);
    const Span contents = {text.bytes, text.length};
    const bool is_meant = is_text && recognise_text(contents) == FORMAT_SAVE && is_variant(contents);
    buffer_release(&text);
    return is_meant;
}

GameFormat game_file_format(const GameFile *file) {
    return file->format;
}

size_t game_file_count(const GameFile *file) {
    return file->format == FORMAT_SAVE ? 1 : file->archive.count;
}

ShortText game_file_player(const GameFile *file, size_t index, Side side) {
    assert(index < game_file_count(file));
    const Reader *reader = FORMATS[file->format].reader;
    if (reader != NULL) {
        return reader->player != NULL ? reader->player(&file->archive, &file->archive.entries[index], side)
                                      : text_short("");
    }
    SavedGame saved;
    Error ignored;
    return game_file_read(file, index, &saved, &ignored) ? saved.game.terms.players[side].name : text_short("");
}

static bool read_entry(const GameFile *file, size_t index, SavedGame *out, Error *error) {
    const Entry *entry = &file->archive.entries[index];
    if (FORMATS[file->format].reader == NULL) { /* a link, since a save has no entries */
        return link_read(entry->text, entry->place, out, error);
    }
    const Reader *reader = FORMATS[file->format].reader;
    Replay replay;
    if (!reader->replay(&file->archive, entry, &replay, error)) {
        return false;
    }
    GameTerms terms = {.undo = UNDO_FREE};
    for (Side side = 0; side < SIDE_COUNT && reader->player != NULL; side++) {
        terms.players[side].name = reader->player(&file->archive, entry, side);
    }
    *out = (SavedGame){.game = replay_finish(&replay, &terms)};
    if (reader->title != NULL) {
        out->title = reader->title(&file->archive, entry);
    }
    return true;
}

bool game_file_read(const GameFile *file, size_t index, SavedGame *out, Error *error) {
    assert(index < game_file_count(file));
    if (file->format == FORMAT_SAVE) {
        *out = file->save;
        return true;
    }
    /* Translators: an error, and which of the file's games it is in. */
    return read_entry(file, index, out, error) ||
           (file->archive.count > 1 && error_set(error, NOWHERE, "%s (game %zu)", error->message, index + 1));
}
