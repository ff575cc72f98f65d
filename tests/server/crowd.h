/* Many pairs of players who play random timed games on a server, each pair from an address of its own. Whatever the
 * server shows them is checked against their own record of what they sent. */
#pragma once

#include "benchmark/samples.h"

typedef struct Crowd Crowd;

typedef struct Tally {
    int shown;          /* moves and rematches that at least one seat was shown */
    int lost;           /* of those, the ones that a server had forgotten when the pair came back */
    int cut_short;      /* moves that nobody had been shown when the server went */
    Samples latency_ms; /* from sending a move until the other seat had read it */
} Tally;

Crowd *crowd_create(int games, int move_every_ms);
void crowd_destroy(Crowd *crowd);

/* Everyone sits down, or sits down again. */
void crowd_connect(Crowd *crowd, int port, Tally *tally);
void crowd_play(Crowd *crowd, int64_t duration_us, Tally *tally);

/* Sends no more moves, and waits for those under way. */
void crowd_settle(Crowd *crowd, Tally *tally);

/* Starts a server on `rooms` and kills it in mid-play, `kills` times, and then comes back once more. */
Tally crowd_survive_kills(const char *rooms, int games, int kills);
