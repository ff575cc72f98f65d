#include "learn/novice_model.h"

#include "rules/terrain.h"

enum { MAX_DEPTH = 8, CORNER_WORTH = 8, MOVE_WORTH = 2, WIN_WORTH = 10000, BEYOND_ANY_VALUE = 2 * WIN_WORTH };

typedef struct Board {
    const Variant *variant;
    SquareSet corners;
} Board;

static int count_holdings(const Board *board, const Position *position, Side side) {
    return position_count(position, side) +
           CORNER_WORTH * squares_count(squares_common(position->discs[side], board->corners));
}

static int evaluate(const Board *board, const Position *position, SquareSet moves) {
    const Position passed = position_pass(position);
    const int lead =
        count_holdings(board, position, position->to_move) - count_holdings(board, position, passed.to_move);
    const int mobility = squares_count(moves) - squares_count(position_find_moves(&passed, board->variant));
    return (board->variant->goal == GOAL_MOST ? lead : -lead) + MOVE_WORTH * mobility;
}

static int search(const Board *board, const Position *position, int depth, int alpha, int beta) {
    SquareSet moves = position_find_moves(position, board->variant);
    if (squares_is_empty(moves)) {
        if (position_is_over(position, board->variant)) {
            return WIN_WORTH * int_clamp(position_margin(position, board->variant, position->to_move), -1, 1);
        }
        const Position passed = position_pass(position);
        return -search(board, &passed, depth, -beta, -alpha);
    }
    if (depth == 0) {
        return evaluate(board, position, moves);
    }
    for (Square move; alpha < beta && (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(position, board->variant, move);
        alpha = int_max(alpha, -search(board, &next, depth - 1, -beta, -alpha));
    }
    return alpha;
}

/* The squares that share the highest value so far. */
typedef struct Leaders {
    SquareSet squares;
    int value;
} Leaders;

static void leaders_consider(Leaders *leaders, Square square, int value) {
    if (value > leaders->value) {
        *leaders = (Leaders){.value = value};
    }
    if (value == leaders->value) {
        squares_add(&leaders->squares, square);
    }
}

SquareSet novice_model_find_best_moves(const Diagram *diagram, int depth) {
    const Board board = {&diagram->variant, terrain_corners(&diagram->variant)};
    Leaders best = {.value = -BEYOND_ANY_VALUE};
    SquareSet moves = position_find_moves(&diagram->position, board.variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(&diagram->position, board.variant, move);
        /* The window opens one below the best, so that a tie is told from a worse move. */
        leaders_consider(&best, move, -search(&board, &next, depth - 1, -BEYOND_ANY_VALUE, 1 - best.value));
    }
    return best.squares;
}

SquareSet novice_model_find_greedy_moves(const Diagram *diagram) {
    Leaders best = {.value = -BEYOND_ANY_VALUE};
    SquareSet moves = position_find_moves(&diagram->position, &diagram->variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const int turned = squares_count(position_find_flips(&diagram->position, &diagram->variant, move));
        leaders_consider(&best, move, diagram->variant.goal == GOAL_MOST ? turned : -turned);
    }
    return best.squares;
}

static bool are_all_among(SquareSet moves, SquareSet solutions) {
    return squares_is_empty(squares_without(moves, solutions));
}

/* The depth from which every search up to MAX_DEPTH picks only `solutions`; one more if there is none. */
static int measure_depth(const Diagram *diagram, SquareSet solutions) {
    int depth = MAX_DEPTH;
    while (depth > 0 && are_all_among(novice_model_find_best_moves(diagram, depth), solutions)) {
        depth--;
    }
    return depth + 1;
}

int novice_model_grade(const Diagram *diagram, SquareSet solutions) {
    enum { GREED_POINTS = 2 };
    static const int MOST_POINTS[] = {8, 12, 15, 19}; /* of each grade but the last */
    const int points = measure_depth(diagram, solutions) +
                       (are_all_among(novice_model_find_greedy_moves(diagram), solutions) ? 0 : GREED_POINTS) +
                       diagram_count_empties(diagram);
    int grade = 1;
    for (size_t i = 0; i < COUNT_OF(MOST_POINTS); i++) {
        grade += points > MOST_POINTS[i];
    }
    return grade;
}
