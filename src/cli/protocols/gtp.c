/* The Go Text Protocol, version 2, as Quarry speaks it for Othello. */
#include "base/clock.h"
#include "base/memory.h"
#include "cli/board_text.h"
#include "cli/protocols/gtp_clock.h"
#include "cli/protocols/protocol.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 3 };

typedef struct Gtp {
    const Protocol *protocol;
    Variant variant;
    History history;
    bool is_implied[2 * SQUARE_COUNT + 1]; /* for each step of the history: it is a pass that nobody sent */
    int64_t late_passes;                   /* sent after the game's end, where they change nothing but can be undone */
    GtpClock clock;
    uint64_t games_begun;
    bool should_quit;

    ShortText arguments[MAX_ARGUMENTS];
    Buffer reply;
} Gtp;

static bool succeed(Gtp *gtp, const char *reply) {
    buffer_append_text(&gtp->reply, reply);
    return true;
}

static bool refuse(Gtp *gtp, const char *reply) {
    buffer_append_text(&gtp->reply, reply);
    return false;
}

static bool parse_side(const ShortText *word, Side *out) {
    static const char *const SPELLINGS[] = {"black", "white", "b", "w"};
    const int index = text_find_word(word->chars, SPELLINGS, COUNT_OF(SPELLINGS));
    *out = index % SIDE_COUNT == 0 ? SIDE_BLACK : SIDE_WHITE;
    return index >= 0;
}

static bool parse_number(const ShortText *word, double *out) {
    char *end = NULL;
    *out = strtod(word->chars, &end);
    return *end == '\0' && *out > -1e9 && *out < 1e9;
}

/* Reads seconds, and then a number of moves. */
static bool parse_time(const ShortText words[2], GtpTime *out) {
    double seconds = 0;
    int64_t moves = 0;
    if (!parse_number(&words[0], &seconds) || !text_parse_int(words[1].chars, 0, INT32_MAX, &moves)) {
        return false;
    }
    *out = (GtpTime){int64_max((int64_t)(seconds * 1000), 0), (int)moves};
    return true;
}

static bool serve_clear_board(Gtp *gtp) {
    const Position start = position_start(&gtp->variant);
    history_restart(&gtp->history, &start);
    gtp->late_passes = 0;
    gtp->clock = gtp_clock_restart(&gtp->clock);
    gtp->games_begun++;
    return true;
}

static bool serve_boardsize(Gtp *gtp) {
    Variant resized = gtp->variant;
    int width = 0;
    int height = 0;
    Error error;
    if (!variant_parse_size(gtp->arguments[0].chars, &width, &height) ||
        !variant_resize(&resized, width, height, &error)) {
        return refuse(gtp, "unacceptable size");
    }
    gtp->variant = resized;
    return serve_clear_board(gtp);
}

static bool serve_komi(Gtp *gtp) {
    double komi = 0;
    return parse_number(&gtp->arguments[0], &komi) || refuse(gtp, "syntax error");
}

/* The position in which `side` moves: the present one, or the one after the other side's forced pass. */
static bool find_turn(Gtp *gtp, Side side, Position *out) {
    const Position *now = history_now(&gtp->history);
    *out = now->to_move == side ? *now : position_settle(now, &gtp->variant);
    return out->to_move == side || position_is_over(now, &gtp->variant);
}

static void take_turn(Gtp *gtp, Side side, Square move) {
    if (position_is_over(history_now(&gtp->history), &gtp->variant)) {
        gtp->late_passes++;
        return;
    }
    if (history_now(&gtp->history)->to_move != side) {
        gtp->is_implied[gtp->history.count] = true;
        history_play(&gtp->history, &gtp->variant, SQUARE_PASS);
    }
    gtp->is_implied[gtp->history.count] = false;
    history_play(&gtp->history, &gtp->variant, move);
}

static bool serve_play(Gtp *gtp) {
    const char *name = gtp->arguments[1].chars;
    const Square move = text_equals_ignoring_case(name, "pass") ? (Square)SQUARE_PASS : square_parse(name);
    Side side = SIDE_BLACK;
    if (!parse_side(&gtp->arguments[0], &side) || move == SQUARE_NONE) {
        return refuse(gtp, "syntax error");
    }
    Position position;
    if (!find_turn(gtp, side, &position)) {
        return refuse(gtp, "illegal move");
    }
    const SquareSet moves = position_find_moves(&position, &gtp->variant);
    if (move == SQUARE_PASS ? !squares_is_empty(moves) : !squares_has(moves, move)) {
        return refuse(gtp, "illegal move");
    }
    take_turn(gtp, side, move);
    return true;
}

