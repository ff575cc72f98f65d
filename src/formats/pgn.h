/* PGN as Othello sites and archives write it: tags such as [Black "name"], and then numbered moves. */
#pragma once

#include "formats/archive.h"
#include "formats/save_file.h"

extern const Reader PGN_READER;

/* Whether the first line of `text` is a tag. */
bool pgn_recognise(Span text);

bool pgn_write(const SavedGame *saved, Buffer *out, Error *error);
