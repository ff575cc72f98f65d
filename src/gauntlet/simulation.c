#include "gauntlet/simulation.h"

enum { CHOICE_STREAM = 200, PLACES_TRIED = 4, PLACING_DEPTH = 2 };

static void pick_perk(const Simulation *simulation, GauntletRun *run, Random *random) {
    const Perk *choices[PERK_CHOICES];
    const int count = simulation->takes_no_perks ? 0 : gauntlet_run_list_choices(run, simulation->perks, choices);
    const Perk *perk = count > 0 ? choices[random_below(random, count)] : NULL;
    gauntlet_run_pick(run, perk, random_below(random, HELD_PERKS_MAX));
}

/* As a person would: the best at a glance of a few squares, fewer for a beginner, or none if each looks worse. */
static Square choose_place(const Simulation *simulation, const GauntletRun *run, Random *random) {
    const Perk *perk = gauntlet_run_find_placing(run, simulation->perks);
    const SquareSet targets = perk_find_targets(perk, &run->board);
    Square best = SQUARE_NONE;
    int best_score = fight_judge_board(simulation->engine, &run->board, PLACING_DEPTH) - SCORE_PER_DISC;
    for (int i = 0; i < int_min(simulation->level, PLACES_TRIED); i++) {
        const Square square = squares_pick(targets, random);
        Variant board = run->board;
        perk_place(perk, square, &board);
        const int score = fight_judge_board(simulation->engine, &board, PLACING_DEPTH);
        best = score > best_score ? square : best;
        best_score = int_max(score, best_score);
    }
    return best;
}

Game simulation_fight(Simulation *simulation, GauntletRun *run) {
    const uint64_t stream =
        random_derive((uint64_t)run->seed, CHOICE_STREAM + (uint64_t)gauntlet_run_count_fought(run));
    Random random = {stream};
    const int offer = random_below(&random, OFFER_COUNT);
    pick_perk(simulation, run, &random);
    while (gauntlet_run_buy_heart(run)) {
    }
    const FightPlan plan = gauntlet_run_plan(run, offer);
    Variant *board = &simulation->boards[run->fight - 1][offer];
    if (board->width == 0) {
        *board = fight_make_board(simulation->engine, &plan, NULL);
    }
    gauntlet_run_choose(run, simulation->perks, offer, board);
    while (run->phase == GAUNTLET_PLACING) {
        gauntlet_run_place(run, simulation->perks, choose_place(simulation, run, &random));
    }
    Game game = fight_make_game(&plan, &run->board);
    /* With the fight's own seed, it would replay the game by which the board was chosen. */
    fight_play_out(simulation->engine, &(MoveRequest){.level = simulation->level, .seed = stream}, &game);
    return game;
}

void simulation_finish(Simulation *simulation, GauntletRun *run) {
    while (!gauntlet_run_has_ended(run)) {
        const Game game = simulation_fight(simulation, run);
        gauntlet_run_settle(run, simulation->perks, &game);
    }
}
