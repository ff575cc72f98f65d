/* Reads the coach's English, and checks on the board what it claims. It sees neither the tag nor the reason's data. */
#pragma once

#include "coach/board_model.h"

/* The mover must be called Al, and the opponent Bo. A sentence that it cannot read does not hold. */
bool sentence_model_holds(const Trial *trial, const char *sentence);
