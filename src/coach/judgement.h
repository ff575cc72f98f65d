/* One move set against the best that there was. The blunder warning and the review both rest on this. */
#pragma once

#include "coach/reason.h"

/* How hard the coach and the review look. These levels are amounts of work, the same on every machine. */
enum { STUDY_LEVEL_DEFAULT = 8, STUDY_LEVEL_COUNT = 12, STUDY_CHECK_LEVELS = 2 };

/* An engine set up for study, so that the window and the terminal reach the same judgements. `threads` is as in
 * EngineOptions. */
Engine *judgement_create_engine(const Folders *folders, int threads, Error *error);

/* The limits of one search at `level`, from 1 up. A larger board gets less work for each of its
 * more numerous moves. */
SearchLimits judgement_choose_limits(const Variant *variant, const Position *position, int level);

/* As that, but it solves whatever a second look would. */
SearchLimits judgement_choose_sure_limits(const Variant *variant, const Position *position, int level);

typedef enum Grade {
    GRADE_FORCED, /* the only legal move */
    GRADE_BEST,
    GRADE_GOOD, /* by estimate, too close to the best to fault */
    GRADE_SLIP,
    GRADE_MISTAKE,
    GRADE_BLUNDER, /* loses much while the game is open, or throws away a proved win */
    GRADE_COUNT
} Grade;

extern const char *const GRADE_NAMES[GRADE_COUNT];

typedef struct Judgement {
    Position position;     /* before the move */
    Analysis played, best; /* with scores for the mover; the same if no move was better */
    Grade grade;
    Reasons reasons;   /* the move's merits up to GRADE_GOOD, and from there on its faults */
    bool awaits_check; /* only a first look at an error, or at a position that a second look would solve */
} Judgement;

/* A first look at `move`, which must be legal. The engine forgets what it knew, so the result depends on nothing but
 * the position, the move and the level, and is the same however the board is turned or mirrored. If `stop` is set
 * meanwhile, the result is not to be trusted; it may be NULL. */
Judgement judgement_glance(Engine *engine, const Variant *variant, const Position *position, Square move, int level,
                           const atomic_bool *stop);

/* A second look, STUDY_CHECK_LEVELS deeper, which also plays an error's two lines out. */
Judgement judgement_check(Engine *engine, const Variant *variant, const Position *position, Square move, int level,
                          const atomic_bool *stop);

/* The first look, and the second if the first awaits it. */
Judgement judgement_make(Engine *engine, const Variant *variant, const Position *position, Square move, int level,
                         const atomic_bool *stop);

/* The grade that its position, moves and scores call for. */
Grade judgement_grade(const Judgement *judgement, const Variant *variant);

/* What the move lost, in the units of a score; never negative. */
int judgement_loss(const Judgement *judgement);

/* Whether both scores are proved. */
bool judgement_is_exact(const Judgement *judgement);

/* How much of the mover's chance of winning went with the move, from 0 to 1. It is a rough curve, for ranking. */
float judgement_swing(const Judgement *judgement, const Variant *variant);

/* From 0 to 1: a best move has 1, and it halves with every 4 discs lost for each 64 squares of the board. */
float judgement_accuracy(const Judgement *judgement, const Variant *variant);

/* A score to the nearest whole disc. */
int judgement_round_to_discs(int score);
