#include "server/child.h"

#include "server/peer.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

Child child_start(const char *const *words, int output) {
    const pid_t id = fork();
    require(id >= 0, "a process can be started");
    if (id == 0) {
        char *const *arguments = NULL;
        memcpy(&arguments, &words, sizeof arguments); /* execvp changes nothing, but predates const */
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output, STDOUT_FILENO);
        execvp(words[0], arguments);
        perror(words[0]);
        _exit(127);
    }
    return (Child){.id = id};
}

Child child_start_server(const char *rooms, const char *proxy) {
    const char *const words[] = {OUTFLANK_SERVER, "--port", "0", "--rooms", rooms, proxy != NULL ? "--proxy" : NULL,
                                 proxy,           NULL};
    int ends[2];
    require(pipe(ends) == 0, "a pipe can be made");
    Child child = child_start(words, ends[1]);
    close(ends[1]);
    ShortText line = {{0}};
    const char *address =
        read(ends[0], line.chars, sizeof line.chars - 1) > 0 ? strstr(line.chars, "127.0.0.1:") : NULL;
    require(address != NULL, "the server says that it listens on the loopback address");
    close(ends[0]);
    child.port = address != NULL ? atoi(address + strlen("127.0.0.1:")) : 0;
    return child;
}

int child_end(Child child, int signal) {
    int status = 0;
    kill(child.id, signal);
    waitpid(child.id, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
