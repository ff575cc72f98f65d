/* What fuzz targets share. A target defines LLVMFuzzerTestOneInput, and aborts when a promise is broken. */
#pragma once

#include "formats/game_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Prints the claim and aborts if it is not true. */
void fuzz_require(bool is_true, const char *claim);

/* A message must start with the name of the file, which is FUZZ_FILE. */
#define FUZZ_FILE "input"
void fuzz_check_error(const Error *error);

/* If the bytes are in this format, reads their first games and checks that each is legal and survives an export. */
void fuzz_game_file(const uint8_t *data, size_t size, GameFormat format, const Variant *variant);
