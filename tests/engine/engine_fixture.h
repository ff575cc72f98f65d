/* Engines and positions for the engine's tests. */
#pragma once

#include "engine/engine.h"
#include "support/check.h"
#include "support/fixture.h"

/* With the shipped weights; one thread and a small table unless `options` says otherwise. */
Engine *engine_fixture_create_engine(EngineOptions options);

/* Plays at random until no more than `empties` squares are empty or the game is over. A pass may be due. */
Position engine_fixture_play_until(const Variant *variant, int empties, Random *random);

/* The mover's margin with perfect play, by the plain rules and plain alpha-beta. */
int engine_fixture_solve(const Variant *variant, const Position *position);
