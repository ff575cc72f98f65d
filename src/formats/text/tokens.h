/* Cuts one line of free text into the things that tell a game's moves from the words around them. */
#pragma once

#include "base/span.h"
#include "rules/square.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_MOVES,  /* squares and passes with nothing between them */
    TOKEN_SLIP,   /* what looks like moves but is none: "f44", "f5dd6c3" */
    TOKEN_STRAY,  /* a letter or two: a slip among moves, and a word among words */
    TOKEN_NUMBER, /* one that could count the moves */
    TOKEN_SIDE,
    TOKEN_LABEL,  /* moves follow: "Moves:" */
    TOKEN_NAME,   /* a name follows, even if it is spelt like a square: "table" */
    TOKEN_JOINER, /* "then" */
    TOKEN_REMARK, /* moves that were not played follow: "better" */
    TOKEN_KEY,    /* of a JSON object */
    TOKEN_LINK,
    TOKEN_WORD,
    TOKEN_NOTHING /* punctuation, a score or a comment; never given out */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    Span text;
    int value; /* a number's, a side's, or how many squares a slip seems to hold */
} Token;

typedef struct Tokens {
    Span rest;      /* must lie within a string */
    bool has_moves; /* the caller says when it has taken a square for a move */
    bool has_words;
    bool reads_brackets; /* they hold data, or one was never closed */
    int skipped;         /* SKIPPED_COMMENTS and SKIPPED_VARIATIONS */
} Tokens;

Token tokens_take(Tokens *tokens);
