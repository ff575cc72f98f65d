/* Every kind of claim that the coach makes, checked square by square against the rules, without the code that made it.
 */
#pragma once

#include "base/random.h"
#include "coach/reason.h"

/* A position, the move that is spoken of, and the move that it is compared with. */
typedef struct Trial {
    Variant variant;
    Position position;
    Analysis played, better;
    Random *random;
} Trial;

bool reason_is_true_merit(const Trial *trial, const Reason *reason);
bool reason_is_true_fault(const Trial *trial, const Reason *reason);
