#include "learn/learn_fixture.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

int bench_set_up(void **state) {
    Bench *bench = memory_allocate(1, sizeof *bench);
    Error error;
    bench->folders = fixture_create_folders();
    bench->engine = engine_create(&bench->folders, &(EngineOptions){.threads = 1, .without_book = true}, &error);
    *state = bench;
    if (bench->engine == NULL || !course_load(&bench->folders, &bench->course, &error) ||
        !puzzle_file_load(&bench->folders, &bench->puzzles, &error)) {
        fail_msg("%s", error.message);
    }
    return 0;
}

int bench_tear_down(void **state) {
    Bench *bench = *state;
    puzzle_list_release(&bench->puzzles);
    course_release(&bench->course);
    engine_destroy(bench->engine);
    fixture_remove_folders(&bench->folders);
    free(bench);
    return 0;
}
