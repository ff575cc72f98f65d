#include "train/train.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "train/model.h"

#include <math.h>
#include <stdlib.h>

enum {
    HELD_OUT_EVERY = 64,   /* one game in this many is kept for testing */
    GAMES_PER_ROUND = 512, /* these are replayed together and their positions shuffled */
    SAMPLES_PER_STEP = 512,
    DISCS_PER_UNIT = 16,
};

typedef struct Trainer {
    const Corpus *corpus;
    Model *model;
    Random random;
    size_t *order; /* of the games to learn from */
    size_t game_count;
    Sample *samples; /* room for a round */
} Trainer;

static void shuffle_games(Trainer *trainer) {
    for (size_t i = trainer->game_count; i > 1; i--) {
        const size_t other = random_next(&trainer->random) % i;
        const size_t game = trainer->order[other];
        trainer->order[other] = trainer->order[i - 1];
        trainer->order[i - 1] = game;
    }
}

static void learn_round(Trainer *trainer, size_t first, float pace) {
    int count = 0;
    for (size_t i = first; i < first + GAMES_PER_ROUND && i < trainer->game_count; i++) {
        Sample game[SQUARE_COUNT];
        const int length = corpus_sample_game(trainer->corpus, trainer->order[i], game);
        for (int ply = 0; ply < length; ply++, count++) {
            const int place = random_below(&trainer->random, count + 1);
            trainer->samples[count] = trainer->samples[place];
            trainer->samples[place] = game[ply];
        }
    }
    for (int i = 0; i < count; i += SAMPLES_PER_STEP) {
        model_learn(trainer->model, &trainer->samples[i], int_min(SAMPLES_PER_STEP, count - i), pace);
    }
}

static FitReport test_model(const Trainer *trainer) {
    FitReport report = {.game_count = corpus_count_games(trainer->corpus)};
    double counts[PHASE_COUNT] = {0};
    for (size_t game = HELD_OUT_EVERY - 1; game < report.game_count; game += HELD_OUT_EVERY) {
        const int length = corpus_sample_game(trainer->corpus, game, trainer->samples);
        for (const Sample *sample = trainer->samples; sample < trainer->samples + length; sample++) {
            const double error = DISCS_PER_UNIT * (model_predict(trainer->model, &sample->features) - sample->target);
            report.phase_errors[sample->features.phase] += error * error;
            counts[sample->features.phase]++;
        }
    }
    double total = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        total += counts[phase];
        report.error += report.phase_errors[phase];
        report.phase_errors[phase] = sqrt(report.phase_errors[phase] / fmax(counts[phase], 1));
    }
    report.error = sqrt(report.error / fmax(total, 1));
    return report;
}

static bool run_epochs(Trainer *trainer, const Fit *fit, Network *network, Monitor monitor, FitReport *report,
                       Error *error) {
    for (int epoch = 0; epoch < fit->epochs; epoch++) {
        const ShortText status = epoch == 0
                                     ? text_format("epoch 1 of %d", fit->epochs)
                                     : text_format("epoch %d of %d, error %.2f", epoch + 1, fit->epochs, report->error);
        shuffle_games(trainer);
        for (size_t first = 0; first < trainer->game_count; first += GAMES_PER_ROUND) {
            const double done = (epoch + (double)first / (double)trainer->game_count) / fit->epochs;
            if (!monitor_report(monitor, done, status.chars, error)) {
                return false;
            }
            learn_round(trainer, first, (float)(1 - done));
        }
        *report = test_model(trainer);
        model_export(trainer->model, network);
        if (!network_write(network, path_join(fit->weights_folder, network_file_name(fit->kind).chars).chars, error)) {
            return false;
        }
    }
    return true;
}

static bool fit_network(const Fit *fit, const Corpus *corpus, Network *network, Monitor monitor, FitReport *report,
                        Error *error) {
    Trainer trainer = {.corpus = corpus,
                       .random = {fit->seed},
                       .order = memory_allocate(corpus_count_games(corpus), sizeof(size_t)),
                       .samples = memory_allocate((size_t)GAMES_PER_ROUND * SQUARE_COUNT, sizeof(Sample))};
    trainer.model = model_create(fit->kind, fit->resumes ? network : NULL, &trainer.random);
    for (size_t game = 0; game < corpus_count_games(corpus); game++) {
        if (game % HELD_OUT_EVERY != HELD_OUT_EVERY - 1) {
            trainer.order[trainer.game_count++] = game;
        }
    }
    const bool ok = run_epochs(&trainer, fit, network, monitor, report, error);
    model_destroy(trainer.model);
    free(trainer.order);
    free(trainer.samples);
    return ok;
}

bool fit_run(const Fit *fit, Monitor monitor, FitReport *report, Error *error) {
    const LongText path = path_join(fit->weights_folder, network_file_name(fit->kind).chars);
    Network *network =
        fit->resumes ? network_create_from_file(path.chars, fit->kind, error) : network_create(fit->kind, error);
    Corpus *corpus = network != NULL ? corpus_create(fit->games_folder, fit->kind, error) : NULL;
    const bool ok =
        corpus != NULL &&
        (corpus_count_games(corpus) >= HELD_OUT_EVERY ||
         error_set(error, (Place){fit->games_folder, 0}, "a fit needs at least %d games", HELD_OUT_EVERY)) &&
        files_make_folder(fit->weights_folder, error) && fit_network(fit, corpus, network, monitor, report, error);
    corpus_destroy(corpus);
    network_destroy(network);
    return ok;
}
