#include "cli/match/match.h"
#include "base/files.h"
#include "base/machine.h"
#include "base/memory.h"

#include "base/translate.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "cli/game_source.h"
#include "cli/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { DEFAULT_GAMES = 100, MAX_GAMES = 100000000, DEFAULT_RANDOM_MOVES = 6 };

typedef struct Flags {
    int games;
    const char *variant;
    const char *openings;
    int random_moves;
    bool without_book;
    int64_t seed;
    int threads;
    bool json;
} Flags;

static const Flags DEFAULTS = {.games = DEFAULT_GAMES, .random_moves = DEFAULT_RANDOM_MOVES, .seed = SEED_FRESH};

static const Option OPTIONS[] = {
    {"games", "N", N_("how many games, rounded up to whole pairs (default: 100)"), .kind = OPTION_INT,
     offsetof(Flags, games), .low = 1, .high = MAX_GAMES},
    VARIANT_FLAG(Flags),
    {"openings", "FILE", N_("start from this file's games or positions, in turn"), .kind = OPTION_PATH,
     offsetof(Flags, openings)},
    {"random-moves", "N", N_("without a file, start after N random moves (default: 6)"), .kind = OPTION_INT,
     offsetof(Flags, random_moves), .high = SQUARE_COUNT},
    NO_BOOK_FLAG(Flags),
    SEED_FLAG(Flags),
    THREADS_FLAG(Flags),
    JSON_FLAG(Flags),
};

typedef struct Openings {
    Match *match;
    Position *positions;
    size_t capacity;
    size_t misfit; /* the number of a game that is of another variant or already over, or 0 */
} Openings;

static bool has_same_rules(const Variant *a, const Variant *b) {
    /* How a game began no longer matters once its opening has been played. */
    Variant begun_alike = *b;
    begun_alike.opening = a->opening;
    begun_alike.first = a->first;
    begun_alike.drawn[SIDE_BLACK] = a->drawn[SIDE_BLACK];
    begun_alike.drawn[SIDE_WHITE] = a->drawn[SIDE_WHITE];
    return variant_plays_like(a, &begun_alike);
}

static bool add_opening(void *context, const SourceGame *source) {
    Openings *openings = context;
    Match *match = openings->match;
    const Game *game = &source->saved.game;
    if (match->opening_count == 0) {
        match->variant = game->record.variant;
    }
    if (!has_same_rules(&match->variant, &game->record.variant) || position_is_over(&game->position, &match->variant)) {
        openings->misfit = source->number;
        return false;
    }
    openings->positions =
        memory_reserve(openings->positions, &openings->capacity, match->opening_count + 1, sizeof(Position));
    openings->positions[match->opening_count++] = game->position;
    match->openings = openings->positions;
    return match->opening_count < (size_t)match->pairs;
}

static Status prepare_openings(Console *console, const Flags *flags, Openings *openings) {
    Error error;
    if (flags->openings == NULL) {
        return flags_find_variant(console, flags->variant, &openings->match->variant, &error)
                   ? STATUS_DONE
                   : console_fail(console, &error);
    }
    const Status status =
        game_source_visit(console, (GameSource){flags->openings, flags->variant, 0}, add_opening, openings);
    if (openings->misfit > 0) {
        error_set(&error, (Place){files_display_name(flags->openings), 0},
                  "game %zu is no opening: it is over, or its rules differ from the first game's", openings->misfit);
        return console_fail(console, &error);
    }
    if (status == STATUS_DONE && openings->match->opening_count < (size_t)openings->match->pairs) {
        const size_t count = openings->match->opening_count;
        console_note(
            console,
            PLURAL("outflank-cli: warning: with only %zu opening, games may repeat and the error be understated",
                   "outflank-cli: warning: with only %zu openings, games may repeat and the error be understated",
                   count),
            count);
    }
    return status;
}

static double seconds_per_game(const Tally *tally, int player) {
    return (double)tally->thought_us[player] / 1e6 / (2 * tally->pairs);
}

static double mean_margin(const Tally *tally) {
    return (double)tally->margin_sum / (2 * tally->pairs);
}

