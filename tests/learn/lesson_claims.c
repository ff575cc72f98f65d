#include "learn/lesson_claims.h"

#include "learn/novice_model.h"
#include "learn/ruling.h"
#include "rules/terrain.h"

#include <string.h>

enum { MAX_NUMBERS = 8, START_CROSSED = 1, START_PARALLEL = 2 };

/* A position, and the words after a fact's name, sorted by kind. */
typedef struct Case {
    Engine *engine;
    const Variant *variant;
    Position position;
    SquareSet squares;
    int numbers[MAX_NUMBERS];
    int number_count;
    Side side;
    int starts;
} Case;

static SquareSet find_moves(const Case *c, const Position *position) {
    return position_find_moves(position, c->variant);
}

static bool includes(SquareSet set, SquareSet part) {
    return !squares_is_empty(part) && squares_is_empty(squares_without(part, set));
}

static Square the_square(const Case *c) {
    return squares_nth(c->squares, 0);
}

static bool has_moves(const Case *c) {
    return squares_equal(find_moves(c, &c->position), c->squares);
}

static bool can_play(const Case *c) {
    return includes(find_moves(c, &c->position), c->squares);
}

static bool cannot_play(const Case *c) {
    return includes(squares_without(c->variant->squares, find_moves(c, &c->position)), c->squares);
}

static bool has_no_edge_move(const Case *c) {
    return squares_is_empty(squares_common(find_moves(c, &c->position), terrain_edges(c->variant)));
}

static bool has_mobility(const Case *c) {
    return squares_count(find_moves(c, &c->position)) == c->numbers[0];
}

static bool has_mobility_above(const Case *c) {
    return squares_count(find_moves(c, &c->position)) > c->numbers[0];
}

static bool turns(const Case *c) {
    return can_play(c) && squares_count(position_find_flips(&c->position, c->variant, the_square(c))) == c->numbers[0];
}

static bool closes_lines(const Case *c) {
    return can_play(c) && position_find_effect(&c->position, c->variant, the_square(c)).line_count == c->numbers[0];
}

static bool is_greedy(const Case *c) {
    return squares_equal(novice_model_find_greedy_moves(&(Diagram){*c->variant, c->position}), c->squares);
}

static bool has_count(const Case *c) {
    return position_count(&c->position, SIDE_BLACK) == c->numbers[0] &&
           position_count(&c->position, SIDE_WHITE) == c->numbers[1];
}

static bool are_black(const Case *c) {
    return includes(c->position.discs[SIDE_BLACK], c->squares);
}

static bool are_white(const Case *c) {
    return includes(c->position.discs[SIDE_WHITE], c->squares);
}

static bool are_empty(const Case *c) {
    return includes(position_empties(&c->position, c->variant), c->squares);
}

static bool is_mover(const Case *c) {
    return c->position.to_move == c->side && !position_is_over(&c->position, c->variant);
}

static bool is_over(const Case *c) {
    return position_is_over(&c->position, c->variant);
}

static bool are_corners(const Case *c) {
    return squares_equal(terrain_corners(c->variant), c->squares);
}

static bool are_stable(const Case *c) {
    return squares_equal(terrain_stable_discs(&c->position, c->variant, c->side), c->squares);
}

static bool is_safe_for_now(const Case *c) {
    SquareSet moves = find_moves(c, &c->position);
    SquareSet safe = c->position.discs[side_other(c->position.to_move)];
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        safe = squares_without(safe, position_find_flips(&c->position, c->variant, move));
    }
    return includes(safe, c->squares);
}

static bool cannot_prevent(const Case *c) {
    SquareSet moves = find_moves(c, &c->position);
    bool holds = !squares_is_empty(moves);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(&c->position, c->variant, move);
        holds = holds && includes(find_moves(c, &next), c->squares);
    }
    return holds;
}

static bool has_regions(const Case *c) {
    int unmatched[SQUARE_COUNT + 1] = {0};
    for (int i = 0; i < c->number_count; i++) {
        unmatched[int_clamp(c->numbers[i], 0, SQUARE_COUNT)]++;
    }
    SquareSet rest = position_empties(&c->position, c->variant);
    int regions = 0;
    for (Square seed; (seed = squares_take(&rest)) != SQUARE_NONE; regions++) {
        SquareSet region = {{0}};
        squares_add(&region, seed);
        for (SquareSet more; !squares_is_empty(more = squares_common(variant_around(c->variant, region), rest));) {
            region = squares_union(region, more);
            rest = squares_without(rest, more);
        }
        if (unmatched[squares_count(region)]-- == 0) {
            return false;
        }
    }
    return regions == c->number_count;
}

