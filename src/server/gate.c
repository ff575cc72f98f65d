#include "server/gate.h"

#include "base/memory.h"
#include "server/rate.h"

#include <stdlib.h>

enum { VISITS_PERIOD_US = 10000000 };

typedef struct Subscriber {
    Address address;
    int connections;
    Rate visits;
} Subscriber;

struct Gate {
    int connections_per_address;
    Subscriber *subscribers;
    size_t count, capacity;
};

Gate *gate_create(int connections_per_address) {
    Gate *gate = memory_allocate(1, sizeof *gate);
    gate->connections_per_address = connections_per_address;
    return gate;
}

void gate_destroy(Gate *gate) {
    if (gate != NULL) {
        free(gate->subscribers);
        free(gate);
    }
}

static Subscriber *find_or_add(Gate *gate, Address address) {
    const Address wanted = address_subscriber(address);
    for (size_t i = 0; i < gate->count; i++) {
        if (address_equals(gate->subscribers[i].address, wanted)) {
            return &gate->subscribers[i];
        }
    }
    gate->subscribers = memory_reserve(gate->subscribers, &gate->capacity, gate->count + 1, sizeof(Subscriber));
    gate->subscribers[gate->count] = (Subscriber){.address = wanted};
    return &gate->subscribers[gate->count++];
}

int gate_enter(Gate *gate, Address address) {
    return ++find_or_add(gate, address)->connections;
}

void gate_leave(Gate *gate, Address address) {
    find_or_add(gate, address)->connections--;
}

bool gate_allows_visit(Gate *gate, Address address, int64_t now_ms) {
    const int limit = gate->connections_per_address;
    return rate_allows(&find_or_add(gate, address)->visits, 2 * limit, VISITS_PERIOD_US / limit, now_ms);
}

void gate_tick(Gate *gate, int64_t now_ms) {
    for (size_t i = gate->count; i-- > 0;) {
        if (gate->subscribers[i].connections == 0 && gate->subscribers[i].visits.rested_at_us <= now_ms * 1000) {
            gate->subscribers[i] = gate->subscribers[--gate->count];
        }
    }
}
