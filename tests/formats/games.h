/* What the tests of the formats share: games to write, and ways to read and compare them. */
#pragma once

#include "formats/game_file.h"

/* Any game on any variant: timed or not, finished, resigned or undone, and sometimes from a start of its own. */
SavedGame games_make_random(Random *random, const Variant *variant);

/* Everything that a save holds. */
void games_assert_equal(const SavedGame *a, const SavedGame *b);

/* The names of the moves played, without passes or spaces. */
LongText games_list_moves(const Game *game);

/* Reads text as the file "test", and fails the test if it or the game is refused. */
SavedGame games_read(const char *text, size_t index, const Variant *variant);

/* The moves of every game in the text, with | between games and ! for one that is refused. */
LongText games_summarise(const char *text);

/* The message for the text or for its first bad game. Fails the test if there is none. */
Error games_read_error(const char *text);

/* Appends `text` with its first `old` replaced, and fails the test if there is none. */
void games_edit(const char *text, const char *old, const char *replacement, Buffer *out);

typedef struct Reading {
    const char *claim, *text, *games; /* as games_summarise gives them */
} Reading;

/* Fails the test, naming the claim, at the first text that gives other games. */
void games_check_readings(const Reading *cases, size_t count);
