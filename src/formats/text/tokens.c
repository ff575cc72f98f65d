#include "formats/text/tokens.h"

#include "formats/notation/move_text.h"
#include "formats/notation/phrases.h"
#include "formats/text/tidy.h"

#include <stdlib.h>
#include <string.h>
#include <unistr.h>

/* Each word has a space on both sides. */
static const struct {
    TokenKind kind;
    const char *words;
} VOCABULARY[] = {
    {TOKEN_LABEL, " m move moves kifu transcript record sequence square coups "},
    {TOKEN_NAME,
     " table board room group round match section pool division league class level seat hall team id name "},
    {TOKEN_JOINER, " and then plays played play takes answers answered replies replied passes passed gg ok to at "},
    {TOKEN_REMARK, " better best instead should could would if or not legal valid possible available last hint "},
};

static size_t measure_word(Span text) {
    size_t length = 0;
    while (length < text.length && text_is_letter_or_digit(text.chars[length])) {
        length++;
    }
    return length;
}

static TokenKind look_up(Span word) {
    char spaced[16] = " ";
    if (word.length + 3 > sizeof spaced) {
        return TOKEN_WORD;
    }
    for (size_t i = 0; i < word.length; i++) {
        spaced[i + 1] = text_lower_ascii(word.chars[i]);
    }
    spaced[word.length + 1] = ' ';
    for (size_t i = 0; i < COUNT_OF(VOCABULARY); i++) {
        if (strstr(VOCABULARY[i].words, spaced) != NULL) {
            return VOCABULARY[i].kind;
        }
    }
    return TOKEN_WORD;
}

/* A word that is not wholly moves is a slip if it is a letter and a number, or mostly squares. */
static Token judge_slip(Span word) {
    size_t covered = 0;
    int squares = 0;
    for (size_t i = 0; i + 1 < word.length; i++) {
        if (text_is_letter(word.chars[i]) && text_is_digit(word.chars[i + 1])) {
            covered += 2;
            squares++;
        }
    }
    Square square;
    const bool is_short = word.length <= 3 && text_is_letter(word.chars[0]) && squares == 1;
    const bool is_mostly = squares >= 2 && (4 * covered >= 3 * word.length || word.length - covered <= 2);
    const bool is_cut = word.length == 4 && square_scan(word.chars, &square) > 0;
    return (Token){is_short || is_mostly || is_cut ? TOKEN_SLIP : TOKEN_WORD, word, squares};
}

static bool is_all_moves(Span word) {
    /* Nearly all of a long list is squares of the usual board, which need no closer look. */
    while (word.length > 2 && word.chars[0] >= 'a' && word.chars[0] <= 'h' && word.chars[1] >= '1' &&
           word.chars[1] <= '8' && !text_is_digit(word.chars[2])) {
        word = span_after(word, 2);
    }
    Square square;
    for (size_t length; (length = move_text_measure_move(word, &square)) > 0;) {
        word = span_after(word, length);
    }
    return word.length == 0;
}

/* Scores, times and dates count no moves. */
static Token read_number(Span text) {
    const Span digits = {text.chars, strspn(text.chars, "0123456789")};
    const Span word = {text.chars, measure_word(text)};
    const Span unit = span_after(word, digits.length);
    if (unit.length > 0 && !is_all_moves(unit)) {
        const bool is_reversed = word.length == 2 && strchr("abcefg", text_lower_ascii(unit.chars[0])) != NULL;
        const Token slip = judge_slip(word);
        return slip.kind == TOKEN_SLIP ? slip : (Token){is_reversed ? TOKEN_STRAY : TOKEN_NOTHING, word, 1};
    }
    size_t length = digits.length;
    while (length + 1 < text.length && strchr(".:/-", text.chars[length]) != NULL &&
           text_is_digit(text.chars[length + 1])) {
        length += 1 + strspn(text.chars + length + 1, "0123456789");
    }
    const Span suffix = {text.chars + length, measure_word(span_after(text, length))};
    length += suffix.length == 2 && text_is_letter(suffix.chars[1]) && !is_all_moves(suffix) ? 2 : 0; /* "10:30pm" */
    const bool counts = length == digits.length && length <= 3;
    return (Token){counts ? TOKEN_NUMBER : TOKEN_NOTHING, {text.chars, length}, counts ? atoi(text.chars) : 0};
}

