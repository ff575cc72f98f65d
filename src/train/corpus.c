#include "train/corpus.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"

#include <stdlib.h>

/* TD(lambda): how much of a position's target comes from the next position's, rather than from its own search. */
static const float LAMBDA = 0.8F;

/* A board that some of the games are on. */
typedef struct Board {
    Variant variant;
    const Kernel *kernel;
    BoardTables tables;
} Board;

typedef struct PlayedGame {
    size_t first_ply;
    size_t board;
} PlayedGame;

struct Corpus {
    Batch all; /* only its plies */
    Board *boards;
    size_t board_count, board_capacity;
    PlayedGame *games;
    size_t game_count, game_capacity;
};

static size_t find_board(Corpus *corpus, const Variant *variant) {
    for (size_t i = 0; i < corpus->board_count; i++) {
        if (variant_plays_like(&corpus->boards[i].variant, variant)) {
            return i;
        }
    }
    corpus->boards = memory_reserve(corpus->boards, &corpus->board_capacity, corpus->board_count + 1, sizeof(Board));
    Board *board = &corpus->boards[corpus->board_count];
    board->variant = *variant;
    board->kernel = kernel_choose(KERNEL_FASTEST, variant);
    board_tables_prepare(&board->tables, variant, board->kernel->stride, NULL);
    return corpus->board_count++;
}

static void add_games(Corpus *corpus, const Batch *batch) {
    const size_t board = find_board(corpus, &batch->variant);
    for (size_t i = 0; i < batch->count; i++) {
        if (i == 0 || batch->plies[i - 1].is_last) {
            corpus->games =
                memory_reserve(corpus->games, &corpus->game_capacity, corpus->game_count + 1, sizeof(PlayedGame));
            corpus->games[corpus->game_count++] = (PlayedGame){corpus->all.count, board};
        }
        batch_append(&corpus->all, batch->plies[i]);
    }
}

static bool add_file(Corpus *corpus, const char *path, NetworkKind kind, Error *error) {
    Batch batch;
    if (!batch_read(path, &batch, error)) {
        return false;
    }
    if (network_suits(&batch.variant) && network_kind_for(&batch.variant) == kind) {
        add_games(corpus, &batch);
    }
    batch_release(&batch);
    return true;
}

static bool add_folder(Corpus *corpus, const char *folder, NetworkKind kind, Error *error) {
    FolderList list;
    if (!files_list(folder, &list, error)) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < list.count; i++) {
        const char *name = list.entries[i].name.chars;
        if (text_equals(path_extension(name), BATCH_EXTENSION)) {
            ok = add_file(corpus, path_join(folder, name).chars, kind, error);
        }
    }
    files_release_list(&list);
    return ok;
}

Corpus *corpus_create(const char *folder, NetworkKind kind, Error *error) {
    Corpus *corpus = memory_allocate(1, sizeof *corpus);
    bool ok = add_folder(corpus, folder, kind, error);
    if (ok && corpus->game_count == 0) {
        ok = error_set(error, (Place){folder, 0}, "there are no games here for the %s network", NETWORK_NAMES[kind]);
    }
    if (!ok) {
        corpus_destroy(corpus);
        return NULL;
    }
    return corpus;
}

void corpus_destroy(Corpus *corpus) {
    if (corpus != NULL) {
        batch_release(&corpus->all);
        free(corpus->boards);
        free(corpus->games);
        free(corpus);
    }
}

size_t corpus_count_games(const Corpus *corpus) {
    return corpus->game_count;
}

int corpus_sample_game(const Corpus *corpus, size_t index, Sample out[SQUARE_COUNT]) {
    const Board *board = &corpus->boards[corpus->games[index].board];
    const Ply *plies = &corpus->all.plies[corpus->games[index].first_ply];
    Square moves[SQUARE_COUNT];
    int count = 0;
    do {
        moves[count] = plies[count].move;
    } while (!plies[count++].is_last);

    Features features[SQUARE_COUNT];
    const Position start = position_start(&board->variant);
    count = board->kernel->describe_game(&board->tables, &start, moves, count, features);
    const float unit = (float)(board->tables.square_count * SCORE_PER_DISC) / 4;
    for (int i = count - 1; i >= 0; i--) {
        out[i] = (Sample){features[i], (float)plies[i].score / unit};
        if (i + 1 < count && !plies[i].is_exact && !plies[i].strays) {
            const float next = plies[i].is_white == plies[i + 1].is_white ? out[i + 1].target : -out[i + 1].target;
            out[i].target += LAMBDA * (next - out[i].target);
        }
    }
    /* The search adds the correction for twists itself, so the network is to learn only the rest. */
    for (int i = 0; i < count; i++) {
        out[i].target -= (float)features[i].correction / unit;
    }
    return count;
}
