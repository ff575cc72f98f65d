/* The engine's bench, for the page's tests and benchmark: its signature shows that a browser searches as any machine.
 */
#include "engine/bench.h"

#include "web/bridge.h"

IMPORT(bench, report) void page_report_case(double nodes, double time_us);

/* Fails unless all the weights are there. */
EXPORT(runBench) bool bench_run_all(void);

bool bench_run_all(void) {
    const Folders folders = {.shipped = {SHIPPED_FOLDER}};
    Error error;
    Engine *engine = engine_create(
        &folders, &(EngineOptions){.threads = 1, .table_mib = BENCH_TABLE_MIB, .without_book = true}, &error);
    if (engine == NULL) {
        return false;
    }
    for (int i = 0; i < BENCH_CASE_COUNT; i++) {
        const BenchResult result = bench_run_case(engine, i);
        page_report_case((double)result.nodes, (double)result.time_us);
    }
    engine_destroy(engine);
    return true;
}
