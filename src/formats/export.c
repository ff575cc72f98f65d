/* The writing half of game_file.h. */
#include "formats/game_file.h"

#include "base/path.h"
#include "formats/ggf.h"
#include "formats/link.h"
#include "formats/pgn.h"
#include "formats/sgf.h"
#include "formats/transcript.h"

#include <assert.h>

static ShortText find_no_obstacle(const Export *job) {
    (void)job;
    return text_short("");
}

static void write_save(const Export *job, Buffer *out) {
    save_file_format(job->saved, out);
}

static const Writer SAVE_WRITER = {
    .name = "a save", .extension = "ini", .find_obstacle = find_no_obstacle, .write = write_save};

static const Writer LINK_WRITER = {.extension = "link"};

static const Writer *const WRITERS[WRITTEN_FORMAT_COUNT] = {
    [FORMAT_SAVE] = &SAVE_WRITER, [FORMAT_TRANSCRIPT] = &TRANSCRIPT_WRITER,
    [FORMAT_OBF] = &OBF_WRITER,   [FORMAT_PGN] = &PGN_WRITER,
    [FORMAT_GGF] = &GGF_WRITER,   [FORMAT_SGF] = &SGF_WRITER,
    [FORMAT_LINK] = &LINK_WRITER};

bool game_file_format_for_path(const char *path, GameFormat *out, Error *error) {
    const char *extensions[COUNT_OF(WRITERS)];
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++) {
        extensions[i] = WRITERS[i]->extension;
    }
    const int format = text_find_word(path_extension(path), extensions, COUNT_OF(extensions));
    if (format < 0) {
        return error_set(error, (Place){path, 0},
                         "the extension chooses the format, and those that can be written are .%s",
                         text_join(extensions, COUNT_OF(extensions), ", .").chars);
    }
    *out = (GameFormat)format;
    return true;
}

/* "GGF (.ggf) or a save (.ini)". OBF is never offered, because it would drop the moves. */
static ShortText list_fitting_formats(const Export *job) {
    ShortText list = text_format("%s (.%s)", SAVE_WRITER.name, SAVE_WRITER.extension);
    const char *separator = " or ";
    for (int format = FORMAT_SGF; format > FORMAT_SAVE; format--) {
        const Writer *writer = WRITERS[format];
        if (format != FORMAT_OBF && writer->find_obstacle(job).chars[0] == '\0') {
            list = text_format("%s (.%s)%s%s", writer->name, writer->extension, separator, list.chars);
            separator = ", ";
        }
    }
    return list;
}

bool game_file_export_for(const SavedGame *saved, GameFormat format, const Variant *given, Buffer *out, Error *error) {
    assert((size_t)format < COUNT_OF(WRITERS));
    if (format == FORMAT_LINK) {
        const bool is_written = link_write(saved, LINK_PAGE_ADDRESS, out, error);
        buffer_append_text(out, is_written ? "\n" : "");
        return is_written;
    }
    const Writer *writer = WRITERS[format];
    const Variant *variant = &saved->game.record.variant;
    const Export job = {.saved = saved, .is_variant_given = given != NULL && variant_plays_like(given, variant)};
    const ShortText obstacle = writer->find_obstacle(&job);
    if (obstacle.chars[0] != '\0') {
        return error_set(error, NOWHERE, "%s cannot hold the variant \"%s\", which has %s; write %s instead",
                         writer->name, variant->name.chars, obstacle.chars, list_fitting_formats(&job).chars);
    }
    writer->write(&job, out);
    return true;
}

bool game_file_export(const SavedGame *saved, GameFormat format, Buffer *out, Error *error) {
    return game_file_export_for(saved, format, NULL, out, error);
}
