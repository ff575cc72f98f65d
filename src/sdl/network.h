/* Loads src/net, which lies beside the program or in ../lib/outflank. */
#pragma once

#include "live/network.h"

const Network *network_load(Error *error);
