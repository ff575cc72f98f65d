/* Short cuts up the arcade's road. */
#pragma once

#include "ui/driver.h"

/* Restarts with a run at this stage, with stars for the stages below it and a full table of high scores. */
void climber_stand_at(Driver *driver, int stage, const char *state, int continues);

/* From the title, to the board of the run's stage. */
void climber_enter(Driver *driver);

/* Each ends the stage on the board, and waits for its result. For the win, the opponent is made to resign. */
void climber_win(Driver *driver);
void climber_resign(Driver *driver);