/* The key that `text` starts with, up to its colon or equals sign; or an empty span. */
static Span find_key(Span text, Span word) {
    enum { LONGEST_KEY = 32 };
    size_t length = word.length;
    while (length < LONGEST_KEY && length < text.length && text.chars[length] == '_') {
        length += 1 + measure_word(span_after(text, length + 1));
    }
    const Span after = span_after(text, length);
    const bool is_key = span_starts_with(after, "\":") || span_starts_with(after, "':") || span_starts_with(after, "=");
    return (Span){text.chars, is_key ? length : 0};
}

static Token read_word(const Tokens *tokens) {
    const Span text = tokens->rest;
    const Span word = {text.chars, measure_word(text)};
    Side side;
    if (is_all_moves(word)) {
        return (Token){TOKEN_MOVES, word, 0};
    }
    Square square;
    if (word.length == 1 && move_text_measure_move(text, &square) == strlen("f-5")) {
        return (Token){TOKEN_MOVES, {text.chars, strlen("f-5")}, 0};
    }
    if (word.length <= 4 && strchr("BW", word.chars[0]) != NULL && word.length >= 3 && text_is_letter(word.chars[1]) &&
        text_is_digit(word.chars[2]) && is_all_moves(span_after(word, 1))) {
        return (Token){TOKEN_SIDE, {text.chars, 1}, word.chars[0] == 'B' ? SIDE_BLACK : SIDE_WHITE};
    }
    const Span key = find_key(text, word);
    if (key.length > 0) {
        const bool is_remark = span_starts_with(key, "last") || span_starts_with(key, "best") ||
                               span_starts_with(key, "legal") || span_starts_with(key, "valid");
        const TokenKind kind = is_remark ? TOKEN_REMARK : look_up(key);
        return (Token){kind == TOKEN_WORD ? TOKEN_KEY : kind, key, 1};
    }
    if (span_starts_with(span_after(text, word.length), " to move") ||
        span_starts_with(span_after(text, word.length), " to play")) {
        return (Token){TOKEN_REMARK, word, 0};
    }
    if (phrases_measure_side(word, &side) > 0) {
        return (Token){TOKEN_SIDE, word, (int)side};
    }
    const Token slip = judge_slip(word);
    const TokenKind kind = slip.kind == TOKEN_SLIP ? TOKEN_SLIP : look_up(word);
    /* "Moves:" announces the game, and "Winning move:" does not. */
    if (kind == TOKEN_LABEL && tokens->has_words && !tokens->has_moves && !span_equals(word, "moves")) {
        return (Token){TOKEN_WORD, word, 0};
    }
    const bool is_stray =
        kind == TOKEN_WORD && word.length <= 2 && !span_starts_with(span_after(text, word.length), ":");
    return (Token){is_stray ? TOKEN_STRAY : kind, word, kind == TOKEN_LABEL ? 0 : int_max(slip.value, 1)};
}

static Token read_beyond_ascii(Span text) {
    static const struct {
        const char *text;
        TokenKind kind;
    } WORDS[] = {{"棋譜", TOKEN_LABEL},   {"手目", TOKEN_NOTHING}, {"手", TOKEN_NOTHING},
                 {"パス", TOKEN_NOTHING}, {"・", TOKEN_NOTHING},   {"ー", TOKEN_NOTHING}};
    Side side;
    size_t length = phrases_measure_side(text, &side);
    if (length > 0) {
        return (Token){TOKEN_SIDE, {text.chars, length}, (int)side};
    }
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (span_starts_with(text, WORDS[i].text)) {
            return (Token){WORDS[i].kind, {text.chars, strlen(WORDS[i].text)}, 0};
        }
    }
    ucs4_t character = 0;
    length = (size_t)u8_mbtouc(&character, (const uint8_t *)text.chars, text.length);
    /* These first bytes begin the blocks of punctuation, arrows, shapes and emoji. */
    if (strchr("\xC2\xE2\xF0", text.chars[0]) != NULL || span_starts_with(text, "\xE3\x80")) {
        return (Token){TOKEN_NOTHING, {text.chars, length}, 0};
    }
    /* A Cyrillic letter may look just like a column's. */
    const bool is_slip = length == 2 && text.length > 2 && text_is_digit(text.chars[2]);
    return (Token){is_slip ? TOKEN_SLIP : TOKEN_WORD, {text.chars, length + is_slip}, 1};
}