static bool serve_genmove(Gtp *gtp) {
    const int64_t began_ms = clock_now_ms();
    Side side = SIDE_BLACK;
    if (!parse_side(&gtp->arguments[0], &side)) {
        return refuse(gtp, "syntax error");
    }
    Position position;
    if (!find_turn(gtp, side, &position)) {
        return refuse(gtp, text_format("it is %s's turn", SIDE_NAMES[position.to_move]).chars);
    }
    Square move = SQUARE_PASS;
    if (!squares_is_empty(position_find_moves(&position, &gtp->variant))) {
        MoveRequest request = gtp->protocol->strength;
        request.seed = random_derive(request.seed, gtp->games_begun);
        gtp_clock_limit(&gtp->clock, side, &request);
        move = level_choose_move(gtp->protocol->engine, &gtp->variant, &position, &request, NULL).move;
    }
    take_turn(gtp, side, move);
    gtp_clock_spend(&gtp->clock, side, clock_now_ms() - began_ms);
    return succeed(gtp, square_name(move).chars);
}

static bool serve_undo(Gtp *gtp) {
    History *history = &gtp->history;
    if (gtp->late_passes > 0) {
        gtp->late_passes--;
        return true;
    }
    if (history->count == 1) {
        return refuse(gtp, "cannot undo");
    }
    history->count -= gtp->is_implied[history->count - 2] ? 2 : 1;
    return true;
}

static bool serve_time_settings(Gtp *gtp) {
    double main_seconds = 0;
    GtpTime period;
    if (!parse_number(&gtp->arguments[0], &main_seconds) || main_seconds < 0 ||
        !parse_time(&gtp->arguments[1], &period)) {
        return refuse(gtp, "syntax error");
    }
    gtp->clock = gtp_clock_set((int64_t)(main_seconds * 1000), period);
    return true;
}

static bool serve_time_left(Gtp *gtp) {
    Side side = SIDE_BLACK;
    GtpTime left;
    if (!parse_side(&gtp->arguments[0], &side) || !parse_time(&gtp->arguments[1], &left)) {
        return refuse(gtp, "syntax error");
    }
    if (!gtp->clock.is_running) {
        gtp->clock.left[side_other(side)] = left;
        gtp->clock.is_running = true;
    }
    gtp->clock.left[side] = left;
    return true;
}

static bool serve_showboard(Gtp *gtp) {
    const Position position = position_settle(history_now(&gtp->history), &gtp->variant);
    BoardText board = {.variant = &gtp->variant, .position = &position, .last_move = SQUARE_NONE};
    for (Side side = SIDE_BLACK; side < SIDE_COUNT; side++) {
        const bool is_to_move = side == position.to_move && !position_is_over(&position, &gtp->variant);
        board.notes[side] =
            text_format("%s %3d%s", SIDE_TITLES[side], position_count(&position, side), is_to_move ? "  to move" : "");
    }
    buffer_append_text(&gtp->reply, "\n");
    board_text_draw(&board, (Terminal){0}, &gtp->reply);
    buffer_truncate(&gtp->reply, gtp->reply.length - 1);
    return true;
}

static bool serve_final_score(Gtp *gtp) {
    const Position *now = history_now(&gtp->history);
    if (!position_is_over(now, &gtp->variant)) {
        return refuse(gtp, "cannot score");
    }
    const int margin = position_margin(now, &gtp->variant, SIDE_BLACK);
    return succeed(gtp, margin == 0 ? "0" : text_format("%c+%d", margin > 0 ? 'B' : 'W', abs(margin)).chars);
}

static bool serve_set_game(Gtp *gtp) {
    return text_equals_ignoring_case(gtp->arguments[0].chars, "Othello") || refuse(gtp, "unsupported game");
}

static bool serve_quit(Gtp *gtp) {
    gtp->should_quit = true;
    return true;
}

static bool serve_known_command(Gtp *gtp);
static bool serve_list_commands(Gtp *gtp);

