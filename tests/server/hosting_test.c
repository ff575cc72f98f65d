/* outflank-server as it is run: killed, and behind nginx with the configuration that is shipped. */
#include "base/clock.h"
#include "base/files.h"
#include "server/child.h"
#include "server/crowd.h"
#include "server/peer.h"
#include "support/check.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#define NGINX "/usr/sbin/nginx"

enum { ROOMS = 32 };

static int run_script(const char *script, const char *folder) {
    return child_end(child_start((const char *const[]){"sh", "-ec", script, "sh", folder, NULL}, STDERR_FILENO), 0);
}

static void a_killed_server_loses_no_move_that_it_showed(void **state) {
    Tally tally = crowd_survive_kills(scratch_path(state, "rooms").chars, 8, 4);
    assert_true(tally.shown >= 8 * 4);
    assert_int_equal(tally.lost, 0);
    samples_release(&tally.latency_ms);
}

static void a_frozen_server_charges_nobody(void **state) {
    const Child server = child_start_server(scratch_path(state, "rooms").chars, NULL);
    const LiveToken id = make_token();
    const Request create = make_create((TimeControl){1, 0});
    Peer host = peer_visit(server.port, "127.0.0.1", &id);
    peer_send(&host, &create);
    peer_await(&host, REPORT_ROOM);
    Peer guest = peer_visit(server.port, "127.0.0.1", &id);
    const int64_t began_ms = clock_now_ms();
    peer_send(&guest, &(Request){.kind = REQUEST_JOIN, .key = make_token(), .invitation = create.invitation});
    peer_await(&guest, REPORT_ROOM);
    kill(server.id, SIGSTOP);
    clock_sleep_ms(1200);
    peer_send_frame(&host, FRAME_TEXT, span_of("move step=0 square=f5"));
    kill(server.id, SIGCONT);
    const int charged_ms = 60000 - peer_await_step(&guest, 1).game.clock_ms[SIDE_BLACK];
    assert_in_range(charged_ms, 1, clock_now_ms() - began_ms - 500);
    peer_close(&host);
    peer_close(&guest);
    assert_int_equal(child_end(server, SIGINT), 0);
}

