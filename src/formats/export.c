/* The writing half of game_file.h. */
#include "formats/game_file.h"

#include "base/path.h"
#include "base/translate.h"
#include "formats/foreign/foreign.h"
#include "formats/link.h"
#include "formats/text/transcript.h"

static const char *const EXTENSIONS[WRITTEN_FORMAT_COUNT] = {
    [FORMAT_SAVE] = "ini", [FORMAT_TRANSCRIPT] = "txt", [FORMAT_OBF] = "obf",  [FORMAT_PGN] = "pgn",
    [FORMAT_GGF] = "ggf",  [FORMAT_SGF] = "sgf",        [FORMAT_LINK] = "link"};

/* Saves and links hold any variant, and need no Writer. */
static const Writer *const WRITERS[WRITTEN_FORMAT_COUNT] = {[FORMAT_TRANSCRIPT] = &TRANSCRIPT_WRITER,
                                                            [FORMAT_OBF] = &OBF_WRITER,
                                                            [FORMAT_PGN] = &PGN_WRITER,
                                                            [FORMAT_GGF] = &GGF_WRITER,
                                                            [FORMAT_SGF] = &SGF_WRITER};

bool game_file_format_for_path(const char *path, GameFormat *out, Error *error) {
    const int format = text_find_word(path_extension(path), EXTENSIONS, COUNT_OF(EXTENSIONS));
    if (format < 0) {
        return error_set(error, (Place){path, 0},
                         "the extension chooses the format, and those that can be written are .%s",
                         text_join(EXTENSIONS, COUNT_OF(EXTENSIONS), ", .").chars);
    }
    *out = (GameFormat)format;
    return true;
}

/* ".ini, .ggf, .link". OBF is never offered, because it would drop the moves. */
static ShortText list_fitting_formats(const Export *job) {
    const char *fitting[WRITTEN_FORMAT_COUNT];
    size_t count = 0;
    for (int format = 0; format < WRITTEN_FORMAT_COUNT; format++) {
        if (format != FORMAT_OBF && (WRITERS[format] == NULL || WRITERS[format]->find_obstacle(job).chars[0] == '\0')) {
            fitting[count++] = EXTENSIONS[format];
        }
    }
    return text_format(".%s", text_join(fitting, count, ", .").chars);
}

bool game_file_export_for(const SavedGame *saved, GameFormat format, const Variant *given, Buffer *out, Error *error) {
    if (format == FORMAT_SAVE) {
        save_file_format(saved, out);
        return true;
    }
    if (format == FORMAT_LINK) {
        const bool is_written = link_write(saved, LINK_PAGE_ADDRESS, out, error);
        buffer_append_text(out, is_written ? "\n" : "");
        return is_written;
    }
    const Writer *writer = WRITERS[format];
    const Variant *variant = &saved->game.record.variant;
    const Export job = {&saved->game, saved->title.chars, given != NULL && variant_plays_like(given, variant)};
    const ShortText obstacle = writer->find_obstacle(&job);
    if (obstacle.chars[0] != '\0') {
        /* Translators: a format, a variant's name, a sentence on one of its rules, and a list of extensions. */
        return error_set(error, NOWHERE, "%s cannot hold the variant \"%s\". %s These formats can: %s", _(writer->name),
                         variant->name.chars, obstacle.chars, list_fitting_formats(&job).chars);
    }
    writer->write(&job, out);
    return true;
}

bool game_file_export(const SavedGame *saved, GameFormat format, Buffer *out, Error *error) {
    return game_file_export_for(saved, format, NULL, out, error);
}