static void print_json(Console *console, const Match *match, const char *const *names, const Tally *tally) {
    const double score = tally_score(tally);
    Json json = {0};
    json_text(&json, "first", names[0]);
    json_text(&json, "second", names[1]);
    json_text(&json, "variant", match->variant.name.chars);
    json_int(&json, "seed", (int64_t)match->seed);
    json_int(&json, "games", INT64_C(2) * tally->pairs);
    json_int(&json, "wins", tally->wins);
    json_int(&json, "draws", tally->draws);
    json_int(&json, "losses", tally->losses);
    json_real(&json, "score", score, 4);
    json_real(&json, "error95", tally_error(tally), 4);
    json_real(&json, "elo", tally_elo(score), 1);
    json_real(&json, "elo_low", tally_elo(score - tally_error(tally)), 1);
    json_real(&json, "elo_high", tally_elo(score + tally_error(tally)), 1);
    json_real(&json, "mean_margin", mean_margin(tally), 2);
    json_begin_array(&json, "seconds_per_game");
    json_real(&json, NULL, seconds_per_game(tally, 0), 6);
    json_real(&json, NULL, seconds_per_game(tally, 1), 6);
    json_end_array(&json);
    json_print(&json, console);
}

static ShortText describe_elo(double score) {
    return score > 0 && score < 1 ? text_format("%+ld", lround(tally_elo(score)))
                                  : text_short(score > 0 ? "+infinity" : "-infinity");
}

static void print_summary(Console *console, const Match *match, const char *const *names, const Tally *tally) {
    const double score = tally_score(tally);
    const double error = tally_error(tally);
    console_print(console, "%s against %s: %d games of %s, seed %" PRIu64 "\n\n", names[0], names[1], 2 * tally->pairs,
                  match->variant.name.chars, match->seed);
    console_print(console, "  games   %d won, %d drawn, %d lost\n", tally->wins, tally->draws, tally->losses);
    console_print(console, "  score   %.1f%% +/- %.1f, with 95%% confidence\n", 100 * score, 100 * error);
    console_print(console, "  Elo     %s, from %s to %s\n", describe_elo(score).chars,
                  describe_elo(score - error).chars, describe_elo(score + error).chars);
    console_print(console, "  margin  %+.1f discs a game\n", mean_margin(tally));
    console_print(console, "  time    %.3f s a game, against %.3f s\n", seconds_per_game(tally, 0),
                  seconds_per_game(tally, 1));
}

static Status run_match(Console *console, const void *given, const Arguments *arguments) {
    const Flags *flags = given;
    Match match = {.random_moves = flags->random_moves,
                   .pairs = (flags->games + 1) / 2,
                   .seed = (uint64_t)flags_choose_seed(flags->seed)};
    for (int i = 0; i < 2; i++) {
        Error error;
        if (!contestant_parse(arguments->words[i], &match.players[i], &error)) {
            return console_refuse_usage(console, "%s", error.message);
        }
        match.players[i].engine.without_book = flags->without_book;
    }
    if (flags->openings != NULL && options_was_given(arguments, "random-moves")) {
        return console_refuse_usage(console, _("--openings and --random-moves cannot go together"));
    }
    const int threads = flags->threads > 0 ? flags->threads : machine_count_cores();
    const int threads_a_game = int_max(match.players[0].engine.threads, match.players[1].engine.threads);
    match.games_at_once = int_max(threads / threads_a_game, 1);
    Openings openings = {.match = &match};
    Tally tally = {0};
    Status status = prepare_openings(console, flags, &openings);
    if (status == STATUS_DONE) {
        status = match_play(console, &match, &tally);
    }
    if (tally.pairs > 0) {
        (flags->json ? print_json : print_summary)(console, &match, arguments->words, &tally);
    }
    free(openings.positions);
    return status;
}

const Command MATCH_COMMAND = {
    .name = "match",
    .operands = "FIRST SECOND",
    .summary = N_("play two computer players against each other"),
    .details = N_("Plays each opening twice, with the colours swapped, and gives FIRST's score with\n"
                  "its error. Ctrl+C gives the score so far. A player is one of these, or several\n"
                  "joined by commas:\n\n"
                  "  N or level=N        one of the computer's levels\n"
                  "  depth=N             full strength, looking N moves ahead\n"
                  "  move-time=MS        full strength, with MS milliseconds a move\n"
                  "  threads=N           search with N threads instead of one\n"
                  "  weights=FOLDER      evaluate with the weights that train left there\n"
                  "  unlearned           evaluate by textbook rules, without weights\n"
                  "  random              any legal move\n"),
    .groups = {{OPTIONS, COUNT_OF(OPTIONS), 0}},
    .flags_size = sizeof(Flags),
    .defaults = &DEFAULTS,
    .run = run_match,
};
