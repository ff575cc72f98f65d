#include "live/protocol.h"

#include "base/entropy.h"
#include "base/translate.h"

#include <string.h>

static const char TOKEN_LETTERS[] = "abcdefghijklmnopqrstuvwxyz234567";

bool live_token_make(LiveToken *out, Error *error) {
    uint8_t bytes[LIVE_TOKEN_LENGTH];
    if (!entropy_fill(bytes, sizeof bytes)) {
        return error_set(error, NOWHERE, "the system gave no random numbers");
    }
    *out = (LiveToken){0};
    for (size_t i = 0; i < sizeof bytes; i++) {
        out->chars[i] = TOKEN_LETTERS[bytes[i] % (sizeof TOKEN_LETTERS - 1)];
    }
    return true;
}

bool live_token_parse(Span text, LiveToken *out) {
    if (text.length != LIVE_TOKEN_LENGTH) {
        return false;
    }
    LiveToken token = {0};
    memcpy(token.chars, text.chars, text.length);
    if (strspn(token.chars, TOKEN_LETTERS) != LIVE_TOKEN_LENGTH) {
        return false;
    }
    *out = token;
    return true;
}

bool live_token_matches(const LiveToken *a, const LiveToken *b) {
    /* Volatile, so that the compiler cannot leave the loop at the first difference. */
    volatile int difference = 0;
    for (size_t i = 0; i < LIVE_TOKEN_LENGTH; i++) {
        difference |= a->chars[i] ^ b->chars[i];
    }
    return difference == 0 && a->chars[0] != '\0';
}

const char *const LIVE_EMOTES[EMOTE_COUNT] = {[EMOTE_HELLO] = N_("Hello!"),
                                              [EMOTE_NICE] = N_("Nice move!"),
                                              [EMOTE_OOPS] = N_("Oops!"),
                                              [EMOTE_THINKING] = N_("Hmm."),
                                              [EMOTE_GOOD_GAME] = N_("Good game!")};

const char *const LIVE_REFUSALS[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = "",
    [REFUSAL_WATCHING] = N_("You are watching this game."),
    [REFUSAL_NOT_STARTED] = N_("Your friend has not joined yet."),
    [REFUSAL_NOT_YOUR_TURN] = N_("It is not your turn."),
    [REFUSAL_ILLEGAL_MOVE] = N_("That move is not legal."),
    [REFUSAL_NO_UNDO] = N_("There is no move of yours to take back."),
    [REFUSAL_GAME_OVER] = N_("The game is over."),
    [REFUSAL_GAME_NOT_OVER] = N_("The game is not over yet."),
    [REFUSAL_NOT_SAVED] = N_("The server could not save that. Try again."),
    [REFUSAL_TOO_FAST] = N_("That was too much at once for the server."),
    [REFUSAL_TOO_SLOW] = N_("The connection is too slow."),
    [REFUSAL_TOO_MANY_CONNECTIONS] = N_("Your network has too many connections to this server."),
    [REFUSAL_ROOM_CROWDED] = N_("This game has all the spectators that it can take."),
    [REFUSAL_SERVER_FULL] = N_("The server is full. Try again later."),
    [REFUSAL_TOO_MANY_ROOMS] = N_("Your network has too many games on this server. Finish one first."),
    [REFUSAL_NO_ROOM] = N_("This game is no longer on the server."),
    [REFUSAL_ROOM_TAKEN] = N_("Another game has this address."),
    [REFUSAL_BAD_GAME] = N_("This game cannot be played live."),
    [REFUSAL_TOO_LONG] = N_("The message was too long for the server."),
    [REFUSAL_MALFORMED] = N_("The server did not understand the message."),
    [REFUSAL_VERSION] = N_("The server runs another version of Outflank."),
};

