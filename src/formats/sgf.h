/* SGF with GM[2], as Quarry, Edax and Cassio write it. The game is the first branch at every fork. */
#pragma once

#include "formats/archive.h"
#include "formats/writer.h"

extern const Reader SGF_READER;
extern const Writer SGF_WRITER;

/* Whether a game tree starts on the first line of `text`. A GGF game looks like one too, so ask for that first. */
bool sgf_recognise(Span text);

/* The encoding that undecoded bytes declare with CA, or "". Games that disagree can share only UTF-8. */
ShortText sgf_find_encoding(Span bytes);
