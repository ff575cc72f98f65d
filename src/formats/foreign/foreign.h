/* Other programs' formats. Each `recognise` tells whether the first line of `text` shows its format. */
#pragma once

#include "formats/notation/archive.h"
#include "formats/notation/writer.h"

extern const Reader PGN_READER, GGF_READER, SGF_READER, CSV_READER, WTHOR_READER;
extern const Writer PGN_WRITER, GGF_WRITER, SGF_WRITER;

bool pgn_recognise(Span text);
bool ggf_recognise(Span text);
bool csv_recognise(Span text);

/* A GGF game looks like one too, so ask for that first. */
bool sgf_recognise(Span text);

/* The encoding that undecoded bytes declare with CA, or "". Games that disagree can share only UTF-8. */
ShortText sgf_find_encoding(Span bytes);

/* Whether these bytes open with a WTHOR header. The format has no magic number, so its date and counts must do. */
bool wthor_recognise(Span bytes);

/* Reads the name files from a folder. One that is missing or unreadable only leaves its names unknown. */
void wthor_load_names(Archive *archive, const char *folder);