static const char *const REQUEST_NAMES[REQUEST_KIND_COUNT] = {
    [REQUEST_CREATE] = "create", [REQUEST_JOIN] = "join",       [REQUEST_MOVE] = "move",   [REQUEST_UNDO] = "undo",
    [REQUEST_RESIGN] = "resign", [REQUEST_REMATCH] = "rematch", [REQUEST_EMOTE] = "emote", [REQUEST_PING] = "ping"};

static const char *const REPORT_NAMES[REPORT_KIND_COUNT] = {
    [REPORT_ROOM] = "room", [REPORT_EMOTE] = "emote", [REPORT_REFUSAL] = "refused", [REPORT_PONG] = "pong"};

static const char *const EMOTE_NAMES[EMOTE_COUNT] = {[EMOTE_HELLO] = "hello",
                                                     [EMOTE_NICE] = "nice",
                                                     [EMOTE_OOPS] = "oops",
                                                     [EMOTE_THINKING] = "thinking",
                                                     [EMOTE_GOOD_GAME] = "good-game"};

static const char *const REFUSAL_NAMES[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = "none",
    [REFUSAL_WATCHING] = "watching",
    [REFUSAL_NOT_STARTED] = "not-started",
    [REFUSAL_NOT_YOUR_TURN] = "not-your-turn",
    [REFUSAL_ILLEGAL_MOVE] = "illegal-move",
    [REFUSAL_NO_UNDO] = "no-undo",
    [REFUSAL_GAME_OVER] = "game-over",
    [REFUSAL_GAME_NOT_OVER] = "game-not-over",
    [REFUSAL_NOT_SAVED] = "not-saved",
    [REFUSAL_TOO_FAST] = "too-fast",
    [REFUSAL_TOO_SLOW] = "too-slow",
    [REFUSAL_TOO_MANY_CONNECTIONS] = "too-many-connections",
    [REFUSAL_ROOM_CROWDED] = "room-crowded",
    [REFUSAL_SERVER_FULL] = "server-full",
    [REFUSAL_TOO_MANY_ROOMS] = "too-many-rooms",
    [REFUSAL_NO_ROOM] = "no-room",
    [REFUSAL_ROOM_TAKEN] = "room-taken",
    [REFUSAL_BAD_GAME] = "bad-game",
    [REFUSAL_TOO_LONG] = "too-long",
    [REFUSAL_MALFORMED] = "malformed",
    [REFUSAL_VERSION] = "version",
};

/* A set of sides, with a bit for each. */
static const char *const SIDES_NAMES[1 << SIDE_COUNT] = {"none", "black", "white", "both"};

static const char *name_sides(const bool sides[SIDE_COUNT]) {
    return SIDES_NAMES[(sides[SIDE_BLACK] ? 1 : 0) + (sides[SIDE_WHITE] ? 2 : 0)];
}

static void format_game(const Game *game, Buffer *out) {
    buffer_append_text(out, "\n");
    save_file_format(&(SavedGame){.game = *game}, out);
}

static void format_token(const char *name, const LiveToken *token, Buffer *out) {
    if (token->chars[0] != '\0') {
        buffer_print(out, " %s=%s", name, token->chars);
    }
}

static void format_opening(const Request *request, Buffer *out) {
    buffer_print(out, " version=%d", LIVE_VERSION);
    format_token("key", &request->key, out);
    format_token("invitation", &request->invitation, out);
}

void live_format_request(const Request *request, Buffer *out) {
    buffer_append_text(out, REQUEST_NAMES[request->kind]);
    switch (request->kind) {
    case REQUEST_CREATE:
        format_opening(request, out);
        buffer_print(out, " side=%s", SIDE_NAMES[request->side]);
        format_game(&request->game, out);
        break;
    case REQUEST_JOIN:
        format_opening(request, out);
        buffer_print(out, "\n%s", request->name.chars);
        break;
    case REQUEST_MOVE:
        buffer_print(out, " step=%d square=%s", request->step, square_name(request->square).chars);
        break;
    case REQUEST_UNDO:
        buffer_print(out, " step=%d", request->step);
        break;
    case REQUEST_RESIGN:
    case REQUEST_REMATCH:
        buffer_print(out, " round=%d", request->round);
        break;
    case REQUEST_EMOTE:
        buffer_print(out, " emote=%s", EMOTE_NAMES[request->emote]);
        break;
    case REQUEST_PING:
    case REQUEST_KIND_COUNT:
        break;
    }
}

