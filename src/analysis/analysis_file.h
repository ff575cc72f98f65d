/* Where an analysis is kept: a save of its own among the saved games, which is written after every change. The game
 * that it came from is left as it was. */
#pragma once

#include "formats/save_file.h"

/* Start it with only `folder`, which is "" if there is no home. */
typedef struct AnalysisFile {
    LongText folder;
    LongText path; /* empty until there is a file */
    Buffer text;   /* what the file should hold */
} AnalysisFile;

/* Lets go of the file, so that the next write makes a new one. */
void analysis_file_release(AnalysisFile *file);

/* Takes up the analysis that was changed last, if there is one. */
bool analysis_file_take_latest(AnalysisFile *file, Game *out);

/* Takes up the earlier analysis of `game`, with what is new in the game added. If there is none, it gives a copy that
 * counts for nothing: between two people, without clocks or a mode. */
Game analysis_file_take_for(AnalysisFile *file, const Game *game);

/* Whether `analysis` is one of `game`. */
bool analysis_file_is_about(const Game *analysis, const Game *game);

/* What it is about: the players, or else the variant. */
ShortText analysis_file_describe(const Game *game);

/* A file that someone else has changed meanwhile is left to them, and a new one is made. */
bool analysis_file_write(AnalysisFile *file, const Game *analysis, Error *error);
