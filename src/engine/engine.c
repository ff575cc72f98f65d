#include "engine/engine.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/machine.h"
#include "base/memory.h"
#include "engine/root.h"
#include "engine/thread_pool.h"
#include "engine/weights.h"

#include <stdlib.h>

enum { DEFAULT_TABLE_MIB = 32 };

struct Engine {
    BoardTables tables;
    Variant variant; /* that the tables and the hash table's contents are for */
    const Kernel *kernel;
    EngineOptions options;
    Weights *own_weights;
    Table table;
    ThreadPool *pool;
};

static bool load_own_weights(Engine *engine, const Folders *folders, const char *own_folder, Error *error) {
    if (own_folder != NULL && !files_inspect(own_folder).is_folder) {
        return error_set(error, (Place){own_folder, 0}, "there is no such folder of weights");
    }
    engine->options.weights = engine->own_weights = weights_create(folders, own_folder);
    bool is_loaded = true;
    for (NetworkKind kind = 0; kind < NETWORK_KIND_COUNT && is_loaded; kind++) {
        is_loaded = weights_load(engine->own_weights, kind, error);
    }
    return is_loaded;
}

static bool equip(Engine *engine, const Folders *folders, const EngineOptions *options, Error *error) {
    const bool needs_weights = options->weights == NULL && !(options->is_unlearned && options->without_book);
    if (needs_weights && !load_own_weights(engine, folders, options->weights_folder, error)) {
        return false;
    }
    const int table_mib = options->table_mib > 0 ? options->table_mib : DEFAULT_TABLE_MIB;
    if (!table_allocate(&engine->table, table_mib)) {
        return error_set(error, NOWHERE, "there is not enough memory for a table of %d MiB", table_mib);
    }
    const int threads = options->threads > 0 ? options->threads : machine_count_cores();
    engine->pool = threads > 1 ? thread_pool_create(threads - 1, error) : NULL;
    return threads == 1 || engine->pool != NULL;
}

Engine *engine_create(const Folders *folders, const EngineOptions *options, Error *error) {
    Engine *engine = memory_allocate(1, sizeof *engine);
    engine->options = *options;
    if (!equip(engine, folders, options, error)) {
        engine_destroy(engine);
        return NULL;
    }
    return engine;
}

void engine_destroy(Engine *engine) {
    if (engine == NULL) {
        return;
    }
    thread_pool_destroy(engine->pool);
    table_release(&engine->table);
    weights_destroy(engine->own_weights);
    free(engine);
}

void engine_forget(Engine *engine) {
    table_forget(&engine->table);
}

static Task begin_task(Engine *engine, const Variant *variant, const Position *position, SearchLimits limits,
                       const SearchWatch *watch) {
    const int64_t began_us = clock_now_us();
    if (engine->kernel == NULL || !variant_plays_like(&engine->variant, variant)) {
        engine->variant = *variant;
        engine->kernel = kernel_choose(engine->options.kernel, variant);
        const Network *network = engine->options.is_unlearned || !network_suits(variant)
                                     ? NULL
                                     : weights_network(engine->options.weights, network_kind_for(variant));
        board_tables_prepare(&engine->tables, variant, engine->kernel->stride, network);
        table_forget(&engine->table);
    }
    table_age(&engine->table);
    return (Task){.kernel = engine->kernel,
                  .searcher = {.tables = &engine->tables,
                               .table = &engine->table,
                               .pool = limits.is_repeatable ? NULL : engine->pool},
                  .variant = variant,
                  .position = position,
                  .limits = limits,
                  .began_us = began_us,
                  .watch = watch != NULL ? *watch : (SearchWatch){0}};
}

/* Hands on the progress of the other side's search as that of the side which must pass. */
static Analysis as_pass(Analysis reply) {
    reply.move = SQUARE_PASS;
    reply.score = -reply.score;
    return reply;
}

static void relay_as_pass(void *context, const Analysis *so_far) {
    const SearchWatch *watch = context;
    const Analysis passed = as_pass(*so_far);
    if (watch->on_progress != NULL) {
        watch->on_progress(watch->context, &passed);
    }
}

Analysis engine_search(Engine *engine, const Variant *variant, const Position *position, SearchLimits limits,
                       const SearchWatch *watch) {
    Analysis known;
    if (limits.depth == 0 && !engine->options.without_book &&
        book_find(weights_book(engine->options.weights), variant, position, &known) &&
        !squares_has(limits.ignored, known.move)) {
        return known;
    }
    if (!squares_is_empty(position_find_moves(position, variant))) {
        Task task = begin_task(engine, variant, position, limits, watch);
        return root_find_best(&task);
    }
    if (position_is_over(position, variant)) {
        const int margin = position_margin(position, variant, position->to_move);
        return (Analysis){.move = SQUARE_NONE, .score = SCORE_PER_DISC * margin, .is_exact = true};
    }
    const Position passed = position_pass(position);
    SearchWatch outer = watch != NULL ? *watch : (SearchWatch){0};
    const SearchWatch inner = {.stop = outer.stop, .on_progress = relay_as_pass, .context = &outer};
    return as_pass(engine_search(engine, variant, &passed, limits, &inner));
}

MoveScores engine_score_moves(Engine *engine, const Variant *variant, const Position *position, SearchLimits limits,
                              const SearchWatch *watch) {
    if (squares_is_empty(position_find_moves(position, variant))) {
        return (MoveScores){.count = 0};
    }
    Task task = begin_task(engine, variant, position, limits, watch);
    return root_score_all(&task);
}

bool engine_look_up_opening(const Engine *engine, const Variant *variant, const Position *position, MoveScores *out) {
    return engine->options.weights != NULL &&
           opening_book_find(weights_opening_book(engine->options.weights), variant, position, out);
}

bool engine_choose_opening(const Engine *engine, const Variant *variant, const Position *position, Random *random,
                           Analysis *out) {
    return !engine->options.without_book && !engine->options.is_unlearned &&
           opening_book_choose(weights_opening_book(engine->options.weights), variant, position, random, out);
}