static void format_room(const RoomView *room, Buffer *out) {
    buffer_print(out, " seat=%s step=%d round=%d started=%d running=%d present=%s rematch=%s spectators=%d",
                 room->is_seated ? SIDE_NAMES[room->side] : SIDES_NAMES[0], room->step, room->round, room->has_started,
                 room->is_clock_running, name_sides(room->is_present), name_sides(room->wants_rematch),
                 room->spectators);
    format_game(&room->game, out);
}

void live_format_report(const Report *report, Buffer *out) {
    buffer_append_text(out, REPORT_NAMES[report->kind]);
    switch (report->kind) {
    case REPORT_ROOM:
        format_room(&report->room, out);
        break;
    case REPORT_EMOTE:
        buffer_print(out, " side=%s emote=%s", SIDE_NAMES[report->side], EMOTE_NAMES[report->emote]);
        break;
    case REPORT_REFUSAL:
        buffer_print(out, " reason=%s", REFUSAL_NAMES[report->refusal]);
        break;
    case REPORT_PONG:
    case REPORT_KIND_COUNT:
        break;
    }
}

/* A message that is being read. A value that is missing or bad spoils it, so that one check at the end is enough. */
typedef struct Reader {
    Span words, body;
    bool is_spoilt;
} Reader;

static Span take_word(Span *words) {
    const Span word = {words->chars, span_find_any(*words, " ")};
    *words = span_after(*words, word.length + 1);
    return word;
}

/* Empty if there is no such word. */
static Span find_value(const Reader *reader, const char *name) {
    const size_t length = strlen(name);
    for (Span rest = reader->words; rest.length > 0;) {
        const Span word = take_word(&rest);
        if (word.length > length && word.chars[length] == '=' && span_starts_with(word, name)) {
            return span_after(word, length + 1);
        }
    }
    return span_of("");
}

static int choose(Reader *reader, Span word, const char *const *names, int count) {
    const int index = text_find_word(span_text(word).chars, names, (size_t)count);
    reader->is_spoilt |= index < 0;
    return int_max(index, 0);
}

static int read_kind(Reader *reader, Span text, const char *const *names, int count) {
    *reader = (Reader){.body = text, .is_spoilt = text.length == 0 || memchr(text.chars, '\0', text.length) != NULL};
    reader->words = span_take_line(&reader->body);
    return choose(reader, take_word(&reader->words), names, count);
}

static int read_choice(Reader *reader, const char *name, const char *const *names, int count) {
    return choose(reader, find_value(reader, name), names, count);
}

static int read_number(Reader *reader, const char *name) {
    int64_t number = 0;
    reader->is_spoilt |= !text_parse_int(span_text(find_value(reader, name)).chars, 0, INT32_MAX, &number);
    return (int)number;
}

static void read_sides(Reader *reader, const char *name, bool out[SIDE_COUNT]) {
    const int sides = read_choice(reader, name, SIDES_NAMES, COUNT_OF(SIDES_NAMES));
    out[SIDE_BLACK] = sides % 2 == 1;
    out[SIDE_WHITE] = sides >= 2;
}

static void read_token(Reader *reader, const char *name, bool is_needed, LiveToken *out) {
    const Span value = find_value(reader, name);
    reader->is_spoilt |= !live_token_parse(value, out) && (is_needed || value.length > 0);
}

static bool read_game(const Reader *reader, Game *out) {
    SavedGame saved;
    Error ignored;
    if (reader->is_spoilt || !save_file_parse(reader->body.chars, reader->body.length, "game", &saved, &ignored)) {
        return false;
    }
    *out = saved.game;
    return true;
}

