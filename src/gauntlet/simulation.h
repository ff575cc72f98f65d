/* A computer level playing whole runs, by which the Gauntlet is balanced. It plays to win and not for points, and makes
 * its other choices by the seed. */
#pragma once

#include "gauntlet/run.h"

typedef struct Simulation {
    Engine *engine;
    const PerkList *perks;
    int level;
    bool takes_no_perks; /* beyond any that the run began with */
    /* The boards made so far, which runs of one seed and rank can share. A width of 0 marks one that is not. */
    Variant boards[FIGHT_COUNT][OFFER_COUNT];
} Simulation;

/* Makes the choices before the next fight, and plays it. The run is left for gauntlet_run_settle. */
Game simulation_fight(Simulation *simulation, GauntletRun *run);

/* Plays until the run has ended. */
void simulation_finish(Simulation *simulation, GauntletRun *run);
