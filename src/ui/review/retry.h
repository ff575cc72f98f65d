/* The way from a review back into play. */
#pragma once

#include "app/reviewer.h"
#include "ui/kit/stage.h"

/* Plays on from the viewpoint. Unless the game was a person's against the computer, it first asks who plays;
 * `reviewer` must outlive that dialog. */
void retry_from_viewpoint(Stage *stage, const Reviewer *reviewer);
