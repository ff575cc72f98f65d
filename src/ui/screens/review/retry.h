/* The way from a review back into play. */
#pragma once

#include "coach/reviewer.h"
#include "ui/kit/screen_stack.h"

/* Plays on from the viewpoint. Unless the game was a person's against the computer, it first asks who plays;
 * `reviewer` must outlive that dialog. */
void retry_from_viewpoint(ScreenStack *stack, const Reviewer *reviewer);
