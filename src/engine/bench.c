#include "engine/bench.h"

#include "base/clock.h"
#include "base/random.h"

enum { RANDOM_PLIES = 8, LEAD_IN_DEPTH = 2 };

typedef struct BenchCase {
    const char *name;
    int size;
    Goal goal;
    Supply supply;
    int empties;
    int depth; /* 0 to solve */
} BenchCase;

static const BenchCase CASES[BENCH_CASE_COUNT] = {
    {"8x8 opening", 8, .empties = 50, .depth = 14},
    {"8x8 midgame", 8, .empties = 36, .depth = 14},
    {"8x8 ending", 8, .empties = 18},
    {"8x8 ending, fewest", 8, GOAL_FEWEST, .empties = 14},
    {"8x8 ending, split discs", 8, .supply = SUPPLY_SPLIT, .empties = 16},
    {"6x6 ending", 6, .empties = 18},
    {"10x10 midgame", 10, .empties = 60, .depth = 10},
    {"16x16 midgame", 16, .empties = 200, .depth = 7},
};

/* A few random moves, and then quick play. */
static Position lead_in(Engine *engine, const Variant *variant, int empties, Random random) {
    Position position = position_start(variant);
    for (int ply = 0;
         squares_count(position_empties(&position, variant)) > empties && !position_is_over(&position, variant);
         ply++) {
        const MoveScores scores =
            engine_score_moves(engine, variant, &position, (SearchLimits){.depth = LEAD_IN_DEPTH}, NULL);
        const int choice = ply < RANDOM_PLIES ? random_below(&random, scores.count) : 0;
        position = position_advance(&position, variant, scores.moves[choice].move);
    }
    return position;
}

BenchResult bench_run_case(Engine *engine, int index) {
    const BenchCase *bench = &CASES[index];
    Variant variant = variant_standard(bench->size, bench->size);
    variant.goal = bench->goal;
    variant.supply = bench->supply;
    engine_forget(engine);
    const Position position = lead_in(engine, &variant, bench->empties, (Random){(uint64_t)index});
    const int64_t began_us = clock_now_us();
    const Analysis analysis = engine_search(engine, &variant, &position, (SearchLimits){.depth = bench->depth}, NULL);
    return (BenchResult){bench->name, analysis.nodes, clock_now_us() - began_us};
}