static int find_starts(const Case *c, const Position *position) {
    if (position->setup_left == 0) {
        const SquareSet black = position->discs[SIDE_BLACK];
        const int apart = squares_nth(black, 1) - squares_nth(black, 0);
        return apart == 1 || apart == BOARD_MAX_SIZE ? START_PARALLEL : START_CROSSED;
    }
    int starts = 0;
    SquareSet moves = find_moves(c, position);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(position, c->variant, move);
        starts |= find_starts(c, &next);
    }
    return starts;
}

static bool leads_to_starts(const Case *c) {
    return find_starts(c, &c->position) == c->starts;
}

static bool are_the_wins(const Case *c) {
    return squares_equal(defence_find_wins(c->engine, &(Diagram){*c->variant, c->position}, NULL, NULL), c->squares);
}

static bool has_margin(const Case *c) {
    const Analysis best = engine_search(c->engine, c->variant, &c->position, (SearchLimits){0}, NULL);
    const int score = c->position.to_move == SIDE_BLACK ? best.score : -best.score;
    return best.is_exact && score == c->numbers[0] * SCORE_PER_DISC;
}

typedef struct Fact {
    const char *name;
    bool (*holds)(const Case *c);
} Fact;

static const Fact FACTS[] = {
    {"moves", has_moves},
    {"can", can_play},
    {"cannot", cannot_play},
    {"no-edge-move", has_no_edge_move},
    {"mobility", has_mobility},
    {"mobility-above", has_mobility_above},
    {"turns", turns},
    {"lines", closes_lines},
    {"greedy", is_greedy},
    {"count", has_count},
    {"black", are_black},
    {"white", are_white},
    {"empty", are_empty},
    {"mover", is_mover},
    {"over", is_over},
    {"corners", are_corners},
    {"stable", are_stable},
    {"safe", is_safe_for_now},
    {"cannot-prevent", cannot_prevent},
    {"regions", has_regions},
    {"starts", leads_to_starts},
    {"wins", are_the_wins},
    {"margin", has_margin},
};

static ShortText take_word(const char **text) {
    *text += strspn(*text, " ");
    const size_t length = strcspn(*text, " ");
    const ShortText word = text_format("%.*s", (int)length, *text);
    *text += length;
    return word;
}

static bool read_argument(const char *word, Case *c) {
    static const char *const START_NAMES[] = {"crossed", "parallel"};
    const int side = text_find_word(word, SIDE_NAMES, SIDE_COUNT);
    const int start = text_find_word(word, START_NAMES, COUNT_OF(START_NAMES));
    int64_t number = 0;
    if (square_parse(word) != SQUARE_NONE) {
        squares_add(&c->squares, square_parse(word));
    } else if (side >= 0) {
        c->side = (Side)side;
    } else if (start >= 0) {
        c->starts |= start == 0 ? START_CROSSED : START_PARALLEL;
    } else if (c->number_count < MAX_NUMBERS && text_parse_int(word, -SQUARE_COUNT, SQUARE_COUNT, &number)) {
        c->numbers[c->number_count++] = (int)number;
    } else {
        return false;
    }
    return true;
}

static bool fact_holds(Engine *engine, const Step *step, const Sequence *first, const char *text) {
    Case c = {.engine = engine, .variant = &step->diagram.variant, .position = step->diagram.position};
    Error error;
    if (!sequence_play(first, c.variant, &c.position, NOWHERE, &error)) {
        return false;
    }
    const ShortText name = take_word(&text);
    while (*text != '\0') {
        if (!read_argument(take_word(&text).chars, &c)) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(FACTS); i++) {
        if (text_equals(FACTS[i].name, name.chars)) {
            return FACTS[i].holds(&c);
        }
    }
    return false;
}

static bool holds_after_each(Engine *engine, const Step *step, SquareSet moves, const char *fact) {
    bool holds = !squares_is_empty(moves);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        holds = holds && fact_holds(engine, step, &(Sequence){{move}, 1}, fact);
    }
    return holds;
}

bool lesson_claim_holds(Engine *engine, const Step *step, const char *claim) {
    const char *colon = strchr(claim, ':');
    Sequence first = {0};
    if (colon == NULL) {
        return fact_holds(engine, step, &first, claim);
    }
    if (!text_equals(take_word(&claim).chars, "after") || claim > colon) {
        return false;
    }
    const ShortText when = text_format("%.*s", (int)(colon - claim), claim);
    const SquareSet legal = position_find_moves(&step->diagram.position, &step->diagram.variant);
    if (text_equals(when.chars, " each answer")) {
        return holds_after_each(engine, step, step->answers, colon + 1);
    }
    if (text_equals(when.chars, " each other")) {
        return holds_after_each(engine, step, squares_without(legal, step->answers), colon + 1);
    }
    return sequence_parse(when.chars, &first) && fact_holds(engine, step, &first, colon + 1);
}
