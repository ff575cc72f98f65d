/* The NBoard protocol, version 2. Searches run on a worker so that input is read meanwhile. Every command first waits
 * for the worker to be idle, so the two threads never touch the game or the output at once. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/worker.h"
#include "cli/figures.h"
#include "cli/flags.h"
#include "cli/protocols/nboard_game.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    /* How long a script, which sends its next line without waiting, gets for the answer that it asked for. */
    GRACE_MS = 1000,
    DEFAULT_HINT_DEPTH = 16,
    HINT_DEPTH_STEP = 4,
    /* Solving costs about as much as a search of this many fewer moves. */
    EXACT_BEYOND_DEPTH = 6,
};

typedef struct Nboard {
    const Protocol *protocol;
    Worker *worker;
    NboardGame game;
    MoveRequest strength;
    int hint_count;
    bool has_just_pinged;
    bool is_search_for_show; /* it is a hint, or a GUI asked for it: so it is worthless once anything changes */
    bool should_quit;
} Nboard;

static void send_line(const Nboard *nboard, const char *line) {
    console_print(nboard->protocol->console, "%s\n", line);
    console_flush(nboard->protocol->console);
}

static ShortText format_move(Square move) {
    return move >= 0 ? text_upper(square_name(move).chars) : text_short("PA");
}

static double to_discs(int score) {
    return (double)score / SCORE_PER_DISC;
}

static void send_search(const Nboard *nboard, const Analysis *analysis) {
    ShortText line = format_move(analysis->move);
    for (int i = analysis->move >= 0 ? 1 : 0; i < analysis->line_length; i++) {
        line = text_format("%s%s", line.chars, format_move(analysis->line[i]).chars);
    }
    const ShortText depth = analysis->is_exact ? text_short("100%") : text_format("%d", analysis->depth);
    send_line(nboard, text_format("search %s %.2f 0 %s", line.chars, to_discs(analysis->score), depth.chars).chars);
}

static void send_node_count(const Nboard *nboard, uint64_t nodes, int64_t began_us) {
    send_line(nboard, text_format("nodestats %" PRIu64 " %.3f", nodes, figure_seconds_since(began_us)).chars);
}

static void choose_move(void *job, const atomic_bool *stop) {
    const Nboard *nboard = job;
    const NboardGame *game = &nboard->game;
    const Position *now = history_now(&game->history);
    const int64_t began_us = clock_now_us();
    MoveRequest request = nboard->strength;
    if (game->is_timed[now->to_move]) {
        request.clock_ms = int64_max(game->clock_ms[now->to_move], 1);
        request.increment_ms = game->increment_ms[now->to_move];
    }
    const SearchWatch watch = {.stop = stop};
    const Analysis choice = level_choose_move(nboard->protocol->engine, &game->variant, now, &request, &watch);
    send_node_count(nboard, choice.nodes, began_us);
    send_line(nboard, text_format("=== %s/%.2f/%.3f", format_move(choice.move).chars, to_discs(choice.score),
                                  figure_seconds_since(began_us))
                          .chars);
}

static int hint_depth(const Nboard *nboard) {
    return nboard->strength.depth > 0 ? nboard->strength.depth : DEFAULT_HINT_DEPTH;
}

static SearchLimits limits_at(const Nboard *nboard, int depth) {
    return (SearchLimits){
        .depth = depth, .exact_empties = depth + EXACT_BEYOND_DEPTH, .time_ms = nboard->strength.move_time_ms};
}

/* Sends the best moves at one depth, unless it is stopped first. Returns whether a deeper look could tell more. */
static bool send_hints(const Nboard *nboard, int depth, const SearchWatch *watch, uint64_t *nodes) {
    Engine *engine = nboard->protocol->engine;
    const Variant *variant = &nboard->game.variant;
    const Position *now = history_now(&nboard->game.history);
    if (nboard->hint_count == 1 || squares_is_empty(position_find_moves(now, variant))) {
        const Analysis best = engine_search(engine, variant, now, limits_at(nboard, depth), watch);
        *nodes += best.nodes;
        if (!*watch->stop) {
            send_search(nboard, &best);
        }
        return !best.is_exact && best.depth >= depth;
    }
    const MoveScores all = engine_score_moves(engine, variant, now, limits_at(nboard, depth), watch);
    *nodes += all.nodes;
    for (int i = 0; i < int_min(all.count, nboard->hint_count) && !*watch->stop; i++) {
        const ScoredMove *scored = &all.moves[i];
        send_search(nboard, &(Analysis){scored->move, scored->score, scored->is_exact, .depth = all.depth});
    }
    return !all.moves[0].is_exact && all.depth >= depth;
}

static void give_hints(void *job, const atomic_bool *stop) {
    const Nboard *nboard = job;
    const SearchWatch watch = {.stop = stop};
    const int64_t began_us = clock_now_us();
    const int last_depth = hint_depth(nboard);
    uint64_t nodes = 0;
    send_line(nboard, "status Thinking");
    int depth = (last_depth - 1) % HINT_DEPTH_STEP + 1;
    /* The first look takes a moment and is never stopped, so that every request has an answer. */
    const atomic_bool never = false;
    bool may_go_deeper = send_hints(nboard, depth, &(SearchWatch){.stop = &never}, &nodes);
    while (may_go_deeper && (depth += HINT_DEPTH_STEP) <= last_depth && !*stop) {
        may_go_deeper = send_hints(nboard, depth, &watch, &nodes);
    }
    send_node_count(nboard, nodes, began_us);
    send_line(nboard, "status");
}

/* From the end backwards, so that what is known of later positions helps with earlier ones. The protocol does not
 * say whose evaluations these are, but NBoard plots them unchanged on its graph of Black's lead. */
