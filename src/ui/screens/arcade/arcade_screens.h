/* The arcade's screens. */
#pragma once

#include "ui/kit/play_mode.h"

extern const PlayMode STAGE_MODE;

/* Shows the road, closing every screen but the title. */
void arcade_screen_open(ScreenStack *stack);

/* Starts or resumes a stage, and shows the board. */
void arcade_play_stage(ScreenStack *stack, int number);

/* For the game in progress, whose StageGame is settled. */
void result_dialog_open(ScreenStack *stack);

/* Game over, or the ending, for a run that has ended; then the initials; then the table, with `place` lit. */
void finale_screen_open(ScreenStack *stack);
void initials_screen_open(ScreenStack *stack);
void scores_screen_open(ScreenStack *stack, int place);

void statistics_screen_open(ScreenStack *stack);

/* "Stage 5 of 12", for the title screen. */
ShortText arcade_describe_progress(ScreenStack *stack);
