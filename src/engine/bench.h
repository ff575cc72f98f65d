/* A fixed set of searches. Their total of nodes is a signature: it is the same on every machine and kernel, and any
 * change to what the search or the weights do changes it. */
#pragma once

#include "engine/engine.h"

enum { BENCH_CASE_COUNT = 8, BENCH_TABLE_MIB = 16 };

typedef struct BenchResult {
    const char *name;
    uint64_t nodes;
    int64_t time_us;
} BenchResult;

/* For the signature, the engine needs one thread, a table of BENCH_TABLE_MIB and no book. */
BenchResult bench_run_case(Engine *engine, int index);