typedef struct GtpCommand {
    const char *name;
    int argument_count;
    bool (*serve)(Gtp *gtp);
    const char *fixed_reply; /* for a command without `serve` */
} GtpCommand;

static const GtpCommand GTP_COMMANDS[] = {
    {"protocol_version", 0, .fixed_reply = "2"},
    {"name", 0, .fixed_reply = "Outflank"},
    {"version", 0, .fixed_reply = OUTFLANK_VERSION},
    {"known_command", 1, .serve = serve_known_command},
    {"list_commands", 0, .serve = serve_list_commands},
    {"quit", 0, .serve = serve_quit},
    {"list_games", 0, .fixed_reply = "Othello"},
    {"set_game", 1, .serve = serve_set_game},
    {"boardsize", 1, .serve = serve_boardsize},
    {"clear_board", 0, .serve = serve_clear_board},
    {"komi", 1, .serve = serve_komi},
    {"play", 2, .serve = serve_play},
    {"genmove", 1, .serve = serve_genmove},
    {"undo", 0, .serve = serve_undo},
    {"time_settings", 3, .serve = serve_time_settings},
    {"time_left", 3, .serve = serve_time_left},
    {"showboard", 0, .serve = serve_showboard},
    {"final_score", 0, .serve = serve_final_score},
};

static const GtpCommand *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(GTP_COMMANDS); i++) {
        if (text_equals(GTP_COMMANDS[i].name, name)) {
            return &GTP_COMMANDS[i];
        }
    }
    return NULL;
}

static bool serve_known_command(Gtp *gtp) {
    return succeed(gtp, find_command(gtp->arguments[0].chars) != NULL ? "true" : "false");
}

static bool serve_list_commands(Gtp *gtp) {
    for (size_t i = 0; i < COUNT_OF(GTP_COMMANDS); i++) {
        buffer_print(&gtp->reply, "%s%s", i > 0 ? "\n" : "", GTP_COMMANDS[i].name);
    }
    return true;
}

static bool serve_command(Gtp *gtp, const char *text) {
    const GtpCommand *command = find_command(protocol_take_word(&text).chars);
    if (command == NULL) {
        return refuse(gtp, "unknown command");
    }
    int count = 0;
    while (*text != '\0' && count < MAX_ARGUMENTS) {
        gtp->arguments[count++] = protocol_take_word(&text);
    }
    if (count != command->argument_count || *text != '\0') {
        return refuse(gtp, "syntax error");
    }
    return command->serve != NULL ? command->serve(gtp) : succeed(gtp, command->fixed_reply);
}

/* Drops the comment and the control characters, as the protocol asks. Returns whether there was a comment. */
static bool clean_line(Buffer *line) {
    const char *text = buffer_text(line);
    const size_t length = strcspn(text, "#");
    const bool has_comment = length < line->length;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (!text_is_control(text[i]) || text[i] == '\t') {
            line->bytes[kept++] = text[i];
        }
    }
    buffer_truncate(line, kept);
    return has_comment;
}

static void serve_line(Gtp *gtp, Buffer *line, LineResult result) {
    const bool is_whole = clean_line(line) || result == LINE_READ;
    const char *after_id = buffer_text(line);
    ShortText id = protocol_take_word(&after_id);
    if (id.chars[0] == '\0') {
        return;
    }
    if (id.chars[strspn(id.chars, "0123456789")] != '\0') {
        id = text_short("");
        after_id = buffer_text(line);
    }
    buffer_truncate(&gtp->reply, 0);
    const bool is_done = is_whole ? serve_command(gtp, after_id) : refuse(gtp, "line too long");
    console_print(gtp->protocol->console, "%c%s %s\n\n", is_done ? '=' : '?', id.chars, buffer_text(&gtp->reply));
}

Status gtp_serve(const Protocol *protocol) {
    Gtp *gtp = memory_allocate(1, sizeof *gtp);
    gtp->protocol = protocol;
    gtp->variant = protocol->variant;
    serve_clear_board(gtp);
    Buffer line = {0};
    while (console_flush(protocol->console) && !gtp->should_quit) {
        const LineResult result = console_read_line(protocol->console, &line);
        if (result == LINE_NONE_LEFT) {
            break;
        }
        serve_line(gtp, &line, result);
    }
    buffer_release(&line);
    buffer_release(&gtp->reply);
    free(gtp);
    return STATUS_DONE;
}
