#include "gauntlet/board_maker.h"

#include "game/record.h"
#include "rules/terrain.h"

enum { MOST_CUTS = 3, FEWEST_NEIGHBOURS = 3, TRIAL_GAMES = 12, TOLL_KOMI = 5 };

static const struct { int width, height; } SIZES[] = {{6, 6}, {7, 7}, {6, 5}, {7, 5}, {7, 6}, {8, 4}, {8, 5}, {8, 6}};

/* The square and its reflections in the middle row and column; on a square board, in the diagonals too. */
static SquareSet reflect(const Variant *variant, Square square, bool in_diagonals) {
    SquareSet images = {{0}};
    for (int i = 0; i < (in_diagonals && variant->width == variant->height ? 8 : 4); i++) {
        const int column = i & 1 ? variant->width - 1 - square_column(square) : square_column(square);
        const int row = i & 2 ? variant->height - 1 - square_row(square) : square_row(square);
        squares_add(&images, i & 4 ? square_at(row, column) : square_at(column, row));
    }
    return images;
}

/* A chequered block in the middle, two or three squares each way. A gap in it would cut off the squares in line. */
static void draw_start(Variant *variant) {
    for (int row = variant->height / 2 - 1; row <= (variant->height + 1) / 2; row++) {
        for (int column = variant->width / 2 - 1; column <= (variant->width + 1) / 2; column++) {
            squares_add(&variant->drawn[(row + column + 1) % 2], square_at(column, row));
        }
    }
    variant->opening = OPENING_DRAWN;
    variant->has_rows = true;
}

static SquareSet find_plain_empties(const Variant *variant) {
    const Position start = position_start(variant);
    SquareSet plain = position_empties(&start, variant);
    for (Special special = 0; special < SPECIAL_COUNT; special++) {
        plain = squares_without(plain, variant->special[special]);
    }
    return plain;
}

/* Edge squares, without the corners, for a boss's rule to use. */
static SquareSet find_plain_sides(const Variant *variant) {
    return squares_without(squares_common(terrain_edges(variant), find_plain_empties(variant)),
                           terrain_corners(variant));
}

/* Cutting only from the outline keeps the board in one bold shape. */
static Variant draw_shape(Random *random) {
    const int size = random_below(random, (int)COUNT_OF(SIZES));
    Variant variant = variant_standard(SIZES[size].width, SIZES[size].height);
    const SquareSet outline = terrain_edges(&variant);
    draw_start(&variant);
    for (int cuts = random_below(random, MOST_CUTS + 1); cuts > 0; cuts--) {
        variant.squares = squares_without(variant.squares, reflect(&variant, squares_pick(outline, random), true));
    }
    return variant;
}

/* A corner is prize enough, and a bomb beside the first discs could end the game at once. Returns false if there is no
 * room. */
static bool scatter(Variant *variant, Special special, Random *random) {
    SquareSet room = squares_without(find_plain_empties(variant), terrain_corners(variant));
    for (Side side = 0; side < SIDE_COUNT && special == SPECIAL_BOMB; side++) {
        room = squares_without(room, variant_around(variant, variant->drawn[side]));
    }
    if (!squares_is_empty(room)) {
        variant->special[special] = reflect(variant, squares_pick(room, random), false);
    }
    return !squares_is_empty(room);
}

static bool add_twists(const BoardPlan *plan, Variant *variant, Random *random) {
    variant->edges = plan->twists[TWIST_WRAP] ? EDGES_WRAP : EDGES_WALLS;
    variant->capture = plan->twists[TWIST_OPTIONAL_CAPTURE] ? CAPTURE_OPTIONAL : CAPTURE_REQUIRED;
    return (!plan->twists[TWIST_GOLD] || scatter(variant, SPECIAL_GOLD, random)) &&
           (!plan->twists[TWIST_ANCHOR] || scatter(variant, SPECIAL_ANCHOR, random)) &&
           (!plan->twists[TWIST_BOMB] || scatter(variant, SPECIAL_BOMB, random));
}

static bool has_spurs(const Variant *variant) {
    SquareSet rest = variant->squares;
    for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
        if (squares_count(variant_around(variant, squares_only(square))) < FEWEST_NEIGHBOURS) {
            return true;
        }
    }
    return false;
}

/* Each square must be played in one of a few random games, which proves that it can be. */
static bool can_be_filled(const Variant *variant, Random *random) {
    const Record start = record_begin(variant);
    SquareSet unplayed = position_empties(&start.start, variant);
    for (int i = 0; i < TRIAL_GAMES && !squares_is_empty(unplayed); i++) {
        const Record game = record_play_randomly(&start, SQUARE_COUNT, random);
        for (int move = 0; move < game.count; move++) {
            squares_remove(&unplayed, game.moves[move]);
        }
    }
    return squares_is_empty(unplayed);
}

/* The plain 6x6 board is left out: it has a network of its own, which a browser would have to fetch as well. */
static bool suits(const BoardPlan *plan, const Variant *variant) {
    const Position start = position_start(variant);
    const int empties = squares_count(position_empties(&start, variant));
    return empties >= plan->fewest_empties && empties <= plan->most_empties &&
           (variant->width != variant->height) == plan->is_oblong && !has_spurs(variant) &&
           !squares_equal(variant->squares, squares_rectangle(6, 6)) &&
           (plan->twists[TWIST_WRAP] || !squares_is_empty(terrain_corners(variant)));
}

Variant board_maker_draw(const BoardPlan *plan, Random *random) {
    for (;;) {
        Variant variant = draw_shape(random);
        if (suits(plan, &variant) && add_twists(plan, &variant, random) &&
            (plan->boss == BOSS_NONE || squares_count(find_plain_sides(&variant)) >= 2) &&
            can_be_filled(&variant, random)) {
            return variant;
        }
    }
}

static void root_disc(Variant *variant, Square square) {
    squares_add(&variant->drawn[SIDE_WHITE], square);
    squares_add(&variant->special[SPECIAL_ANCHOR], square);
}

void board_maker_apply_boss(BossRule boss, Variant *variant) {
    const SquareSet discs = variant->drawn[SIDE_WHITE];
    const SquareSet corners = terrain_corners(variant);
    const SquareSet sides = find_plain_sides(variant);
    SquareSet *specials = variant->special;
    switch (boss) {
    case BOSS_FEWEST:
        variant->goal = GOAL_FEWEST;
        break;
    case BOSS_TOLL:
        variant->komi = TOLL_KOMI;
        break;
    case BOSS_GILDED:
        squares_add(&specials[SPECIAL_GOLD], squares_nth(discs, 0));
        squares_add(&specials[SPECIAL_ANCHOR], squares_nth(discs, 0));
        break;
    case BOSS_ROOTED:
        root_disc(variant, squares_nth(sides, 0));
        root_disc(variant, squares_nth(sides, squares_count(sides) - 1));
        break;
    case BOSS_LANDLORD:
        squares_add(&variant->drawn[SIDE_WHITE], squares_nth(corners, 0));
        break;
    case BOSS_SIEGE:
        specials[SPECIAL_BOMB] = sides;
        break;
    case BOSS_NONE:
    case BOSS_RULE_COUNT:
        break;
    }
}
