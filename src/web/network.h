/* Live play over the browser's WebSocket. script/network.ts wakes the game, so no waker is called. */
#pragma once

#include "live/network.h"

const Network *network_find(Error *error);
