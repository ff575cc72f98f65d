/* Programs that a test starts. Each dies with the test, however that ends. */
#pragma once

#include "base/text.h"

#include <sys/types.h>

typedef struct Child {
    pid_t id;
    int port; /* of a server */
} Child;

/* `words` ends with NULL. What the program prints goes to the descriptor `output`. */
Child child_start(const char *const *words, int output);

/* Starts outflank-server on a free port, and waits until it listens. `proxy` may be NULL. */
Child child_start_server(const char *rooms, const char *proxy);

/* Sends the signal, unless it is 0, and gives the exit status; -1 if it was killed. */
int child_end(Child child, int signal);
