#include "server/room.h"

#include "base/clock.h"
#include "base/encoding.h"

#include <string.h>

/* Enough for a thousand games. It keeps every count far from overflowing. */
enum { MOST_STEPS = 100000 };

/* Valid UTF-8 on one line. */
static ShortText clean_name(const ShortText *name) {
    ShortText clean = encoding_decode_name(name->chars, sizeof name->chars, ENCODING_UNDECLARED);
    for (char *letter = clean.chars; *letter != '\0'; letter++) {
        *letter = text_is_control(*letter) ? ' ' : *letter;
    }
    return span_text(span_trim(span_of(clean.chars)));
}

Refusal room_begin(const Request *create, Room *out) {
    const Game *offered = &create->game;
    const Record opening = game_played_record(offered);
    GameTerms terms = {.time = offered->terms.time,
                       .undo = offered->terms.undo == UNDO_OFF ? UNDO_OFF : UNDO_BEFORE_REPLY,
                       .seed = offered->terms.seed,
                       .dealt_moves = opening.count,
                       .handicap = offered->terms.handicap,
                       .handicap_corners = offered->terms.handicap_corners};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        terms.players[side].name = clean_name(&offered->terms.players[side].name);
    }
    Room room = {.invitation = create->invitation, .round = 1, .game = game_begin(&opening, &terms)};
    room.keys[create->side] = create->key;
    room.game.id = offered->id;
    room.game.is_practice = offered->is_practice;
    if (game_is_over(&room.game)) {
        return REFUSAL_BAD_GAME;
    }
    *out = room;
    return REFUSAL_NONE;
}

bool room_find_seat(const Room *room, const LiveToken *key, Side *out) {
    const bool is_black = live_token_matches(&room->keys[SIDE_BLACK], key);
    const bool is_white = live_token_matches(&room->keys[SIDE_WHITE], key);
    *out = is_white ? SIDE_WHITE : SIDE_BLACK;
    return is_black || is_white;
}

static bool has_started(const Room *room) {
    return room->invitation.chars[0] == '\0';
}

bool room_seat(Room *room, const Request *join) {
    Side side;
    if (join->key.chars[0] == '\0' || room_find_seat(room, &join->key, &side) ||
        !live_token_matches(&room->invitation, &join->invitation)) {
        return false;
    }
    side = room->keys[SIDE_BLACK].chars[0] == '\0' ? SIDE_BLACK : SIDE_WHITE;
    room->keys[side] = join->key;
    room->invitation = (LiveToken){0};
    /* A friend who has never typed a name keeps the one that the inviter gave. */
    const ShortText name = clean_name(&join->name);
    if (name.chars[0] != '\0') {
        room->game.terms.players[side].name = name;
    }
    return true;
}

static bool has_clock_to_run(const Room *room) {
    return game_is_timed(&room->game) && !game_is_over(&room->game);
}

bool room_is_clock_running(const Room *room, int64_t now_ms) {
    return room->have_met && room->clock_from_ms <= now_ms && has_clock_to_run(room);
}

bool room_meet(Room *room, int64_t now_ms) {
    if (room_is_clock_running(room, now_ms) || !has_clock_to_run(room)) {
        return false;
    }
    room->have_met = true;
    room->clock_from_ms = now_ms;
    return true;
}

static int32_t mover_clock_ms(const Game *game) {
    return game->clock_ms[game->position.to_move];
}

int64_t room_flag_ms(const Room *room) {
    return room->have_met && has_clock_to_run(room) ? room->clock_from_ms + mover_clock_ms(&room->game) : NEVER;
}

static void charge_mover(Room *room, int64_t now_ms) {
    if (room_is_clock_running(room, now_ms)) {
        game_spend_time(&room->game, now_ms - room->clock_from_ms);
        room->clock_from_ms = now_ms;
    }
}

/* For time that is not to end the game. */
static void spend_all_but_the_last(Game *game, int64_t elapsed_ms) {
    game_spend_time(game, int64_min(elapsed_ms, mover_clock_ms(game) - 1));
}

bool room_check_flag(Room *room, int64_t now_ms) {
    const bool has_fallen = now_ms >= room_flag_ms(room);
    if (has_fallen) {
        charge_mover(room, now_ms);
    }
    return has_fallen;
}