static void analyze_game(void *job, const atomic_bool *stop) {
    const Nboard *nboard = job;
    const SearchWatch watch = {.stop = stop};
    for (int made = nboard->game.history.count - 1; made >= 0; made--) {
        const Position *position = &nboard->game.history.positions[made];
        const Analysis best = engine_search(nboard->protocol->engine, &nboard->game.variant, position,
                                            limits_at(nboard, hint_depth(nboard)), &watch);
        if (*stop) {
            return;
        }
        const int lead = position->to_move == SIDE_BLACK ? best.score : -best.score;
        send_line(nboard, text_format("analysis %d %.2f", made, to_discs(lead)).chars);
    }
}

static void send_error(const Nboard *nboard, const Error *error) {
    send_line(nboard, text_format_long("status %s", error->message).chars);
}

static void serve_nboard(Nboard *nboard, const char *rest) {
    (void)rest;
    send_line(nboard, "set myname Outflank");
}

static void serve_set(Nboard *nboard, const char *rest) {
    const ShortText name = protocol_take_word(&rest);
    int64_t depth = 0;
    Error error;
    if (text_equals(name.chars, "game")) {
        if (!nboard_game_read(&nboard->game, rest, &nboard->protocol->variant, &error)) {
            send_error(nboard, &error);
        }
    } else if (text_equals(name.chars, "depth") &&
               text_parse_int(protocol_take_word(&rest).chars, 1, INT32_MAX, &depth)) {
        const int flag = nboard->protocol->strength.depth;
        nboard->strength.depth = int_min((int)depth, flag > 0 ? flag : FLAG_MAX_DEPTH);
    }
}

static void serve_move(Nboard *nboard, const char *rest) {
    Error error;
    if (!nboard_game_play(&nboard->game, protocol_take_word(&rest).chars, &error)) {
        send_error(nboard, &error);
    }
}

/* NBoard pings just before each request. */
static void start_search(Nboard *nboard, JobFunction *search) {
    nboard->is_search_for_show = search == give_hints || nboard->has_just_pinged;
    worker_start(nboard->worker, search, nboard);
}

static void serve_go(Nboard *nboard, const char *rest) {
    (void)rest;
    start_search(nboard, choose_move);
}

static void serve_hint(Nboard *nboard, const char *rest) {
    int64_t count = 1;
    text_parse_int(protocol_take_word(&rest).chars, 1, INT32_MAX, &count);
    nboard->hint_count = (int)count;
    start_search(nboard, give_hints);
}

static void serve_analyze(Nboard *nboard, const char *rest) {
    (void)rest;
    start_search(nboard, analyze_game);
}

static void serve_ping(Nboard *nboard, const char *rest) {
    send_line(nboard, text_format("pong %s", protocol_take_word(&rest).chars).chars);
}

static void serve_learn(Nboard *nboard, const char *rest) {
    (void)rest;
    send_line(nboard, "learned");
}

static void serve_quit(Nboard *nboard, const char *rest) {
    (void)rest;
    nboard->should_quit = true;
}

/* Which running search a command stops at once. Any other gets its grace. */
typedef enum Stops { STOPS_NONE, STOPS_SEARCH_FOR_SHOW, STOPS_ANY } Stops;

static const struct {
    const char *name;
    void (*serve)(Nboard *nboard, const char *rest);
    Stops stops;
} NBOARD_COMMANDS[] = {
    {"nboard", serve_nboard, STOPS_NONE},
    {"set", serve_set, STOPS_SEARCH_FOR_SHOW},
    {"move", serve_move, STOPS_SEARCH_FOR_SHOW},
    {"go", serve_go, STOPS_NONE},
    {"hint", serve_hint, STOPS_NONE},
    {"analyze", serve_analyze, STOPS_NONE},
    {"ping", serve_ping, STOPS_ANY},
    {"learn", serve_learn, STOPS_NONE},
    {"quit", serve_quit, STOPS_NONE},
};

static void end_search(Nboard *nboard, Stops stops) {
    if (stops == STOPS_NONE || (stops == STOPS_SEARCH_FOR_SHOW && !nboard->is_search_for_show)) {
        worker_wait_for(nboard->worker, GRACE_MS);
    }
    worker_cancel(nboard->worker);
}

static void serve_line(Nboard *nboard, const char *line) {
    const ShortText name = protocol_take_word(&line);
    for (size_t i = 0; i < COUNT_OF(NBOARD_COMMANDS); i++) {
        if (text_equals(name.chars, NBOARD_COMMANDS[i].name)) {
            end_search(nboard, NBOARD_COMMANDS[i].stops);
            if (!console_flush(nboard->protocol->console)) {
                nboard->should_quit = true;
                return;
            }
            NBOARD_COMMANDS[i].serve(nboard, line);
            nboard->has_just_pinged = NBOARD_COMMANDS[i].serve == serve_ping;
        }
    }
}

Status nboard_serve(const Protocol *protocol) {
    Error error;
    Worker *worker = worker_create((Waker){0}, &error);
    if (worker == NULL) {
        return console_fail(protocol->console, &error);
    }
    Nboard *nboard = memory_allocate(1, sizeof *nboard);
    nboard->protocol = protocol;
    nboard->worker = worker;
    nboard->strength = protocol->strength;
    nboard_game_begin(&nboard->game, &protocol->variant);
    Buffer line = {0};
    for (LineResult result;
         !nboard->should_quit && (result = console_read_line(protocol->console, &line)) != LINE_NONE_LEFT;) {
        if (result == LINE_READ) {
            serve_line(nboard, buffer_text(&line));
        }
    }
    end_search(nboard, STOPS_NONE);
    buffer_release(&line);
    worker_destroy(worker);
    free(nboard);
    return STATUS_DONE;
}
