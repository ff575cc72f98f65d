#include "fuzz/fuzz.h"

#include "game/variations.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GAMES_READ = 8 };

void fuzz_require(bool is_true, const char *claim) {
    if (!is_true) {
        fprintf(stderr, "not true: %s\n", claim);
        abort();
    }
}

void fuzz_check_error(const Error *error) {
    fuzz_require(strncmp(error->message, FUZZ_FILE ":", strlen(FUZZ_FILE ":")) == 0, "a message names its file");
}

static void check_export(const SavedGame *saved, GameFormat format, const Variant *given) {
    const Game *game = &saved->game;
    Buffer text = {0};
    Error error;
    if (!game_file_export(saved, format, given, &text, &error)) {
        fuzz_require(text.length == 0 && format != FORMAT_SAVE,
                     "a refusal writes nothing, and a save is never refused");
        return;
    }
    const bool is_plain_text = format == FORMAT_TRANSCRIPT || format == FORMAT_OBF;
    GameFile *file =
        game_file_create_from_bytes(text.bytes, text.length, FUZZ_FILE, is_plain_text ? given : NULL, &error);
    SavedGame read;
    fuzz_require(file != NULL && game_file_count(file) == 1 && game_file_read(file, 0, &read, &error),
                 "an export opens as one game");
    fuzz_require(position_equals(&read.game.position, &game->position), "an export keeps the position");
    const Variant *before = &game->record.variant;
    const Variant *after = &read.game.record.variant;
    fuzz_require(squares_equal(before->squares, after->squares) && before->goal == after->goal &&
                     before->empties == after->empties && before->supply == after->supply,
                 "an export keeps the rules");
    for (Side side = 0; side < SIDE_COUNT && !is_plain_text; side++) {
        fuzz_require(text_equals(read.game.terms.players[side].name.chars, game->terms.players[side].name.chars),
                     "an export keeps the names");
    }
    const Outcome written = game_outcome(game);
    const Outcome reopened = game_outcome(&read.game);
    fuzz_require(is_plain_text || (written.ending == reopened.ending && written.winner == reopened.winner),
                 "an export keeps the result");
    fuzz_require(is_plain_text || text_equals(read.game.details[DETAIL_DATE].chars, game->details[DETAIL_DATE].chars),
                 "an export keeps the date");
    const MoveTree tree = variations_join(game);
    const MoveTree reread = variations_join(&read.game);
    fuzz_require((format != FORMAT_SAVE && format != FORMAT_SGF) || move_tree_equals(&tree, &reread),
                 "a save and SGF keep the variations");
    game_file_destroy(file);
    buffer_release(&text);
}

static void check_game(const SavedGame *saved, GameFormat format) {
    const Record *record = &saved->game.record;
    Position position = position_settle(&record->start, &record->variant);
    for (int i = 0; i < saved->game.played; i++) {
        fuzz_require(position_check_move(&position, &record->variant, record->moves[i]) == MOVE_LEGAL,
                     "every move is legal");
        position = position_advance(&position, &record->variant, record->moves[i]);
    }
    fuzz_require(position_equals(&position, &saved->game.position), "the moves lead to the position");
    check_export(saved, format, NULL);
    check_export(saved, format, &record->variant);
}

void fuzz_game_file(const uint8_t *data, size_t size, GameFormat format, const Variant *variant) {
    Error error;
    GameFile *file = game_file_create_from_bytes((const char *)data, size, FUZZ_FILE, variant, &error);
    if (file == NULL) {
        fuzz_check_error(&error);
        return;
    }
    for (size_t i = 0; game_file_format(file) == format && i < game_file_count(file) && i < MOST_GAMES_READ; i++) {
        SavedGame saved;
        if (game_file_read(file, i, &saved, &error)) {
            /* One export for each game keeps a run quick, and the input's length varies which. */
            check_game(&saved, (GameFormat)((size + i) % WRITTEN_FORMAT_COUNT));
        } else {
            fuzz_check_error(&error);
        }
    }
    game_file_destroy(file);
}
