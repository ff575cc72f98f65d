/* A folder of its own for each test that is listed with FOLDER_TEST. It is removed even if the test fails. */
#pragma once

#include "base/folders.h"

#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)

int scratch_set_up(void **state);
int scratch_tear_down(void **state);

/* The checkout's shipped files, with the test's folder as the player's. */
const Folders *scratch_folders(void *const *state);

LongText scratch_path(void *const *state, const char *name);

/* Makes any folders in `name`, and gives the file's path. */
LongText scratch_write(void *const *state, const char *name, const char *text);

/* A short file's text. */
LongText scratch_read(const char *path);
