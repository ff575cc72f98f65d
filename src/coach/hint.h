/* A hint in three steps: the idea, then the square, then how play may go on. */
#pragma once

#include "coach/judgement.h"
#include "coach/phrasing.h"

typedef enum HintStep { HINT_IDEA, HINT_SQUARE, HINT_LINE, HINT_STEP_COUNT } HintStep;

enum { HINT_LINE_MOVES = 5 };

typedef struct Hint {
    Position position;
    Analysis best; /* its line has HINT_LINE_MOVES moves, unless the game ends sooner */
    Reasons reasons;
    bool is_low, is_right; /* the quarter of the board that the move is in */
} Hint;

/* The mover must have a move. If `stop` is set meanwhile, the result is not to be trusted; it may be NULL. */
Hint hint_find(Engine *engine, const Variant *variant, const Position *position, const atomic_bool *stop);

/* The idea never names the move. */
LongText hint_describe(const Hint *hint, HintStep step, const Voice *voice);
