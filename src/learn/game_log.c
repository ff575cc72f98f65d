#include "learn/game_log.h"

#include "learn/puzzle.h"

#include <string.h>

enum { PERCENT = 100, MOST_GAME_COST = GAME_LOG_MOST_COST * RECORD_MAX_MOVES };

static int identify(const Game *game) {
    uint64_t hash = (uint64_t)game->terms.seed;
    for (int i = 0; i < game->played; i++) {
        hash = random_derive(hash, (uint64_t)game->record.moves[i]);
    }
    return (int)(hash & INT32_MAX);
}

bool game_log_sum_up(const Game *game, const Review *review, int today, LoggedGame *out) {
    const Side side = game_viewpoint(game);
    LoggedGame logged = {.id = identify(game), .day = today, .accuracy = review_measure_accuracy(review, side)};
    /* A game with a friend may have been begun at their device. */
    const bool is_own = game_is_solo(game) && (game_is_remote(game) || !game_is_practice(game));
    if (!is_own || !game_is_over(game) || logged.accuracy < 0) {
        return false;
    }
    for (int i = game->terms.dealt_moves; i < review->record.count; i++) {
        const Judgement *judgement = &review->judgements[i];
        if (judgement->position.to_move == side && judgement->grade > GRADE_GOOD) {
            logged.costs[idea_of_judgement(judgement)] +=
                int_min(judgement_round_to_discs(judgement_loss(judgement)), GAME_LOG_MOST_COST);
        }
    }
    *out = logged;
    return true;
}

bool game_log_has(const GameLog *log, int id) {
    for (int i = 0; i < log->count; i++) {
        if (log->games[i].id == id) {
            return true;
        }
    }
    return false;
}

void game_log_add(GameLog *log, const LoggedGame *game) {
    if (game_log_has(log, game->id)) {
        return;
    }
    if (log->count == GAME_LOG_MAX_GAMES) {
        memmove(log->games, &log->games[1], (size_t)--log->count * sizeof *game);
    }
    log->games[log->count++] = *game;
}

int game_log_measure_accuracy(const GameLog *log, int first, int count) {
    int total = 0;
    for (int i = first; i < first + count; i++) {
        total += log->games[i].accuracy;
    }
    return (total + count / 2) / count;
}

Weakness game_log_find_weakness(const GameLog *log) {
    Weakness worst = {.games = int_min(log->count, GAME_LOG_RECENT_GAMES)};
    for (Idea idea = IDEA_NONE + 1; idea < IDEA_COUNT; idea++) {
        int discs = 0;
        for (int i = log->count - worst.games; i < log->count; i++) {
            discs += log->games[i].costs[idea];
        }
        if (discs > worst.discs) {
            worst.idea = idea;
            worst.discs = discs;
        }
    }
    return worst;
}

static ShortText name_section(int index) {
    return text_format("game %d", index + 1);
}

static bool take_game(Ini *ini, const char *section, LoggedGame *game, Error *error) {
    bool is_read = ini_take_int(ini, section, "id", 0, INT32_MAX, &game->id, error) &&
                   ini_take_int(ini, section, "day", 0, PUZZLE_MAX_DAY, &game->day, error) &&
                   ini_take_int(ini, section, "accuracy", 0, PERCENT, &game->accuracy, error);
    for (Idea idea = IDEA_NONE + 1; is_read && idea < IDEA_COUNT; idea++) {
        is_read = ini_take_int(ini, section, IDEAS[idea].tag, 0, MOST_GAME_COST, &game->costs[idea], error);
    }
    return is_read;
}

bool game_log_take(Ini *ini, GameLog *log, Error *error) {
    for (int i = 0; i < GAME_LOG_MAX_GAMES; i++) {
        const ShortText section = name_section(i);
        LoggedGame game = {0};
        if (ini_take(ini, section.chars, "accuracy") == NULL) {
            continue;
        }
        if (!take_game(ini, section.chars, &game, error)) {
            return false;
        }
        game_log_add(log, &game);
    }
    return true;
}

void game_log_write(const GameLog *log, Buffer *out) {
    for (int i = 0; i < log->count; i++) {
        const LoggedGame *game = &log->games[i];
        ini_write_section(out, name_section(i).chars);
        ini_write_int(out, "id", game->id);
        ini_write_int(out, "day", game->day);
        ini_write_int(out, "accuracy", game->accuracy);
        for (Idea idea = IDEA_NONE + 1; idea < IDEA_COUNT; idea++) {
            if (game->costs[idea] > 0) {
                ini_write_int(out, IDEAS[idea].tag, game->costs[idea]);
            }
        }
    }
}
