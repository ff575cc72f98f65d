/* Plays the Gauntlet through its screens. */
#pragma once

#include "ui/support/driver.h"

/* Writes gauntlet.ini with these lines under [run], and launches again. */
void gauntlet_player_stand_at(Driver *driver, const char *lines);

/* From the title to the Gauntlet's front. */
void gauntlet_player_enter(Driver *driver);

/* Waits until the boards are made and the cards are dealt, and then clicks. */
void gauntlet_player_click(Driver *driver, const char *name);

/* Plays one move of yours as the computer at that level would, and waits until it is your turn again, or the fight has
 * given way to the run. */
void gauntlet_player_move(Driver *driver, int level);
void gauntlet_player_resign(Driver *driver);

/* Takes the run one step on from the screen that is showing: the first fight, square or perk, or a move. */
void gauntlet_player_step(Driver *driver, RunKind kind, int level);

const GauntletRun *gauntlet_player_run(const Driver *driver, RunKind kind);
