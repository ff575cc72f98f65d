/* Results as records state them: "1-0" (a win for Black), "34-30", "1/2-1/2", "W+R", "B+4", "-12.000:t" or "draw". */
#pragma once

#include "formats/notation/replay.h"

/* States the result in a replay that has all its moves. Fails if the text is neither a result nor a way to say that
 * there is none, such as "*". */
bool result_text_read(Span text, Replay *replay);

/* The same, for Black's discs and White's. */
bool result_text_read_score(int black, int white, Replay *replay);
