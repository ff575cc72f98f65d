#include "formats/text/transcript.h"

#include "base/translate.h"
#include "formats/notation/move_text.h"
#include "formats/notation/position_line.h"
#include "formats/text/passage.h"
#include "formats/text/tidy.h"

bool transcript_recognise(Span text) {
    Span line = span_first_line(text);
    int count = 0;
    for (Square square; count < 2 && (square = move_text_take(&line)) != SQUARE_NONE;) {
        count += square != SQUARE_PASS;
    }
    return count == 2;
}

static bool index_games(Archive *archive, Error *error) {
    tidy_text(&archive->contents);
    if (!passage_find_all(archive, error)) {
        return false;
    }
    if (archive->count > 0) {
        return true;
    }
    tidy_uncomment(&archive->contents);
    return passage_find_all(archive, error);
}

static bool replay_entry(const Archive *archive, const Entry *entry, Replay *out, Error *error) {
    const char *fault = entry->text.chars;
    return passage_replay(archive, entry->text, out, &fault, error) || entry_locate(entry, fault, error);
}

const Reader TRANSCRIPT_READER = {.index = index_games, .replay = replay_entry};

/* With no variant given, a position line shows the holes, and its length is taken for a square board's. */
static bool holds_board(const Variant *variant) {
    return variant->width == variant->height;
}

static ShortText find_line_obstacle(const Export *job, const Position *position) {
    const Variant *variant = &job->game->record.variant;
    return job->is_variant_given ? writer_find_unshown(variant, position)
                                 : writer_find_obstacle(variant, position, (Reach){.holds_board = holds_board});
}

/* Moves alone are played from the start of the given variant, or of Othello. No moves would be an empty file. */
static bool needs_position_line(const Export *job) {
    const Game *game = job->game;
    const Variant othello = variant_standard(8, 8);
    const Position usual = position_start(&game->record.variant);
    return game->played == 0 || !position_equals(&game->record.start, &usual) ||
           !(job->is_variant_given || variant_plays_like(&game->record.variant, &othello));
}

static ShortText find_transcript_obstacle(const Export *job) {
    return needs_position_line(job) ? find_line_obstacle(job, &job->game->record.start) : text_short("");
}

static void write_transcript(const Export *job, Buffer *out) {
    const Game *game = job->game;
    if (needs_position_line(job)) {
        buffer_print(out, "%s%s", position_line_format(&game->record.start, &game->record.variant).chars,
                     game->played > 0 ? " " : "");
    }
    for (int i = 0; i < game->played; i++) {
        buffer_append_text(out, square_name(game->record.moves[i]).chars);
    }
    buffer_append_text(out, "\n");
}

const Writer TRANSCRIPT_WRITER = {
    .name = N_("A transcript"), .find_obstacle = find_transcript_obstacle, .write = write_transcript};

/* A position that was read with a pass due is written as it was read. */
static const Position *find_last_position(const Game *game) {
    return game->played > 0 ? &game->position : &game->record.start;
}

static ShortText find_obf_obstacle(const Export *job) {
    return find_line_obstacle(job, find_last_position(job->game));
}

static void write_obf(const Export *job, Buffer *out) {
    const Game *game = job->game;
    buffer_print(out, "%s;\n", position_line_format(find_last_position(game), &game->record.variant).chars);
}

const Writer OBF_WRITER = {.name = "OBF", .find_obstacle = find_obf_obstacle, .write = write_obf};
