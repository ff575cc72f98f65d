#include "session/seat_computer.h"

#include "base/clock.h"
#include "base/memory.h"
#include "engine/level.h"

#include <stdlib.h>

struct Computer {
    Worker *worker;
    Folders folders;
    EngineOptions options;
    atomic_int depth;
    /* The worker's own while it is busy: */
    Engine *engine;
    Variant variant;
    Position position;
    MoveRequest request;
    Answer answer;
};

Computer *computer_create(const Folders *folders, int threads, Waker waker, Error *error) {
    Worker *worker = worker_create(waker, error);
    if (worker == NULL) {
        return NULL;
    }
    Computer *computer = memory_allocate(1, sizeof *computer);
    computer->worker = worker;
    computer->folders = *folders;
    computer->options = (EngineOptions){.threads = threads, .table_mib = 32};
    return computer;
}

void computer_destroy(Computer *computer) {
    if (computer == NULL) {
        return;
    }
    worker_destroy(computer->worker);
    engine_destroy(computer->engine);
    free(computer);
}

static void note_progress(void *context, const Analysis *so_far) {
    Computer *computer = context;
    computer->depth = so_far->depth;
}

static void think(void *job, const atomic_bool *stop) {
    Computer *computer = job;
    Answer *answer = &computer->answer;
    *answer = (Answer){.move = SQUARE_NONE};
    if (computer->engine == NULL) {
        computer->engine = engine_create(&computer->folders, &computer->options, &answer->error);
    }
    if (computer->engine != NULL) {
        const SearchWatch watch = {.stop = stop, .on_progress = note_progress, .context = computer};
        const int64_t began_ms = clock_now_ms();
        answer->move =
            level_choose_move(computer->engine, &computer->variant, &computer->position, &computer->request, &watch)
                .move;
        answer->thought_ms = clock_now_ms() - began_ms;
    }
}

void computer_ask(Computer *computer, const Game *game) {
    computer_stop(computer);
    const Side mover = game->position.to_move;
    computer->depth = 0;
    computer->variant = game->record.variant;
    computer->position = game->position;
    computer->request = (MoveRequest){.level = game->terms.players[mover].level,
                                      .seed = (uint64_t)game->terms.seed,
                                      .clock_ms = game_is_timed(game) ? game->clock_ms[mover] : 0,
                                      .increment_ms = (int64_t)game->terms.time.increment_seconds * 1000};
    worker_start(computer->worker, think, computer);
}

bool computer_is_thinking(const Computer *computer) {
    return worker_is_busy(computer->worker);
}

int computer_depth(const Computer *computer) {
    return computer->depth;
}

void computer_hurry(Computer *computer) {
    worker_hurry(computer->worker);
}

void computer_stop(Computer *computer) {
    worker_cancel(computer->worker);
}

const Answer *computer_await_answer(Computer *computer) {
    worker_wait(computer->worker);
    return &computer->answer;
}
