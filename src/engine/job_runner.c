#include "engine/job_runner.h"

#include "engine/weights.h"

/* The study lane has one thread, which leaves the other cores to the opponent and the window, and makes its answers
 * repeatable. */
static EngineOptions choose_options(JobLane lane, Weights *weights, int threads) {
    if (lane == LANE_STUDY) {
        return (EngineOptions){.threads = 1, .table_mib = STUDY_TABLE_MIB, .without_book = true, .weights = weights};
    }
    return (EngineOptions){.threads = threads, .without_book = lane == LANE_ANALYSIS, .weights = weights};
}

bool job_runner_prepare(JobRunner *runner, JobLane lane, Weights *weights, int threads, const Variant *variant,
                        Error *error) {
    if (runner->engine == NULL) {
        const EngineOptions options = choose_options(lane, weights, threads);
        runner->engine = engine_create(NULL, &options, error);
    }
    return runner->engine != NULL && weights_load(weights, network_kind_for(variant), error);
}

void job_runner_release(JobRunner *runner) {
    engine_destroy(runner->engine);
    runner->engine = NULL;
}