static Refusal read_opening(Reader *reader, Request *request) {
    /* First, because another version may spell all the rest differently. */
    if (read_number(reader, "version") != LIVE_VERSION && !reader->is_spoilt) {
        return REFUSAL_VERSION;
    }
    const bool is_creating = request->kind == REQUEST_CREATE;
    read_token(reader, "key", is_creating, &request->key);
    read_token(reader, "invitation", is_creating, &request->invitation);
    if (!is_creating) {
        request->name = span_text(reader->body);
        return REFUSAL_NONE;
    }
    request->side = (Side)read_choice(reader, "side", SIDE_NAMES, SIDE_COUNT);
    return read_game(reader, &request->game) ? REFUSAL_NONE : REFUSAL_BAD_GAME;
}

Refusal live_parse_request(Span text, Request *out) {
    if (text.length > LIVE_MAX_REQUEST_BYTES) {
        return REFUSAL_TOO_LONG;
    }
    Reader reader;
    Request request = {.kind = (RequestKind)read_kind(&reader, text, REQUEST_NAMES, REQUEST_KIND_COUNT)};
    Refusal refusal = REFUSAL_NONE;
    switch (request.kind) {
    case REQUEST_CREATE:
    case REQUEST_JOIN:
        refusal = read_opening(&reader, &request);
        break;
    case REQUEST_MOVE:
        request.step = read_number(&reader, "step");
        request.square = square_parse(span_text(find_value(&reader, "square")).chars);
        reader.is_spoilt |= request.square < 0;
        break;
    case REQUEST_UNDO:
        request.step = read_number(&reader, "step");
        break;
    case REQUEST_RESIGN:
    case REQUEST_REMATCH:
        request.round = read_number(&reader, "round");
        break;
    case REQUEST_EMOTE:
        request.emote = (Emote)read_choice(&reader, "emote", EMOTE_NAMES, EMOTE_COUNT);
        break;
    case REQUEST_PING:
    case REQUEST_KIND_COUNT:
        break;
    }
    if (reader.is_spoilt || refusal != REFUSAL_NONE) {
        return reader.is_spoilt ? REFUSAL_MALFORMED : refusal;
    }
    *out = request;
    return REFUSAL_NONE;
}

static void read_room(Reader *reader, RoomView *room) {
    bool seat[SIDE_COUNT];
    read_sides(reader, "seat", seat);
    room->is_seated = seat[SIDE_BLACK] != seat[SIDE_WHITE];
    room->side = seat[SIDE_WHITE] ? SIDE_WHITE : SIDE_BLACK;
    room->step = read_number(reader, "step");
    room->round = read_number(reader, "round");
    room->has_started = read_number(reader, "started") > 0;
    room->is_clock_running = read_number(reader, "running") > 0;
    read_sides(reader, "present", room->is_present);
    read_sides(reader, "rematch", room->wants_rematch);
    room->spectators = read_number(reader, "spectators");
    reader->is_spoilt = !read_game(reader, &room->game);
}

bool live_parse_report(Span text, Report *out) {
    Reader reader;
    Report report = {.kind = (ReportKind)read_kind(&reader, text, REPORT_NAMES, REPORT_KIND_COUNT)};
    switch (report.kind) {
    case REPORT_ROOM:
        read_room(&reader, &report.room);
        break;
    case REPORT_EMOTE:
        report.side = (Side)read_choice(&reader, "side", SIDE_NAMES, SIDE_COUNT);
        report.emote = (Emote)read_choice(&reader, "emote", EMOTE_NAMES, EMOTE_COUNT);
        break;
    case REPORT_REFUSAL:
        report.refusal = (Refusal)read_choice(&reader, "reason", REFUSAL_NAMES, REFUSAL_COUNT);
        break;
    case REPORT_PONG:
    case REPORT_KIND_COUNT:
        break;
    }
    if (!reader.is_spoilt) {
        *out = report;
    }
    return !reader.is_spoilt;
}
