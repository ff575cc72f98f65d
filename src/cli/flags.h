/* Flags that mean the same in every command, as rows for its table. Each takes the type of the command's flags,
 * and fills the member that its comment names. */
#pragma once

#include "base/options.h"
#include "base/translate.h"
#include "cli/console.h"
#include "rules/variant.h"

enum { FLAG_MAX_THREADS = 256, FLAG_MAX_DEPTH = SQUARE_COUNT, FLAG_MAX_MOVE_TIME_MS = 24 * 3600 * 1000 };

/* Give `seed` this default, so that a run without the flag differs from the last. */
enum { SEED_FRESH = -1 };

// clang-format off

/* bool json */
#define JSON_FLAG(Flags) \
    {"json", NULL, N_("print one JSON object a line"), .kind = OPTION_SWITCH, offsetof(Flags, json)}

/* const char *variant */
#define VARIANT_FLAG(Flags) \
    {"variant", "V", N_("a variant's name or file (default: othello)"), .kind = OPTION_PATH, offsetof(Flags, variant)}

/* int game, from 1; 0 without the flag */
#define GAME_FLAG(Flags) \
    {"game", "N", N_("only the file's Nth game, counted from 1"), .kind = OPTION_INT, offsetof(Flags, game), \
     .low = 1, .high = INT32_MAX}

/* int threads; 0 without the flag */
#define THREADS_FLAG(Flags) \
    {"threads", "N", N_("how many threads to use (default: all cores)"), .kind = OPTION_INT, \
     offsetof(Flags, threads), .low = 1, .high = FLAG_MAX_THREADS}

/* int64_t seed */
#define SEED_FLAG(Flags) \
    {"seed", "N", N_("make the same choices in every run"), .kind = OPTION_INT64, offsetof(Flags, seed), \
     .high = INT64_MAX}

/* bool without_book */
#define NO_BOOK_FLAG(Flags) \
    {"no-book", NULL, N_("search every move, without the opening book"), .kind = OPTION_SWITCH, \
     offsetof(Flags, without_book)}

/* bool is_forced */
#define FORCE_FLAG(Flags) \
    {"force", NULL, N_("replace a file that exists with other contents"), .kind = OPTION_SWITCH, \
     offsetof(Flags, is_forced)}

// clang-format on

/* The variant that --variant names, or Othello for NULL. */
bool flags_find_variant(const Console *console, const char *flag, Variant *out, Error *error);

/* Writes a file that the person named. Without --force, one with other contents is left alone, and it fails. */
bool flags_write_file(bool is_forced, const char *path, const Buffer *bytes, Error *error);

/* The value of --seed, or a new one for SEED_FRESH. */
int64_t flags_choose_seed(int64_t flag);
