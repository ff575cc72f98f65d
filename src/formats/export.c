/* The writing half of game_file.h. */
#include "formats/game_file.h"

#include "base/path.h"
#include "base/translate.h"
#include "formats/foreign/foreign.h"
#include "formats/link.h"
#include "formats/text/transcript.h"
#include "game/variations.h"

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

/* A sentence on what the format cannot say of this game's variant; empty if there is nothing. */
static ShortText find_obstacle(const Writer *writer, const Export *job) {
    const Record *record = &job->game->record;
    return writer->find_obstacle != NULL ? writer->find_obstacle(job)
                                         : writer_find_obstacle(&record->variant, &record->start, writer->reach);
}

/* ".ini, .ggf, .link". OBF is never offered, because it would drop the moves. */
static ShortText list_fitting_formats(const Export *job) {
    const char *fitting[WRITTEN_FORMAT_COUNT];
    size_t count = 0;
    for (int format = 0; format < WRITTEN_FORMAT_COUNT; format++) {
        if (format != FORMAT_OBF && (WRITERS[format] == NULL || find_obstacle(WRITERS[format], job).chars[0] == '\0')) {
            fitting[count++] = EXTENSIONS[format];
        }
    }
    return text_format(".%s", text_join(fitting, count, ", .").chars);
}

bool game_file_export(const SavedGame *saved, GameFormat format, const Variant *given, Buffer *out, Error *error) {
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
    const ShortText obstacle = find_obstacle(writer, &job);
    if (obstacle.chars[0] != '\0') {
        /* Translators: a format, a variant's name, a sentence on one of its rules, and a list of extensions. */
        return error_set(error, NOWHERE, "%s cannot hold the variant \"%s\". %s These formats can: %s", _(writer->name),
                         variant->name.chars, obstacle.chars, list_fitting_formats(&job).chars);
    }
    writer->write(&job, out);
    return true;
}

static bool has(const ShortText *text) {
    return text->chars[0] != '\0';
}

/* PGN's one name for a game is its event. A title that only repeats the event, as an archive's does, is no loss. */
static bool loses_title(const SavedGame *saved, GameFormat format) {
    const ShortText *event = &saved->game.details[DETAIL_EVENT];
    const ShortText dated = text_format("%s %s", event->chars, saved->game.details[DETAIL_DATE].chars);
    const bool is_own = has(&saved->title) && !text_equals(saved->title.chars, event->chars) &&
                        !text_equals(saved->title.chars, dated.chars);
    return is_own && format != FORMAT_SAVE && format != FORMAT_SGF && format != FORMAT_LINK &&
           (format != FORMAT_PGN || has(event));
}

LongText game_file_describe_losses(const SavedGame *saved, GameFormat format) {
    const Game *game = &saved->game;
    const GameTerms *terms = &game->terms;
    const bool is_foreign = format != FORMAT_SAVE;
    const bool is_bare = format == FORMAT_TRANSCRIPT || format == FORMAT_OBF;
    const bool lacks_events = is_bare || format == FORMAT_GGF;
    const bool keeps_variations = variations_exist(game) && (format == FORMAT_SAVE || format == FORMAT_SGF);
    const ShortText tags = text_format(_("These tags are left out: %s."), game->skipped_tags.chars);
    const struct {
        bool is_lost;
        const char *sentence;
    } losses[] = {
        {format == FORMAT_OBF && game->played > 0, _("The moves are left out: only the last position is written.")},
        {(game->skipped & SKIPPED_EARLIER_MOVES) != 0,
         _("The moves that led to the drawn board are left out, as their start is not known.")},
        {is_bare && game->forfeit != ENDING_NONE, _("The result is left out, so the game will open as unfinished.")},
        {format == FORMAT_PGN && game->stated_lead % 2 != 0, _("The winner's lead is left out, as no score gives it.")},
        {(game->skipped & SKIPPED_RESULT) != 0,
         _("The stated result is left out, as the finished board overrules it.")},
        {(game->skipped & SKIPPED_VARIATIONS) != 0 || (variations_exist(game) && !keeps_variations),
         keeps_variations ? _("Some variations are left out, as they are illegal or too many.")
                          : _("The variations are left out.")},
        {(game->skipped & SKIPPED_COMMENTS) != 0, _("The comments are left out.")},
        {(game->skipped & SKIPPED_EVALUATIONS) != 0, _("The evaluations of moves are left out.")},
        {(game->skipped & SKIPPED_TIMES) != 0, _("The recorded times are left out.")},
        {is_bare && (has(&terms->players[SIDE_BLACK].name) || has(&terms->players[SIDE_WHITE].name)),
         _("The players' names are left out.")},
        {loses_title(saved, format), _("The title is left out.")},
        {is_bare && has(&game->details[DETAIL_DATE]), _("The date is left out.")},
        {lacks_events && has(&game->details[DETAIL_EVENT]), _("The event is left out.")},
        {is_bare && has(&game->details[DETAIL_PLACE]), _("The place is left out.")},
        {lacks_events && has(&game->details[DETAIL_ROUND]), _("The round is left out.")},
        {format == FORMAT_LINK && link_drops_text(saved),
         _("Names or titles that are too long for a link are left out.")},
        {is_foreign && game_is_timed(game), _("The clocks are left out.")},
        {is_foreign && game->played < game->record.count, _("The moves that were taken back are left out.")},
        {is_foreign && !game_is_shared(game), _("The computer's level is left out.")},
        {is_foreign && terms->series.length > 0, _("The score of the series is left out.")},
        {is_foreign && terms->mode.kind == MODE_ARCADE, _("The arcade stage is left out.")},
        {has(&game->skipped_tags), tags.chars},
    };
    LongText text = {{0}};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        if (losses[i].is_lost) {
            text = text_format_long("%s%s\n", text.chars, losses[i].sentence);
        }
    }
    return text;
}
