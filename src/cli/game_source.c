#include "cli/game_source.h"

#include "base/files.h"
#include "base/translate.h"
#include "cli/flags.h"
#include "formats/link.h"

static Status visit_games(Console *console, GameSource source, const GameFile *file, const Variant *given,
                          GameVisitor *visit, void *context) {
    const Place place = {files_display_name(source.path), 0};
    SourceGame game = {.is_save = game_file_format(file) == FORMAT_SAVE, .count = game_file_count(file)};
    const bool is_plain_text = game_file_format(file) == FORMAT_OBF || game_file_format(file) == FORMAT_TRANSCRIPT;
    Error error;
    if ((size_t)source.game > game.count) {
        error_set(
            &error, place,
            PLURAL("there is no game %d; it holds %zu game", "there is no game %d; it holds %zu games", game.count),
            source.game, game.count);
        return console_fail(console, &error);
    }
    const size_t first = source.game > 0 ? (size_t)source.game : 1;
    const size_t last = source.game > 0 ? first : game.count;
    bool has_good_game = false;
    for (game.number = first; game.number <= last && console->write_failure == 0; game.number++) {
        if (game_file_read(file, game.number - 1, &game.saved, &error)) {
            has_good_game = true;
            game.is_position_line = is_plain_text && game.saved.game.played == 0;
            game.is_variant_given = given != NULL && variant_plays_like(given, &game.saved.game.record.variant);
            if (!visit(context, &game)) {
                break;
            }
        } else if (first == last) {
            return console_fail(console, &error);
        } else {
            console_note(console, _("outflank-cli: warning: %s"), error.message);
        }
    }
    if (!has_good_game) {
        error_set(&error, place, "none of its %zu games can be read", game.count);
        return console_fail(console, &error);
    }
    return STATUS_DONE;
}

Status game_source_visit(Console *console, GameSource source, GameVisitor *visit, void *context) {
    Variant variant;
    Error error;
    if (!flags_find_variant(console, source.variant, &variant, &error)) {
        return console_fail(console, &error);
    }
    const Variant *given = source.variant != NULL ? &variant : NULL;
    const bool is_link = link_find(span_of(source.path)).length > 0 && !files_inspect(source.path).exists;
    GameFile *file = is_link ? game_file_create_from_text(source.path, _("the link"), given, &error)
                             : game_file_create_from_path(source.path, given, &error);
    if (file == NULL) {
        return console_fail(console, &error);
    }
    const Status status = visit_games(console, source, file, given, visit, context);
    game_file_destroy(file);
    return status;
}

static bool keep_first(void *context, const SourceGame *game) {
    *(SourceGame *)context = *game;
    return false;
}

Status game_source_read_one(Console *console, GameSource source, SourceGame *out) {
    const Status status = game_source_visit(console, source, keep_first, out);
    if (status == STATUS_DONE && source.game == 0 && out->count > 1) {
        console_note(console, _("outflank-cli: %s: using game %zu of %zu; choose another with --game N"),
                     files_display_name(source.path), out->number, out->count);
    }
    return status;
}

Position game_source_position(const SourceGame *game) {
    return game->is_position_line ? game->saved.game.record.start : game->saved.game.position;
}