static bool holds_data(Span brackets) {
    for (size_t i = 0; i + 2 < brackets.length; i++) {
        const Span at = span_after(brackets, i);
        if (span_starts_with(at, "\":") || span_starts_with(at, "':") || span_starts_with(at, TIDY_LINK)) {
            return true;
        }
    }
    return false;
}

/* The length of the comment or variation that comes next, or 0. After words alone, its marks are only punctuation. */
static size_t measure_comment(Tokens *tokens) {
    const Span text = tokens->rest;
    if (tokens->has_words && !tokens->has_moves) {
        return 0;
    }
    if (text.chars[0] != '(' && text.chars[0] != '{') {
        const size_t length = move_text_measure_comment(text);
        tokens->skipped |= length > 1 ? SKIPPED_COMMENTS : 0;
        return length;
    }
    const size_t digits = strspn(text.chars + 1, "0123456789");
    if (tokens->reads_brackets || (digits > 0 && span_starts_with(span_after(text, digits + 1), ")"))) {
        return 0;
    }
    const Span brackets = {text.chars, move_text_measure_comment(text)};
    tokens->reads_brackets = brackets.length == 0 || holds_data(brackets);
    tokens->skipped |= tokens->reads_brackets ? 0 : move_text_name_comment(brackets);
    return tokens->reads_brackets ? 0 : brackets.length;
}

static Token read_mark(Tokens *tokens) {
    const Span text = tokens->rest;
    const size_t dashes = strspn(text.chars, "-");
    if (dashes >= 2) {
        const bool is_passes = dashes % 2 == 0 && !span_starts_with(span_after(text, dashes), ">");
        return (Token){is_passes ? TOKEN_MOVES : TOKEN_NOTHING, {text.chars, dashes}, 0};
    }
    if (span_starts_with(text, TIDY_LINK)) {
        return (Token){TOKEN_LINK, {text.chars, strlen(TIDY_LINK)}, 0};
    }
    if (text.length >= 2 && strchr("+-$", text.chars[0]) != NULL && text_is_digit(text.chars[1])) {
        const Token score = read_number(span_after(text, 1));
        return (Token){TOKEN_NOTHING, {text.chars, score.kind == TOKEN_SLIP ? 1 : 1 + score.text.length}, 0};
    }
    const size_t comment = strchr("({;#%/", text.chars[0]) != NULL ? measure_comment(tokens) : 0;
    return (Token){TOKEN_NOTHING, {text.chars, comment > 0 ? comment : 1}, 0};
}

static Token read_token(Tokens *tokens) {
    const char first = tokens->rest.chars[0];
    if (first == ' ') {
        return (Token){TOKEN_NOTHING, {tokens->rest.chars, 1}, 0};
    }
    if ((unsigned char)first >= 0x80) {
        return read_beyond_ascii(tokens->rest);
    }
    return text_is_digit(first)    ? read_number(tokens->rest)
           : text_is_letter(first) ? read_word(tokens)
                                   : read_mark(tokens);
}

Token tokens_take(Tokens *tokens) {
    while (tokens->rest.length > 0) {
        const Token token = read_token(tokens);
        tokens->rest = span_after(tokens->rest, token.text.length);
        if (token.kind == TOKEN_MOVES || token.kind == TOKEN_SLIP) {
            tokens->rest = span_after(tokens->rest, move_text_measure_separator(tokens->rest));
        }
        if (token.kind != TOKEN_NOTHING) {
            tokens->has_words |= token.kind != TOKEN_MOVES && token.kind != TOKEN_NUMBER;
            return token;
        }
    }
    return (Token){.kind = TOKEN_END};
}
