#include "server/crowd.h"

#include "base/clock.h"
#include "base/memory.h"
#include "server/child.h"
#include "server/peer.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { BATCH = 50, MOST_EVENTS = 256 };

typedef struct Pair {
    LiveToken id, invitation, keys[2];
    Peer peers[2];
    RoomView seen;    /* the latest that either was shown */
    int black;        /* which of the two that is */
    Square sent_move; /* for the step after `sent_step` */
    int sent_step;
    int64_t sent_us, due_us;
    const Peer *awaiting; /* the seat that has yet to read the latest request's effect */
} Pair;

struct Crowd {
    Pair *pairs;
    int count;
    int64_t interval_us;
    int watcher; /* epoll's */
    Random random;
};

Crowd *crowd_create(int games, int move_every_ms) {
    Crowd *crowd = memory_allocate(1, sizeof *crowd);
    *crowd = (Crowd){.pairs = memory_allocate((size_t)games, sizeof(Pair)),
                     .count = games,
                     .interval_us = (int64_t)move_every_ms * 1000,
                     .watcher = epoll_create1(EPOLL_CLOEXEC)};
    return crowd;
}

static void hang_up(Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++) {
        peer_close(&crowd->pairs[i].peers[0]);
        peer_close(&crowd->pairs[i].peers[1]);
    }
}

void crowd_destroy(Crowd *crowd) {
    hang_up(crowd);
    close(crowd->watcher);
    free(crowd->pairs);
    free(crowd);
}

static void note_room(Pair *pair, int player, const RoomView *room, Tally *tally) {
    const Game *before = &pair->seen.game;
    const Game *game = &room->game;
    require(room->is_seated && room->step <= pair->seen.step + 1, "a room shows only what its players sent");
    if (room->step >= pair->seen.step && room->round == pair->seen.round) {
        const int added = room->step - pair->seen.step;
        require(game->played == before->played + added &&
                    memcmp(game->record.moves, before->record.moves, (size_t)before->played * sizeof(Square)) == 0 &&
                    (added == 0 || game->record.moves[before->played] == pair->sent_move),
                "a room holds the moves that were sent");
    }
    if (room->step > pair->seen.step) {
        tally->shown++;
        pair->seen = *room;
        pair->black = room->side == SIDE_BLACK ? player : 1 - player;
    }
    if (pair->awaiting == &pair->peers[player] && room->step > pair->sent_step) {
        pair->awaiting = NULL;
        samples_add(&tally->latency_ms, (double)(clock_now_us() - pair->sent_us) / 1000);
    }
}

static void ask_for_seat(Pair *pair, int player, int port, const char *from) {
    Request opening = {.kind = REQUEST_JOIN, .key = pair->keys[player], .invitation = pair->invitation};
    if (pair->id.chars[0] == '\0') {
        opening = make_create((TimeControl){30, 5});
        *pair = (Pair){.id = make_token(),
                       .invitation = opening.invitation,
                       .keys = {opening.key, make_token()},
                       .seen = {.round = 1, .game = opening.game}};
    }
    pair->awaiting = NULL;
    pair->peers[player] = peer_visit(port, from, &pair->id);
    peer_send(&pair->peers[player], &opening);
}

static void take_seat(Pair *pair, int player, Tally *tally) {
    const RoomView room = peer_await(&pair->peers[player], REPORT_ROOM).room;
    if (room.step < pair->seen.step) {
        tally->lost += pair->seen.step - room.step;
        pair->seen = room;
    }
    note_room(pair, player, &room, tally);
}

static void take_turn(Crowd *crowd, Pair *pair) {
    const Game *game = &pair->seen.game;
    const int mover = game->position.to_move == SIDE_BLACK ? pair->black : 1 - pair->black;
    pair->sent_step = pair->seen.step;
    pair->awaiting = &pair->peers[1 - mover];
    /* From when it was due, so that a server which holds up one move is not excused the next. */
    pair->sent_us = pair->due_us;
    pair->due_us += crowd->interval_us;
    if (game_is_over(game)) {
        const Request rematch = {.kind = REQUEST_REMATCH, .round = pair->seen.round};
        peer_send(&pair->peers[0], &rematch);
        peer_send(&pair->peers[1], &rematch);
        return;
    }
    const SquareSet moves = position_find_moves(&game->position, &game->record.variant);
    pair->sent_move = squares_pick(moves, &crowd->random);
    peer_send(&pair->peers[mover],
              &(Request){.kind = REQUEST_MOVE, .step = pair->sent_step, .square = pair->sent_move});
}

