#include "engine/searcher.h"

#include "base/clock.h"

void searcher_report(Searcher *searcher) {
    Budget *budget = searcher->budget;
    const uint64_t total = atomic_fetch_add(&budget->nodes, searcher->nodes) + searcher->nodes;
    searcher->nodes = 0;
    if (total >= budget->node_limit || (budget->stop != NULL && atomic_load(budget->stop)) ||
        (budget->deadline_us != NEVER && clock_now_us() >= budget->deadline_us)) {
        atomic_store(&budget->is_spent, true);
    }
    if (searcher->pulse.beat != NULL) {
        searcher->pulse.beat(searcher->pulse.context);
    }
}
