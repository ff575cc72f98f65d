/* Counts each subscriber's connections, and how quickly it opens them to rooms. */
#pragma once

#include "server/address.h"

typedef struct Gate Gate;

Gate *gate_create(int connections_per_address);
void gate_destroy(Gate *gate);

/* Counts a connection until gate_leave, and gives how many its subscriber now has. */
int gate_enter(Gate *gate, Address address);
void gate_leave(Gate *gate, Address address);

/* Twice the limit at once, and then the limit in every ten seconds: reconnecting is no way round the rate of messages.
 */
bool gate_allows_visit(Gate *gate, Address address, int64_t now_ms);

/* Forgets the addresses that it has no more reason to know. */
void gate_tick(Gate *gate, int64_t now_ms);
