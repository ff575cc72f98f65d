#include "net/net.h"

#include "net/socket.h"
#include "server/server.h"

static Server *start_hosting(const char *address, int *port, const char *page_folder, const char *rooms_folder,
                             Error *error) {
    ServerSettings settings = {.address = address,
                               .port = *port != 0 ? *port : SERVER_DEFAULT_PORT,
                               .page_folder = page_folder[0] != '\0' ? page_folder : NULL,
                               .rooms_folder = rooms_folder,
                               .limits = SERVER_DEFAULT_LIMITS};
    /* Few enough that the server leaves this program's limit on open files alone. */
    settings.limits.connections = 256;
    Server *server = server_create(&settings, error);
    if (server == NULL) {
        settings.port = 0;
        server = server_create(&settings, error);
    }
    if (server != NULL) {
        *port = server_port(server);
    }
    return server;
}

const Network OUTFLANK_NETWORK = {.open = socket_create,
                                  .send = socket_send,
                                  .receive = socket_receive,
                                  .close = socket_destroy,
                                  .find_private_address = server_find_private_address,
                                  .find_page = server_find_page,
                                  .start_hosting = start_hosting,
                                  .stop_hosting = server_destroy};
