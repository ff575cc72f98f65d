#include "learn/ruling.h"

#include <string.h>

static ShortText fill_blank(ShortText text, const char *blank, const char *value) {
    const char *found = strstr(text.chars, blank);
    return found == NULL ? text
                         : text_format("%.*s%s%s", (int)(found - text.chars), text.chars, value, found + strlen(blank));
}

static ShortText word_mistake(const Step *step, Square square) {
    const ShortText text = step->wrong.chars[0] != '\0' ? step->wrong : text_short("Not {move}. Have another look.");
    return fill_blank(text, "{move}", square_name(square).chars);
}

static Ruling rule_on_move(const Step *step, Square square) {
    if (squares_has(step->answers, square)) {
        return (Ruling){.kind = RULING_RIGHT, .replies = step->line, .text = step->right};
    }
    for (int i = 0; i < step->trap_count; i++) {
        const Trap *trap = &step->traps[i];
        if (trap->line.moves[0] == square) {
            Ruling ruling = {.kind = RULING_WRONG, .replies.count = trap->line.count - 1, .text = trap->text};
            memcpy(ruling.replies.moves, &trap->line.moves[1], (size_t)ruling.replies.count * sizeof(Square));
            return ruling;
        }
    }
    const Position after = position_play(&step->diagram.position, &step->diagram.variant, square);
    const int replies = squares_count(position_find_moves(&after, &step->diagram.variant));
    const ShortText counted = text_format("%d %s", replies, replies == 1 ? "reply" : "replies");
    return (Ruling){.kind = RULING_WRONG, .text = fill_blank(word_mistake(step, square), "{replies}", counted.chars)};
}

static Ruling rule_on_placing(const Step *step, const Position *position, Square square) {
    const Position after = position_play(position, &step->diagram.variant, square);
    if (after.setup_left > 0) {
        return (Ruling){.kind = RULING_GO_ON};
    }
    const Square first = squares_nth(after.discs[SIDE_BLACK], 0);
    const Square second = squares_nth(after.discs[SIDE_BLACK], 1);
    const bool is_crossed = square_row(first) != square_row(second) && square_column(first) != square_column(second);
    return is_crossed == (step->task == TASK_CROSS)
               ? (Ruling){.kind = RULING_RIGHT, .text = step->right}
               : (Ruling){.kind = RULING_WRONG, .text = word_mistake(step, square)};
}

Ruling ruling_for_step(const Step *step, const Position *position, Square square) {
    if (step->task == TASK_PICK) {
        return squares_has(step->answers, square)
                   ? (Ruling){.kind = RULING_RIGHT, .text = step->right}
                   : (Ruling){.kind = RULING_REFUSED, .text = word_mistake(step, square)};
    }
    return step->task == TASK_PLAY ? rule_on_move(step, square) : rule_on_placing(step, position, square);
}
