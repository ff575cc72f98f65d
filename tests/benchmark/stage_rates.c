/* Measures how often a computer level, in the player's seat, wins a stage and earns its stars. */
#include "arcade/opponent.h"
#include "base/random.h"
#include "engine/level.h"

#include <stdio.h>
#include <stdlib.h>

/* Levels vary their openings little, so only `random_moves` of yours keep seeds from repeating a game. */
static Game play_stage(Engine *engine, const Opponent *opponent, int your_level, int64_t seed, int random_moves) {
    Game game = opponent_make_game(opponent, seed);
    Random random = {(uint64_t)seed};
    while (!game_is_over(&game)) {
        const bool is_yours = game.position.to_move == opponent->your_side;
        if (is_yours && random_moves-- > 0) {
            game_play(&game, squares_pick(position_find_moves(&game.position, &game.record.variant), &random));
            continue;
        }
        const MoveRequest request = {.level = is_yours ? your_level : opponent->level, .seed = (uint64_t)seed};
        game_play(&game, level_choose_move(engine, &game.record.variant, &game.position, &request, NULL).move);
    }
    return game;
}

static void report(const Opponent *opponent, const Game *game) {
    const Side yours = opponent->your_side;
    const StarSet stars = stars_judge(opponent->stars, game, yours);
    const Score score = score_game(game, yours);
    printf("seed %d: %d-%d, %d corners, %d lines, stars ", (int)game->terms.seed,
           position_count(&game->position, yours), position_count(&game->position, side_other(yours)),
           score.counts[FEAT_CORNER], score.most_lines);
    for (int i = 0; i < STAR_COUNT; i++) {
        putchar(stars_has(stars, i) ? '*' : '-');
    }
    putchar(' ');
    for (int i = 0; i < game->played; i++) {
        printf(" %s", square_name(game->record.moves[i]).chars);
    }
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv) {
    int64_t stage = 0;
    int64_t level = 0;
    int64_t first = 0;
    int64_t last = 0;
    int64_t random_moves = 0;
    if (argc != 7 || !text_parse_int(argv[2], 1, LEVEL_COUNT, &stage) ||
        !text_parse_int(argv[3], 1, LEVEL_COUNT, &level) || !text_parse_int(argv[4], 0, INT32_MAX, &first) ||
        !text_parse_int(argv[5], first, INT32_MAX, &last) || !text_parse_int(argv[6], 0, SQUARE_COUNT, &random_moves)) {
        fputs("usage: stage_rates SHIPPED_FOLDER STAGE LEVEL FIRST_SEED LAST_SEED RANDOM_MOVES\n", stderr);
        return EXIT_FAILURE;
    }
    const Folders folders = {.shipped = text_long(argv[1])};
    Opponent opponent;
    Error error;
    Engine *engine = opponent_read(&folders, (int)stage, &opponent, &error)
                         ? engine_create(&folders, &(EngineOptions){.threads = 1}, &error)
                         : NULL;
    if (engine == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    for (int64_t seed = first; seed <= last; seed++) {
        const Game game = play_stage(engine, &opponent, (int)level, seed, (int)random_moves);
        report(&opponent, &game);
    }
    engine_destroy(engine);
    return EXIT_SUCCESS;
}
