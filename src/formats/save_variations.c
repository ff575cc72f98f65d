#include "formats/save_variations.h"

#include "formats/notation/move_text.h"

/* Someone who deletes lines by hand leaves a gap in their numbers. */
enum { WIDEST_GAP = 64 };

/* Takes the first line whose number is above `*number`, or gives NULL. */
static const IniEntry *take_next_line(Ini *ini, int *number) {
    const IniEntry *entry = NULL;
    for (int gap = 0; gap <= WIDEST_GAP && entry == NULL; gap++) {
        entry = ini_take(ini, "variations", text_format("line%d", ++*number).chars);
    }
    return entry;
}

void save_variations_note_keys(Ini *ini) {
    for (int number = 0; take_next_line(ini, &number) != NULL;) {
    }
}

bool save_variations_take(Ini *ini, Game *game, Error *error) {
    int number = 0;
    for (const IniEntry *entry; (entry = take_next_line(ini, &number)) != NULL;) {
        Replay replay = replay_begin(&game->record.variant, &game->record.start);
        Span text = span_of(entry->value);
        if (!move_text_replay(&text, &replay, error)) {
            return error_set(error, entry->place, "%s", error->message);
        }
        if (!move_tree_add(&game->variations, replay.record.moves, replay.record.count, VARIATIONS_MAX_MOVES)) {
            return error_set(error, entry->place, "the variations have more than the limit of %d moves",
                             VARIATIONS_MAX_MOVES);
        }
    }
    return true;
}

void save_variations_write(const Game *game, Buffer *out) {
    const MoveTree *tree = &game->variations;
    if (tree->count > 0) {
        ini_write_section(out, "variations");
    }
    for (int end = TREE_ROOT, number = 1; (end = move_tree_next_end(tree, end)) != TREE_NOWHERE; number++) {
        Square line[RECORD_MAX_MOVES];
        const int length = move_tree_trace(tree, end, line);
        buffer_print(out, "line%d = ", number);
        for (int i = 0; i < length; i++) {
            buffer_append_text(out, square_name(line[i]).chars);
        }
        buffer_append_text(out, "\n");
    }
}
