/* The French federation's binary tournament archive: a .wtb file of games, with WTHOR.JOU and WTHOR.TRN for names. */
#pragma once

#include "formats/archive.h"

extern const Reader WTHOR_READER;

/* Whether these bytes open with a WTHOR header. The format has no magic number, so its date and counts must do. */
bool wthor_recognise(Span bytes);

/* Reads the name files from a folder. One that is missing or unreadable only leaves its names unknown. */
void wthor_load_names(Archive *archive, const char *folder);
