/* Short cuts up the arcade's road. */
#pragma once

#include "ui/support/driver.h"

/* Restarts with a run at this stage, with stars for the stages below it and a full table of high scores. */
void arcade_player_stand_at(Driver *driver, int stage, const char *state, int continues);

/* From the title, to the board of the run's stage. */
void arcade_player_enter(Driver *driver);

/* From the title: ends a run at stage 10, signs the table, and stays on the road with a new run. */
void arcade_player_begin_second_run(Driver *driver);

/* From the title: enters stage 3, and makes the move that takes the opponent's last disc. */
void arcade_player_wipe_out(Driver *driver);

/* Each ends the stage on the board, and waits for its result. For the win, the opponent is made to resign. */
void arcade_player_win(Driver *driver);
void arcade_player_resign(Driver *driver);