static void take_reports(Pair *pair, int player, Tally *tally) {
    for (Report report; peer_take(&pair->peers[player], &report);) {
        require(report.kind == REPORT_ROOM, LIVE_REFUSALS[report.refusal]);
        note_room(pair, player, &report.room, tally);
    }
}

static void read_for_a_moment(Crowd *crowd, Tally *tally) {
    struct epoll_event events[MOST_EVENTS];
    const int count = epoll_wait(crowd->watcher, events, MOST_EVENTS, 1);
    for (int i = 0; i < count; i++) {
        Pair *pair = &crowd->pairs[events[i].data.u32 / 2];
        const int player = (int)(events[i].data.u32 % 2);
        require(peer_read(&pair->peers[player]), "the server keeps its players connected");
        take_reports(pair, player, tally);
    }
}

static void seat_batch(Crowd *crowd, int first, int player, int port, Tally *tally) {
    const int end = int_min(first + BATCH, crowd->count);
    for (int i = first; i < end; i++) {
        ask_for_seat(&crowd->pairs[i], player, port, text_format("127.1.%d.%d", i / 250, i % 250 + 1).chars);
    }
    for (int i = first; i < end; i++) {
        take_seat(&crowd->pairs[i], player, tally);
        struct epoll_event event = {.events = EPOLLIN, .data.u32 = (uint32_t)(2 * i + player)};
        epoll_ctl(crowd->watcher, EPOLL_CTL_ADD, crowd->pairs[i].peers[player].socket, &event);
    }
}

void crowd_connect(Crowd *crowd, int port, Tally *tally) {
    for (int first = 0; first < crowd->count; first += BATCH) {
        seat_batch(crowd, first, 0, port, tally);
        seat_batch(crowd, first, 1, port, tally);
        read_for_a_moment(crowd, tally); /* those who sat down first have pings to answer */
    }
    for (int i = 0; i < crowd->count; i++) {
        crowd->pairs[i].due_us = clock_now_us() + random_below(&crowd->random, (int)crowd->interval_us);
    }
}

void crowd_play(Crowd *crowd, int64_t duration_us, Tally *tally) {
    for (int64_t now_us = clock_now_us(), end_us = now_us + duration_us; now_us < end_us;) {
        read_for_a_moment(crowd, tally);
        now_us = int64_min(clock_now_us(), end_us); /* the last pass leaves nothing due, however late it comes */
        for (int i = 0; i < crowd->count; i++) {
            if (crowd->pairs[i].due_us <= now_us && crowd->pairs[i].awaiting == NULL) {
                take_turn(crowd, &crowd->pairs[i]);
            }
        }
    }
}

void crowd_settle(Crowd *crowd, Tally *tally) {
    const int64_t deadline_ms = clock_now_ms() + 30000;
    for (int i = 0; i < crowd->count; i++) {
        while (crowd->pairs[i].awaiting != NULL) {
            require(clock_now_ms() < deadline_ms, "every move reaches the other seat");
            read_for_a_moment(crowd, tally);
        }
    }
}

/* What a server sent before it died is acknowledged, even if it is read after. */
static void read_last_words(Crowd *crowd, Tally *tally) {
    for (Pair *pair = crowd->pairs; pair < crowd->pairs + crowd->count; pair++) {
        for (int player = 0; player < 2; player++) {
            peer_read_to_end(&pair->peers[player]);
            take_reports(pair, player, tally);
        }
        tally->cut_short += pair->awaiting != NULL && pair->seen.step == pair->sent_step;
    }
}

Tally crowd_survive_kills(const char *rooms, int games, int kills) {
    Tally tally = {0};
    Crowd *crowd = crowd_create(games, 40);
    for (int i = 0; i < kills; i++) {
        const Child server = child_start_server(rooms, NULL);
        crowd_connect(crowd, server.port, &tally);
        crowd_play(crowd, 40000, &tally);
        crowd_settle(crowd, &tally);
        crowd_play(crowd, 20000 + random_below(&crowd->random, 100000), &tally);
        child_end(server, SIGKILL);
        read_last_words(crowd, &tally);
        hang_up(crowd);
    }
    const Child server = child_start_server(rooms, NULL);
    crowd_connect(crowd, server.port, &tally);
    require(child_end(server, SIGINT) == 0, "Ctrl+C ends the server cleanly");
    crowd_destroy(crowd);
    return tally;
}
