#include "formats/text/passage.h"

#include "formats/notation/phrases.h"
#include "formats/notation/position_line.h"
#include "formats/text/diagram.h"
#include "formats/text/readings.h"

#include <string.h>

/* Edax writes a game's moves after the semicolon, where OBF has scored moves and people have comments. */
static void read_after_position(Span rest, MoveLine *out) {
    rest = span_trim(rest);
    const Span after = span_trim(span_after(rest, 1));
    Square square;
    if (!span_starts_with(rest, ";") || after.length == 0 || square_scan(after.chars, &square) == 0) {
        move_line_read(rest, out);
        return;
    }
    move_line_read(after, out);
    const size_t score = span_find_any(after, ":+-");
    const bool is_list =
        score == after.length && !out->has_words && (out->weight >= 2 || after.chars == rest.chars + 1);
    const bool is_run = out->is_glued && !span_starts_with(span_after(after, span_find_any(after, " ;:")), ":");
    if (!is_list && !is_run) {
        move_line_read(span_of(""), out);
        out->skipped = score < after.length ? SKIPPED_EVALUATIONS : SKIPPED_COMMENTS;
    }
}

void passage_take_part(Span *text, Part *out) {
    const char *start = text->chars;
    out->position = position_line_find(*text);
    /* Each row of the largest board is as long as a whole position on the smallest. */
    const bool is_position = out->position.length > 0 && position_line_has_side(out->position);
    if (!is_position && picture_read(*text, &out->picture)) {
        out->kind = PART_PICTURE;
        *text = span_after(*text, out->picture.text.length);
    } else if (out->position.length > 0) {
        out->kind = PART_POSITION;
        *text = span_after(*text, (size_t)(out->position.chars - start) + out->position.length);
    } else {
        out->kind = PART_TEXT;
    }
    const Span line = span_take_line(text);
    out->text = (Span){start, (size_t)(line.chars + line.length - start)};
    if (out->kind == PART_POSITION) {
        read_after_position(line, &out->line);
    } else {
        move_line_read(line, &out->line);
    }
}

typedef struct Passage {
    Span position; /* empty if it has none */
    bool has_picture;
    bool has_turn;
    Side turn;
    bool is_told; /* each move has a line of words to itself */
    bool is_link;
    Outcome result;
    int skipped;
    WrittenMoves moves; /* large, so that it and what follows are not cleared */
    Picture picture;
} Passage;

static void note_result(Passage *passage, Span text) {
    const Outcome result = phrases_find_result(text);
    if (result.ending != ENDING_NONE && (result.ending != ENDING_STATED_WIN || passage->result.ending == ENDING_NONE)) {
        passage->result = result;
    }
}

static void add_moves(Passage *passage, const Part *part, const Variant *variant) {
    const MoveLine *line = &part->line;
    const bool is_first = passage->moves.count == 0 && passage->position.length == 0;
    const int start = is_first ? move_line_find_start(line, variant) : 0;
    if (passage->moves.count > 0) {
        passage->result.ending = ENDING_NONE;
    }
    for (int i = start; i < line->moves.count; i++) {
        written_moves_add(&passage->moves, &line->moves.items[i]);
    }
    passage->is_told |= is_first && line->is_embedded && line->weight == 1;
    const Span last = line->moves.items[line->moves.count - 1].text;
    note_result(passage, span_after(part->text, (size_t)(last.chars + last.length - part->text.chars)));
}

static bool repeats_the_moves(const Passage *passage, const MoveLine *line) {
    return passage->moves.count > 0 && line->weight >= 2 && line->moves.count <= passage->moves.count &&
           passage->moves.items[0].square == line->moves.items[0].square &&
           passage->moves.items[1].square == line->moves.items[1].square && (line->is_link || passage->is_link);
}

static void add_part(Passage *passage, const Part *part, const Variant *variant) {
    const MoveLine *line = &part->line;
    const bool is_begun = passage->has_picture || passage->position.length > 0 || passage->moves.count > 0;
    Side turn;
    passage->skipped |= line->skipped;
    if (part->kind == PART_POSITION) {
        passage->position = part->position;
    }
    if (part->kind == PART_PICTURE) {
        if (!is_begun) {
            passage->has_picture = true;
            passage->picture = part->picture;
            passage->has_turn |= diagram_find_turn(&part->picture, &passage->turn);
        }
        return;
    }
    if (repeats_the_moves(passage, line)) {
        return;
    }
    if (move_line_is_substantial(line) || (line->weight > 0 && passage->is_told) ||
        (!is_begun && move_line_opens_game(line, variant) && !phrases_find_turn(part->text, &turn))) {
        passage->is_link |= line->is_link;
        add_moves(passage, part, variant);
    } else if (part->kind == PART_TEXT) {
        if (!passage->has_turn && passage->moves.count == 0 && phrases_find_turn(part->text, &passage->turn)) {
            passage->has_turn = true;
        }
        passage->skipped |= line->weight > 0 && !phrases_find_turn(part->text, &turn) ? SKIPPED_COMMENTS : 0;
        note_result(passage, part->text);
    }
}

static bool replay_from_position(const Archive *archive, const Passage *passage, Replay *out, const char **fault,
                                 Error *error) {
    Variant variant;
    Position start;
    *fault = passage->position.chars;
    if (!position_line_parse(passage->position, archive->is_variant_given ? &archive->variant : NULL, &variant, &start,
                             error)) {
        return false;
    }
    *out = replay_begin(&variant, &start);
    return readings_play(&passage->moves, out, fault, error);
}

bool passage_replay(const Archive *archive, Span text, Replay *out, const char **fault, Error *error) {
    *out = archive_begin_replay(archive);
    Passage passage;
    memset(&passage, 0, offsetof(Passage, moves.items));
    Part part;
    while (text.length > 0) {
        passage_take_part(&text, &part);
        add_part(&passage, &part, &archive->variant);
    }
    readings_sort(&passage.moves);
    const Diagram diagram = {&passage.picture, passage.has_turn, passage.turn, &passage.moves};
    const bool is_read = passage.has_picture ? diagram_replay(archive, &diagram, out, fault, error)
                         : passage.position.length > 0
                             ? replay_from_position(archive, &passage, out, fault, error)
                             : readings_play_from_start(&passage.moves, &archive->variant, out, fault, error);
    if (is_read && passage.result.ending != ENDING_NONE) {
        const Side mover = position_settle(&out->position, &out->record.variant).to_move;
        replay_state_result(out, passage.result.ending,
                            passage.result.has_winner ? passage.result.winner : side_other(mover));
    }
    out->skipped |= passage.skipped;
    return is_read;
}
