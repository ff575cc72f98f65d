/* Proves what a lesson's step claims, by the rules or by the solver. docs/learning.md lists the claims. */
#pragma once

#include "engine/engine.h"
#include "learn/lesson.h"

/* False too if the claim cannot be understood, or if it is about "each" of no moves at all. */
bool lesson_claim_holds(Engine *engine, const Step *step, const char *claim);
