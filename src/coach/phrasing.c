#include "coach/phrasing.h"

#include "base/buffer.h"
#include "base/unicode.h"
#include "engine/level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAMED_SQUARES = 4, MAX_NAME_CHARACTERS = 24 };

Voice voice_for_game(const GameTerms *terms) {
    Voice voice = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Player *player = &terms->players[side];
        const bool is_person = player->level == LEVEL_PERSON;
        const char *unnamed = is_person ? SIDE_TITLES[side] : level_name(player->level);
        const size_t length = unicode_count_characters(player->name.chars);
        voice.names[side] = length > 0 && length <= MAX_NAME_CHARACTERS ? player->name : text_short(unnamed);
        voice.is_reader[side] = is_person && terms->players[side_other(side)].level != LEVEL_PERSON;
    }
    if (text_equals(voice.names[SIDE_BLACK].chars, voice.names[SIDE_WHITE].chars)) {
        voice.names[SIDE_BLACK] = text_short(SIDE_TITLES[SIDE_BLACK]);
        voice.names[SIDE_WHITE] = text_short(SIDE_TITLES[SIDE_WHITE]);
    }
    return voice;
}

const char *voice_title(const Voice *voice, Side side) {
    return voice->is_reader[side] ? "You" : voice->names[side].chars;
}

static const char *name_in_sentence(const Voice *voice, Side side) {
    return voice->is_reader[side] ? "you" : voice->names[side].chars;
}

/* "a1", "a1 or h1", "a1, h1 or a8", or a list that ends in "another". */
static ShortText list_squares(SquareSet squares) {
    ShortText list = {{0}};
    const int count = int_min(squares_count(squares), MAX_NAMED_SQUARES);
    for (int i = 0; i < count; i++) {
        const char *separator = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        const SquareName name = square_name(squares_take(&squares));
        const bool is_cut = i == count - 1 && !squares_is_empty(squares);
        list = text_format("%s%s%s", list.chars, separator, is_cut ? "another" : name.chars);
    }
    return list;
}

/* `noun` is empty, or a space and a word. */
static ShortText write_number(int number, const char *noun) {
    if (noun[0] == '\0') {
        return number == 0 ? text_short("none") : text_format("%d", abs(number));
    }
    return number == 0 ? text_format("no%ss", noun) : text_count(abs(number), noun + 1);
}

ShortText phrasing_write_line(const Analysis *analysis, int length) {
    ShortText moves = {{0}};
    for (int i = 0; i < int_min(length, analysis->line_length); i++) {
        moves = text_format("%s%s%s", moves.chars, i == 0 ? "" : " ", square_name(analysis->line[i]).chars);
    }
    return moves;
}

static ShortText expand_squares(const char *field, const Subject *subject) {
    if (text_equals(field, "squares")) {
        return list_squares(subject->reason->squares);
    }
    if (text_equals(field, "reply")) {
        assert(subject->played->line_length > 1);
        return text_short(square_name(subject->played->line[1]).chars);
    }
    const Analysis *analysis = strstr(field, "better") != NULL ? subject->better : subject->played;
    return phrasing_write_line(analysis, strstr(field, "line") != NULL ? subject->reason->line_length : 1);
}

static ShortText expand(const char *field, const Subject *subject) {
    if (strncmp(field, "count", strlen("count")) == 0) {
        return write_number(subject->reason->count, field + strlen("count"));
    }
    if (strncmp(field, "other", strlen("other")) == 0) {
        return write_number(subject->reason->other_count, field + strlen("other"));
    }
    const Voice *voice = subject->voice;
    const Side mover = subject->mover;
    if (text_equals(field, "our")) {
        return voice->is_reader[mover] ? text_short("your") : text_format("%s’s", voice->names[mover].chars);
    }
    if (text_equals_ignoring_case(field, "us") || text_equals_ignoring_case(field, "them")) {
        const Side side = text_equals_ignoring_case(field, "us") ? mover : side_other(mover);
        return text_short(field[0] == text_lower_ascii(field[0]) ? name_in_sentence(voice, side)
                                                                 : voice_title(voice, side));
    }
    return expand_squares(field, subject);
}

LongText phrasing_fill(const char *template, const Subject *subject) {
    Buffer out = {0};
    for (const char *rest = template != NULL ? template : ""; *rest != '\0';) {
        const size_t length = strcspn(rest + 1, "{}") + 1;
        if (*rest == '{') {
            const ShortText field = text_format("%.*s", (int)length - 1, rest + 1);
            buffer_append_text(&out, expand(field.chars, subject).chars);
            rest += length + 1;
        } else {
            buffer_append(&out, rest, length);
            rest += length;
        }
    }
    const LongText text = text_long(buffer_text(&out));
    buffer_release(&out);
    return text;
}

LongText phrasing_join(const char *first, const char *second) {
    return text_format_long("%s%s%s", first, first[0] != '\0' && second[0] != '\0' ? " " : "", second);
}
