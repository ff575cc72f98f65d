/* Games that the coach's and the review's tests start from. */
#pragma once

#include "ui/support/driver.h"

enum { CLOSE_FINISH_MOVES = 60, BEFORE_OPENED_CORNER = 32, BEFORE_MISSED_WIN = 56 };

/* Puts LINE_TO_A_CLOSE_FINISH on the board after `count` moves, with a person as Black. */
void coach_games_start(Driver *driver, int count, Player white);

/* The same game, but recorded only from `first` moves on, which is quick to review; and then its review. */
void coach_games_review_ending(Driver *driver, int first, Player white);
