/* Finds where each game of a free text starts and ends. */
#pragma once

#include "formats/archive.h"

bool passages_index(Archive *archive, Error *error);
