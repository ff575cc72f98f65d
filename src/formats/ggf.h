/* GGF, the format of the GGS server and of NBoard: (;GM[Othello]BO[8 ...]B[f5]W[d6];) */
#pragma once

#include "formats/archive.h"
#include "formats/save_file.h"
#include "formats/tag_text.h"

/* For reading a game's properties with properties.h. */
extern const TagEscapes GGF_ESCAPES;

extern const Reader GGF_READER;

/* Whether a GGF game starts on the first line of `text`. */
bool ggf_recognise(Span text);

bool ggf_write(const SavedGame *saved, Buffer *out, Error *error);