static Refusal play(Room *room, Side side, Square square) {
    if (room->game.position.to_move != side) {
        return REFUSAL_NOT_YOUR_TURN;
    }
    return game_play(&room->game, square) == MOVE_LEGAL ? REFUSAL_NONE : REFUSAL_ILLEGAL_MOVE;
}

static Refusal undo(Room *room, Side side) {
    Game game = room->game;
    if (game_undo(&game) != UNDO_ALLOWED || game.position.to_move != side) {
        return REFUSAL_NO_UNDO;
    }
    /* After the other's forced pass the same clock has run on, and that thinking must not come free. */
    if (room->game.position.to_move == side && game_is_timed(&game)) {
        const int32_t after_move_ms = mover_clock_ms(&game) + game.terms.time.increment_seconds * 1000;
        spend_all_but_the_last(&game, after_move_ms - mover_clock_ms(&room->game));
    }
    room->game = game;
    return REFUSAL_NONE;
}

/* The corners stay with the player who was given them, so an opening that was dealt for the old board goes. */
static Record record_next_opening(const Game *game) {
    Record record = game->record;
    record.count = game->terms.dealt_moves;
    if (game->terms.handicap > 0) {
        variant_swap_drawn(&record.variant, game->terms.handicap_corners);
        record = record_begin(&record.variant);
    }
    return record;
}

static void begin_rematch(Room *room) {
    const Record opening = record_next_opening(&room->game);
    GameTerms terms = room->game.terms;
    terms.dealt_moves = opening.count;
    Room next = {.step = room->step + 1, .round = room->round + 1};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        terms.players[side] = room->game.terms.players[side_other(side)];
        next.keys[side] = room->keys[side_other(side)];
    }
    next.game = game_begin(&opening, &terms);
    next.game.id = room->game.id % INT32_MAX + 1;
    next.game.is_practice = room->game.is_practice;
    *room = next;
}

static Refusal ask_for_rematch(Room *room, Side side) {
    if (!game_is_over(&room->game)) {
        return REFUSAL_GAME_NOT_OVER;
    }
    room->wants_rematch[side] = true;
    if (room->wants_rematch[side_other(side)]) {
        begin_rematch(room);
    }
    return REFUSAL_NONE;
}

static Refusal act(Room *room, Side side, const Request *request) {
    if (!has_started(room) || room->step >= MOST_STEPS) {
        return has_started(room) ? REFUSAL_NO_ROOM : REFUSAL_NOT_STARTED;
    }
    if (request->kind == REQUEST_REMATCH) {
        return ask_for_rematch(room, side);
    }
    if (game_is_over(&room->game)) {
        return REFUSAL_GAME_OVER;
    }
    if (request->kind == REQUEST_RESIGN) {
        game_resign(&room->game, side);
        return REFUSAL_NONE;
    }
    room->step++;
    return request->kind == REQUEST_MOVE ? play(room, side, request->square) : undo(room, side);
}

static bool is_too_late(const Room *room, Side side, const Request *request) {
    if (request->kind == REQUEST_MOVE || request->kind == REQUEST_UNDO) {
        return request->step != room->step;
    }
    return request->round != room->round ||
           (request->kind == REQUEST_REMATCH ? room->wants_rematch[side] : game_is_over(&room->game));
}

bool room_apply(Room *room, Side side, const Request *request, int64_t now_ms, Refusal *refusal) {
    const bool has_flag_fallen = room_check_flag(room, now_ms);
    *refusal = REFUSAL_NONE;
    if (is_too_late(room, side, request)) {
        return has_flag_fallen;
    }
    Room next = *room;
    charge_mover(&next, now_ms);
    *refusal = act(&next, side, request);
    if (*refusal == REFUSAL_NONE) {
        *room = next;
    }
    return has_flag_fallen || *refusal == REFUSAL_NONE;
}

RoomView room_view(const Room *room, const LiveToken *key, int64_t now_ms) {
    RoomView view = {.step = room->step,
                     .round = room->round,
                     .has_started = has_started(room),
                     .is_clock_running = room_is_clock_running(room, now_ms),
                     .game = room->game};
    view.is_seated = room_find_seat(room, key, &view.side);
    memcpy(view.wants_rematch, room->wants_rematch, sizeof view.wants_rematch);
    /* A loss on time is shown only when it has been stored. */
    if (view.is_clock_running) {
        spend_all_but_the_last(&view.game, now_ms - room->clock_from_ms);
    }
    return view;
}
