/* What export.c shares with the writer of each format: a game on its way out, and what may keep it from a format. */
#pragma once

#include "base/buffer.h"
#include "game/game.h"

typedef struct Export {
    const Game *game;
    const char *title;
    bool is_variant_given; /* whoever reads the text will name the game's variant themselves */
} Export;

/* What a format can say, beyond a position whose setup is over under Othello's rules. */
typedef struct Reach {
    bool (*holds_board)(const Variant *variant);
    bool holds_fewest_wins;
} Reach;

/* How to write one format. */
typedef struct Writer {
    const char *name; /* for messages */
    Reach reach;
    /* For a format whose reach depends on the game; otherwise NULL. It answers as writer_find_obstacle does. */
    ShortText (*find_obstacle)(const Export *job);
    void (*write)(const Export *job, Buffer *out);
} Writer;

/* For a text that opens with the position `first`: the rule for lack of which its reader would play another game. */
ShortText writer_find_obstacle(const Variant *variant, const Position *first, Reach reach);

/* The same, for a reader that knows the variant, and so lacks only what the discs on the board do not show. */
ShortText writer_find_unshown(const Variant *variant, const Position *first);

/* The winner's lead, by the finished board or as a record stated it; 0 if there is none. */
int writer_find_lead(const Game *game);
