/* The computer's opponents. A level is an amount of work and a way of playing, the same on every machine. */
#pragma once

#include "engine/engine.h"
#include "game/game.h"

/* For levels from 1 to LEVEL_COUNT, weakest first. */
const char *level_name(int level);
const char *level_untranslated_name(int level); /* for JSON, files and identity */
int level_rating(int level);

typedef struct MoveRequest {
    int level;        /* 0 for as strong as the limits below allow, which with none is the top level */
    int depth;        /* the most plies to look ahead; 0 for no limit */
    uint64_t seed;    /* the same seed and position give the same choice, unless time cuts it short */
    int64_t clock_ms; /* what is left for the whole game; 0 without clocks */
    int64_t increment_ms;
    int64_t move_time_ms; /* the most that this move may take; 0 for no limit */
} MoveRequest;

/* The most that a move with this many empty squares may take; 0 for no limit. */
int64_t level_allot_time_ms(const MoveRequest *request, int empties);

/* The move that this opponent plays. It budgets its clock so that it never loses on time, and in an `anywhere` setup
 * it keeps the game alive when it can. */
Analysis level_choose_move(Engine *engine, const Variant *variant, const Position *position, const MoveRequest *request,
                           const SearchWatch *watch);
