#include "coach/phrasing.h"

#include "base/buffer.h"
#include "base/translate.h"
#include "base/unicode.h"
#include "engine/level.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NAME_CHARACTERS = 24 };

Voice voice_for_game(const GameTerms *terms, const Variant *variant) {
    Voice voice = {.counts_points = variant_counts_points(variant)};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Player *player = &terms->players[side];
        const bool is_person = player->level == LEVEL_PERSON;
        const char *unnamed = is_person ? _(SIDE_TITLES[side]) : level_name(player->level);
        const size_t length = unicode_count_characters(player->name.chars);
        voice.names[side] = length > 0 && length <= MAX_NAME_CHARACTERS ? player->name : text_short(unnamed);
        voice.is_reader[side] = is_person && terms->players[side_other(side)].level != LEVEL_PERSON;
    }
    if (text_equals(voice.names[SIDE_BLACK].chars, voice.names[SIDE_WHITE].chars)) {
        voice.names[SIDE_BLACK] = text_short(_(SIDE_TITLES[SIDE_BLACK]));
        voice.names[SIDE_WHITE] = text_short(_(SIDE_TITLES[SIDE_WHITE]));
    }
    return voice;
}

const char *voice_title(const Voice *voice, Side side) {
    return voice->is_reader[side] ? _("You") : voice->names[side].chars;
}

/* Any one of them, or all. */
static ShortText list_squares(SquareSet squares, bool is_choice) {
    const int count = squares_count(squares);
    SquareName names[4] = {0};
    for (int i = 0; i < int_min(count, (int)COUNT_OF(names)); i++) {
        names[i] = square_name(squares_take(&squares));
    }
    switch (count) {
    case 1:
        return text_short(names[0].chars);
    case 2:
        /* Translators: these are lists of squares, such as "a1 or h1". */
        return text_format(is_choice ? _("%s or %s") : _("%s and %s"), names[0].chars, names[1].chars);
    case 3:
        return text_format(is_choice ? _("%s, %s or %s") : _("%s, %s and %s"), names[0].chars, names[1].chars,
                           names[2].chars);
    case 4:
        return text_format(is_choice ? _("%s, %s, %s or %s") : _("%s, %s, %s and %s"), names[0].chars, names[1].chars,
                           names[2].chars, names[3].chars);
    default:
        return text_format(is_choice ? _("%s, %s, %s or another") : _("%s, %s, %s and more"), names[0].chars,
                           names[1].chars, names[2].chars);
    }
}

static ShortText write_number(int number) {
    /* Translators: the number 0, as in "e3 turns none". If no word suits every such sentence, write 0. */
    return number == 0 ? text_short(_("none")) : text_format("%d", abs(number));
}

static ShortText write_square(Square square) {
    return text_short(square_name(square).chars);
}

typedef struct Blank {
    const char *name;
    ShortText value;
} Blank;

static LongText fill_blanks(const char *text, const Blank *blanks, size_t count) {
    Buffer out = {0};
    while (*text != '\0') {
        const Blank *blank = blanks;
        while (blank < blanks + count && strncmp(text, blank->name, strlen(blank->name)) != 0) {
            blank++;
        }
        if (blank < blanks + count) {
            buffer_append_text(&out, blank->value.chars);
            text += strlen(blank->name);
        } else {
            buffer_append(&out, text++, 1);
        }
    }
    const LongText filled = text_long(buffer_text(&out));
    buffer_release(&out);
    return filled;
}

static const char *translate_sentence(const Sentence *sentence, const Subject *subject) {
    const char *const *forms = sentence->named;
    if (subject->voice->is_reader[subject->mover] && sentence->by_you[0] != NULL) {
        forms = sentence->by_you;
    } else if (subject->voice->is_reader[side_other(subject->mover)] && sentence->against_you[0] != NULL) {
        forms = sentence->against_you;
    }
    if (forms[0] == NULL) {
        return "";
    }
    return forms[1] != NULL ? PLURAL(forms[0], forms[1], subject->reason->count) : _(forms[0]);
}

LongText phrasing_say(const Sentence *sentence, const Subject *subject) {
    const Reason *reason = subject->reason;
    const Analysis *played = subject->played;
    const Blank blanks[] = {
        {"{move}", write_square(played->move)},
        {"{better}", write_square(subject->better->move)},
        {"{reply}", write_square(played->line[1])},
        {"{key}", write_square(reason->key)},
        {"{corner}", write_square(reason->corner)},
        {"{length}", write_number(reason->line_length)},
        {"{squares}", list_squares(reason->squares, true)},
        {"{discs}", list_squares(reason->squares, false)},
        {"{mover}", subject->voice->names[subject->mover]},
        {"{opponent}", subject->voice->names[side_other(subject->mover)]},
        {"{count}", write_number(reason->count)},
        {"{other}", write_number(reason->other_count)},
    };
    return fill_blanks(translate_sentence(sentence, subject), blanks, COUNT_OF(blanks));
}

LongText phrasing_state_fact(const Subject *subject) {
    const Phrasing *phrasing = &PHRASINGS[subject->reason->kind];
    const bool is_none = subject->reason->count == 0 && phrasing->fact_for_none.named[0] != NULL;
    const Reason *reason = subject->reason;
    const Analysis *line = reason->is_in_better_line ? subject->better : subject->played;
    const bool is_at_once = reason->key == line->move && phrasing->fact_at_once.named[0] != NULL;
    return phrasing_say(is_none      ? &phrasing->fact_for_none
                        : is_at_once ? &phrasing->fact_at_once
                                     : &phrasing->fact,
                        subject);
}

LongText phrasing_give_lesson(const Subject *subject) {
    const Phrasing *phrasing = &PHRASINGS[subject->reason->kind];
    const bool is_for_points = subject->voice->counts_points && phrasing->lesson_for_points.named[0] != NULL;
    return phrasing_say(is_for_points ? &phrasing->lesson_for_points : &phrasing->lesson, subject);
}

LongText phrasing_join(const char *first, const char *second) {
    if (first[0] == '\0' || second[0] == '\0') {
        return text_long(first[0] != '\0' ? first : second);
    }
    /* Translators: two whole sentences, one after the other. */
    return text_format_long(_("%s %s"), first, second);
}
