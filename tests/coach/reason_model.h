/* The reasons that the coach must give, worked out square by square from the rules, without the code that gives them.
 */
#pragma once

#include "coach/reason.h"

/* A position, the move that is spoken of, and the move that it is compared with. */
typedef struct Trial {
    Variant variant;
    Position position;
    Analysis played, better;
} Trial;

/* The facts alone, without any proof. */
Reasons reason_model_merits(const Trial *trial);
Reasons reason_model_faults(const Trial *trial);
