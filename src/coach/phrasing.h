/* Each kind of reason in words that a beginner can follow. */
#pragma once

#include "coach/reason.h"
#include "game/game.h"

/* What to call the two players. */
typedef struct Voice {
    ShortText names[SIDE_COUNT];
    bool is_reader[SIDE_COUNT]; /* is called "you" */
} Voice;

/* A person who plays the computer is "you". Others go by name, or by colour if they have none that
 * is short enough for a sentence. */
Voice voice_for_game(const GameTerms *terms);

/* "You" or the name, to open a sentence. */
const char *voice_title(const Voice *voice, Side side);

/* Templates, for phrasing_fill. Members that a kind has no use for are NULL. */
typedef struct Phrasing {
    const char *tag;      /* for programs: it never changes */
    const char *headline; /* a few words on a move that was played */
    const char *idea;     /* leads a player to a good move without naming it */
    const char *fact;
    const char *lesson; /* why the fact matters; worth saying once */
    const char *legend; /* what a fault's squares are, if they are worth marking on the board */
} Phrasing;

extern const Phrasing PHRASINGS[REASON_KIND_COUNT];

/* What a template may mention. */
typedef struct Subject {
    const Voice *voice;
    Side mover;
    const Analysis *played, *better;
    const Reason *reason;
} Subject;

/* Replaces {move}, {better}, {reply} and {squares}; {line} and {better line}, as far as the reason follows them; {us},
 * {Us}, {our}, {them} and {Them} for the mover and the opponent; and {count} and {other}, which take a noun as in
 * {count disc}. A player's name is never read as a template. NULL gives an empty text. */
LongText phrasing_fill(const char *template, const Subject *subject);

/* The first `length` moves of the line, or all that there are, as in "f5 d6 c3". */
ShortText phrasing_write_line(const Analysis *analysis, int length);

/* Joins two sentences, either of which may be empty. */
LongText phrasing_join(const char *first, const char *second);