static int find_free_port(void) {
    Peer probe = {.socket = socket(AF_INET, SOCK_STREAM, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(bind(probe.socket, (const void *)&address, sizeof address), 0);
    getsockname(probe.socket, (void *)&address, &(socklen_t){sizeof address});
    peer_close(&probe);
    return ntohs(address.sin_port);
}

/* Only the ports and the certificate are changed. The peers speak no TLS, so a second site in front speaks it for them.
 */
static Child start_nginx(void **state, const Child servers[2]) {
    const LongText folder = scratch_path(state, ".");
    const int secure_port = find_free_port();
    const int port = find_free_port();
    const LongText script = text_format_long(
        "cd \"$1\"; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.example.org "
        "-keyout privkey.pem -out fullchain.pem 2>/dev/null; "
        "sed -e 's/:8064/:%d/; t' -e 's/:8065/:%d/; s/listen 443/listen 127.0.0.1:%d/; /listen .::/d' "
        "-e 's/listen 80;/listen unix:plain;/; s|/etc/.*/||' '%s/packaging/server/nginx.conf' >site.conf",
        servers[0].port, servers[1].port, secure_port, OUTFLANK_SOURCE_DIR);
    assert_int_equal(run_script(script.chars, folder.chars), 0);
    const LongText settings = text_format_long(
        "daemon off; master_process off; pid pid; events {} http { access_log log; client_body_temp_path .;"
        "proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .; include site.conf;"
        "server { listen 127.0.0.1:%d; access_log off; location / { proxy_pass https://127.0.0.1:%d;"
        "proxy_bind $remote_addr; proxy_ssl_verify on; proxy_ssl_trusted_certificate fullchain.pem;"
        "proxy_ssl_name games.example.org; proxy_http_version 1.1; proxy_set_header Host $http_host;"
        "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; } } }",
        port, secure_port);
    scratch_write(state, "nginx.conf", settings.chars);
    const char *command = "cd \"$1\"; exec " NGINX " -p \"$1\" -c nginx.conf -e errors";
    Child nginx = child_start((const char *const[]){"sh", "-c", command, "sh", folder.chars, NULL}, STDERR_FILENO);
    for (int tries = 0; !files_inspect(scratch_path(state, "pid").chars).exists; tries++) {
        require(tries < 3000, "nginx takes the configuration");
        clock_sleep_ms(10);
    }
    nginx.port = port;
    return nginx;
}

static bool is_on_first_server(void **state, const LiveToken *id) {
    return files_inspect(scratch_path(state, text_format("first/%s.ini", id->chars).chars).chars).exists;
}

static void play_one_move(int port, const char *from, const LiveToken *id) {
    const Request create = make_create((TimeControl){5, 0});
    Peer host = peer_visit(port, from, id);
    peer_send(&host, &create);
    peer_await(&host, REPORT_ROOM);
    Peer guest = peer_connect(port, "127.0.0.4");
    const char *origin = "Origin: https://games.test:81\r\n";
    assert_int_equal(peer_upgrade(&guest, text_format("/room/%s", id->chars).chars, origin), 101);
    peer_send(&guest, &(Request){.kind = REQUEST_JOIN, .key = make_token(), .invitation = create.invitation});
    peer_await(&guest, REPORT_ROOM);
    peer_send_frame(&host, FRAME_TEXT, span_of("move step=0 square=f5"));
    peer_await_step(&guest, 1);
    peer_close(&host);
    peer_close(&guest);
}

/* Whatever address it claims, one client runs out of rooms, and its neighbour does not. */
static void check_limits_follow_the_client(int port) {
    Report report = {0};
    for (int i = 0; report.kind != REPORT_REFUSAL; i++) {
        assert_true(i <= 2 * 32);
        Peer peer = peer_connect(port, "127.0.0.5");
        const ShortText claim = text_format("X-Forwarded-For: 192.0.2.%d\r\n", i);
        assert_int_equal(peer_upgrade(&peer, text_format("/room/%s", make_token().chars).chars, claim.chars), 101);
        const Request create = make_create((TimeControl){0});
        peer_send(&peer, &create);
        while (!peer_take(&peer, &report)) {
            assert_true(peer_read(&peer));
        }
        peer_close(&peer);
    }
    assert_int_equal(report.refusal, REFUSAL_TOO_MANY_ROOMS);
}

static void two_servers_share_the_rooms_behind_nginx(void **state) {
    if (!files_inspect(NGINX).exists) {
        skip();
    }
    const Child servers[2] = {child_start_server(scratch_path(state, "first").chars, "127.0.0.1"),
                              child_start_server(scratch_path(state, "second").chars, "127.0.0.1")};
    const Child nginx = start_nginx(state, servers);
    check_limits_follow_the_client(nginx.port);
    LiveToken ids[ROOMS];
    int on_first = 0;
    for (int i = 0; i < ROOMS; i++) {
        ids[i] = make_token();
        play_one_move(nginx.port, "127.0.0.3", &ids[i]);
        on_first += is_on_first_server(state, &ids[i]);
    }
    assert_in_range(on_first, 1, ROOMS - 1);

    /* The other server would say that the room is gone, and its players would give it up. */
    child_end(servers[0], SIGKILL);
    for (int i = 0; i < ROOMS; i++) {
        Peer peer = peer_connect(nginx.port, "127.0.0.3");
        assert_int_equal(peer_upgrade(&peer, text_format("/room/%s", ids[i].chars).chars, ""),
                         is_on_first_server(state, &ids[i]) ? 502 : 101);
        peer_close(&peer);
        peer = peer_connect(nginx.port, "127.0.0.3");
        peer_send_bytes(&peer, span_of("GET /live HTTP/1.0\r\nHost: games.test\r\n\r\n"));
        peer_read_to_end(&peer);
        assert_contains(peer.input.bytes, "outflank-server 1");
        peer_close(&peer);
    }
    child_end(nginx, SIGTERM);
    assert_int_equal(child_end(servers[1], SIGINT), 0);
    assert_int_equal(run_script("cd \"$1\"; grep -q /live log; ! grep /room/ log", scratch_path(state, ".").chars), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_killed_server_loses_no_move_that_it_showed),
        FOLDER_TEST(a_frozen_server_charges_nobody),
        FOLDER_TEST(two_servers_share_the_rooms_behind_nginx),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
