/* The syntax that GGF and SGF share: "(;", then properties such as KEY[value][value], then ")". */
#pragma once

#include "formats/foreign/tag_text.h"
#include "formats/notation/archive.h"

extern const TagEscapes GGF_ESCAPES;

typedef enum PropertyToken {
    TOKEN_VALUE,
    TOKEN_NODE,  /* ; */
    TOKEN_OPEN,  /* ( */
    TOKEN_CLOSE, /* ) */
    TOKEN_JUNK,
    TOKEN_END /* of the text, perhaps inside a value */
} PropertyToken;

/* Reads tokens from `rest`. The other members start as zero. */
typedef struct Properties {
    Span rest;
    const TagEscapes *escapes;
    const char *token_start;
    char key[4]; /* of the latest value, in capitals; every key that we know is shorter */
    Span value;
} Properties;

PropertyToken properties_next(Properties *properties);

/* Goes to the next value of the first line of play, which ends at the first ")". */
bool properties_next_value(Properties *properties);

static inline bool properties_key_is(const Properties *properties, const char *key) {
    return properties->key[0] == key[0] && text_equals(properties->key, key);
}

/* Whether the value is a move, and whose. */
bool properties_is_move(const Properties *properties, Side *side);

/* Whether the value puts discs on the board or takes them off. */
bool properties_is_setup(const Properties *properties);

/* The first value of a key, looking no further than the first move; its `chars` are NULL if there is none. */
Span properties_find(Span game, const TagEscapes *escapes, const char *key);

/* The name under PB or PW. */
ShortText properties_find_player(Span game, const TagEscapes *escapes, Side side);

/* The index of the first "(;KEY[" in `text`, or its length. */
size_t properties_find_game(Span text);

/* The game that starts on the first line of `text`, with all that follows it; empty if there is none. */
Span properties_find_game_on_line(Span text);

/* A square's name or any spelling of a pass, or else SQUARE_NONE. */
Square properties_parse_move(Span value);

/* Writes nothing for an empty text. */
void properties_write_text(Buffer *out, const char *key, const char *text, const TagEscapes *escapes);

/* What sets GGF and SGF apart. */
typedef struct Dialect {
    TagNames names;
    bool (*begin_game)(Span game, Replay *out, Error *error);
    /* Gives SQUARE_NONE for a value that is no move. */
    Square (*read_move)(Span value, Replay *replay);
    bool has_variations;
} Dialect;

/* Starts `out`, and gives it the first line of play, the variations, the details and the result. */
bool properties_replay(const Dialect *dialect, const Entry *entry, Replay *out, Error *error);

/* The players' names, and the details that the dialect has. */
void properties_write_details(const Dialect *dialect, const Game *game, Buffer *out);
