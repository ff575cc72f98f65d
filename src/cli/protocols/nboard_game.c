#include "cli/protocols/nboard_game.h"

#include "formats/foreign/properties.h"
#include "formats/game_file.h"

#include <stdlib.h>
#include <string.h>

void nboard_game_begin(NboardGame *game, const Variant *variant) {
    const Position start = position_start(variant);
    *game = (NboardGame){.variant = *variant};
    history_restart(&game->history, &start);
}

/* Reads "SS", "MM:SS" or "HH:MM:SS", with decimals, from the field that follows `slashes` slashes. */
static int64_t read_duration_ms(const char *text, int slashes) {
    for (int i = 0; i < slashes; i++) {
        text += strcspn(text, "/");
        text += *text == '/';
    }
    char *end = NULL;
    double seconds = strtod(text, &end);
    while (*end == ':') {
        seconds = seconds * 60 + strtod(end + 1, &end);
    }
    return seconds > 0 && seconds < 1e9 ? (int64_t)(seconds * 1000) : 0;
}

static ShortText move_name(const char *move) {
    return text_format("%.*s", (int)strcspn(move, "/"), move);
}

static Square parse_move(const char *move) {
    return properties_parse_move(span_of(move_name(move).chars));
}

static void charge_move(NboardGame *game, Side side, const char *move) {
    game->clock_ms[side] += game->increment_ms[side] - read_duration_ms(move, 2);
}

static void pass_if_forced(NboardGame *game) {
    if (position_must_pass(history_now(&game->history), &game->variant)) {
        history_play(&game->history, &game->variant, SQUARE_PASS);
    }
}

/* What the reader of game files leaves out: the clocks, and whether a pass was written after the last move. */
static void read_clocks_and_last_pass(NboardGame *game, const char *ggf) {
    static const char *const MOVE_KEYS[SIDE_COUNT] = {"B", "W"};
    static const char *const TIME_KEYS[SIDE_COUNT] = {"TB", "TW"};
    bool ends_with_pass = false;
    Properties properties = {.rest = properties_find_game_on_line(span_of(ggf)), .escapes = &GGF_ESCAPES};
    while (properties_next_value(&properties)) {
        const ShortText value = span_text(properties.value);
        for (Side side = SIDE_BLACK; side < SIDE_COUNT; side++) {
            if (properties_key_is(&properties, MOVE_KEYS[side])) {
                charge_move(game, side, value.chars);
                ends_with_pass = parse_move(value.chars) == SQUARE_PASS;
            } else if (properties_key_is(&properties, "TI") || properties_key_is(&properties, TIME_KEYS[side])) {
                game->clock_ms[side] = read_duration_ms(value.chars, 0);
                game->increment_ms[side] = read_duration_ms(value.chars, 1);
                game->is_timed[side] = game->clock_ms[side] > 0;
            }
        }
    }
    if (ends_with_pass) {
        pass_if_forced(game);
    }
}

static void replay(NboardGame *game, const Record *record) {
    nboard_game_begin(game, &record->variant);
    history_restart(&game->history, &record->start);
    for (int i = 0; i < record->count; i++) {
        pass_if_forced(game);
        history_play(&game->history, &game->variant, record->moves[i]);
    }
}

bool nboard_game_read(NboardGame *game, const char *ggf, const Variant *usual, Error *error) {
    GameFile *file = game_file_create_from_bytes(ggf, strlen(ggf), "set game", usual, error);
    SavedGame saved;
    const bool is_read = file != NULL && game_file_read(file, 0, &saved, error);
    game_file_destroy(file);
    if (is_read) {
        const Record record = game_played_record(&saved.game);
        replay(game, &record);
        read_clocks_and_last_pass(game, ggf);
    }
    return is_read;
}

bool nboard_game_play(NboardGame *game, const char *move, Error *error) {
    const Position *now = history_now(&game->history);
    const Position settled = position_settle(now, &game->variant);
    const Square square = parse_move(move);
    if (square == SQUARE_PASS) {
        pass_if_forced(game);
        return squares_is_empty(position_find_moves(now, &game->variant)) ||
               error_set(error, NOWHERE, "%s has a move, and cannot pass", SIDE_TITLES[now->to_move]);
    }
    const Legality legality = position_check_move(&settled, &game->variant, square);
    if (legality != MOVE_LEGAL) {
        return error_set(error, NOWHERE, "%s is illegal: %s", move_name(move).chars, LEGALITY_REASONS[legality]);
    }
    pass_if_forced(game);
    history_play(&game->history, &game->variant, square);
    charge_move(game, settled.to_move, move);
    return true;
}
