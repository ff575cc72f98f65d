/* The server over real sockets, within this process. */
#include "server/server.h"

#include "base/files.h"
#include "base/path.h"
#include "server/gate.h"
#include "server/peer.h"
#include "server/system.h"
#include "support/check.h"
#include "support/scratch.h"

#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#define HOME "127.0.0.1"
#define ROOM "aaaaaaaaaaaaaaaaaaaaaaaaaa"

static const LiveToken ID = {ROOM};

/* The folders are the test's own: rooms/, and web/ if it is there. */
static Server *try_start(void **state, ServerSettings settings, Error *error) {
    const LongText rooms = scratch_path(state, "rooms");
    const LongText page = scratch_path(state, "web");
    settings.address = settings.address != NULL ? settings.address : HOME;
    settings.rooms_folder = settings.rooms_folder != NULL ? settings.rooms_folder : rooms.chars;
    settings.page_folder = files_inspect(page.chars).exists ? page.chars : NULL;
    settings.limits = settings.limits.rooms > 0 ? settings.limits : SERVER_DEFAULT_LIMITS;
    return server_create(&settings, error);
}

static Server *start(void **state, ServerSettings settings) {
    Error error;
    Server *server = try_start(state, settings, &error);
    require(server != NULL, error.message);
    return server;
}

static LongText ask(const Server *server, const char *line) {
    Peer peer = peer_connect(server_port(server), HOME);
    peer_send_bytes(&peer, span_of(text_format("%s HTTP/1.1\r\nHost: games.test\r\n\r\n", line).chars));
    peer_read_to_end(&peer);
    const LongText answer = text_long(peer.input.bytes);
    peer_close(&peer);
    return answer;
}

/* The refusal must be followed by the server's hanging up. */
static Refusal await_dismissal(Peer *peer) {
    const Refusal refusal = peer_await(peer, REPORT_REFUSAL).refusal;
    peer_send_frame(peer, 0x88, span_of(""));
    peer_read_to_end(peer);
    peer_close(peer);
    return refusal;
}

static Peer enter(const Server *server, const Request *opening) {
    Peer peer = peer_visit(server_port(server), HOME, &ID);
    peer_send(&peer, opening);
    peer_await(&peer, REPORT_ROOM);
    return peer;
}

static void only_the_pages_own_files_are_served(void **state) {
    Buffer big = {0};
    while (big.length < 300000) {
        buffer_print(&big, "%zu ", big.length);
    }
    scratch_write(state, "web/files.txt", "index.html\r\nservice.js\n\ncode-0123456789ab.bin\n");
    scratch_write(state, "web/index.html", "<title>");
    scratch_write(state, "web/service.js", "work()");
    scratch_write(state, "web/code-0123456789ab.bin", big.bytes);
    scratch_write(state, "web/notes.txt", "secret");
    scratch_write(state, "rooms/notes.txt", "secret");
    Server *server = start(state, (ServerSettings){0});
    assert_contains(ask(server, "GET /?x=1").chars,
                    "200 OK\r\nContent-Type: text/html; charset=utf-8\r\nContent-Length: 7");
    assert_contains(ask(server, "GET /index.html").chars, "\r\n\r\n<title>");
    assert_contains(ask(server, "GET /service.js").chars, "javascript\r\nContent-Length: 6\r\nCache-Control: no-cache");
    assert_contains(ask(server, "HEAD /code-0123456789ab.bin").chars, "immutable");
    assert_null(strstr(ask(server, "HEAD /").chars, "<title>"));
    assert_contains(ask(server, "GET /live").chars, "\r\n\r\noutflank-server 1\n");
    assert_contains(ask(server, "POST /").chars, "HTTP/1.1 405");
    static const char *const STRAYS[] = {
        "GET /notes.txt", "GET /files.txt",   "GET /../rooms/notes.txt", "GET /%2e%2e%2frooms%2fnotes.txt",
        "GET /rooms/",    ("GET /room/" ROOM)};
    for (size_t i = 0; i < COUNT_OF(STRAYS); i++) {
        assert_contains(ask(server, STRAYS[i]).chars, "HTTP/1.1 404");
    }
    assert_string_equal(ask(server, "CONNECT games.test:80").chars, "");
    assert_string_equal(ask(server, "GET / HTTP/1.1\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\nX:").chars, "");
    Peer peer = peer_connect(server_port(server), HOME);
    peer_send_bytes(&peer, span_of("GET /code-0123456789ab.bin HTTP/1.1\r\n\r\n"));
    peer_read_to_end(&peer);
    assert_string_equal(strstr(peer.input.bytes, "\r\n\r\n") + 4, big.bytes);
    peer_close(&peer);
    buffer_release(&big);
    server_destroy(server);
}

static void assert_cannot_start(void **state, ServerSettings settings, const char *cause) {
    Error error;
    assert_null(try_start(state, settings, &error));
    assert_contains(error.message, cause);
}

static void a_server_that_cannot_start_says_why(void **state) {
    assert_cannot_start(state, (ServerSettings){.address = "localhost"}, "\"localhost\" is not an address");
    assert_cannot_start(state, (ServerSettings){.proxy = "nginx"}, "\"nginx\" is not an address");
    Server *first = start(state, (ServerSettings){0});
    assert_cannot_start(state, (ServerSettings){0}, "another server keeps its rooms");
    const LongText other = scratch_path(state, "other");
    assert_cannot_start(state, (ServerSettings){.port = server_port(first), .rooms_folder = other.chars}, "is taken");
    server_destroy(first);
    const LongText newer = scratch_write(state, "rooms/" ROOM ".ini", "[outflank]\nformat = save\nversion = 99\n");
    assert_cannot_start(state, (ServerSettings){0}, "newer Outflank");
    scratch_write(state, "web/index.html", "");
    assert_cannot_start(state, (ServerSettings){0}, "has no files.txt");
    scratch_write(state, "web/files.txt", "../rooms/" ROOM ".ini");
    assert_cannot_start(state, (ServerSettings){0}, "only plain files");
    scratch_write(state, "web/files.txt", "link.txt");
    assert_int_equal(symlink(newer.chars, scratch_path(state, "web/link.txt").chars), 0);
    assert_cannot_start(state, (ServerSettings){0}, "only plain files");
}

static void it_listens_on_its_one_address(void **state) {
    Server *server = start(state, (ServerSettings){.address = "127.0.0.2"});
    Peer peer = peer_connect(server_port(server), HOME);
    assert_true(peer.is_closed);
    peer_close(&peer);
    server_destroy(server);
}

static void a_move_is_in_a_private_save_or_is_refused(void **state) {
    Server *server = start(state, (ServerSettings){0});
    const Request create = make_create((TimeControl){5, 0});
    Peer host = enter(server, &create);
    Peer guest = enter(server, &(Request){.kind = REQUEST_JOIN, .key = make_token(), .invitation = create.invitation});
    const LongText obstacle = scratch_path(state, "rooms/" ROOM ".ini.new");
    assert_int_equal(mkdir(obstacle.chars, 0700), 0);
    peer_send_frame(&host, FRAME_TEXT, span_of("move step=0 square=d3"));
    assert_int_equal(peer_await(&host, REPORT_REFUSAL).refusal, REFUSAL_NOT_SAVED);
    assert_int_equal(rmdir(obstacle.chars), 0);
    peer_send_frame(&host, FRAME_MORE, span_of("move step=0 sq"));
    peer_send_frame(&host, FRAME_REST, span_of("uare=f5"));
    peer_await_step(&guest, 1);

    const LongText path = scratch_path(state, "rooms/" ROOM ".ini");
    SavedGame saved;
    Error error;
    assert_true(save_file_read(path.chars, &saved, &error));
    assert_true(saved.game.played == 1 && saved.game.record.moves[0] == square_parse("f5"));
    struct stat status;
    assert_true(stat(path.chars, &status) == 0 && (status.st_mode & 0777) == 0600);
    assert_true(stat(path_folder(path.chars).chars, &status) == 0 && (status.st_mode & 0777) == 0700);
    peer_close(&host);
    while (peer_await(&guest, REPORT_ROOM).room.is_present[SIDE_BLACK]) {
    }
    server_destroy(server);
    peer_close(&guest);
}

static void a_start_opens_good_rooms_and_clears_up_the_rest(void **state) {
    const LongText stored = scratch_read(OUTFLANK_SOURCE_DIR "/tests/fixtures/room-v1.ini");
    scratch_write(state, "rooms/" ROOM ".ini", stored.chars);
    const LongText unfinished = scratch_write(state, "rooms/" ROOM ".ini.new", "; A room");
    const LongText old = scratch_write(state, "rooms/bbbbbbbbbbbbbbbbbbbbbbbbbb.ini", stored.chars);
    assert_int_equal(utime(old.chars, &(struct utimbuf){.modtime = 1}), 0);
    scratch_write(state, "rooms/cccccccccccccccccccccccccc.ini", "damaged");
    Server *server = start(state, (ServerSettings){0});
    Peer peer = peer_visit(server_port(server), HOME, &ID);
    peer_send_frame(&peer, FRAME_TEXT, span_of("join version=1 key=whitewhitewhitewhitewhite2"));
    const RoomView room = peer_await(&peer, REPORT_ROOM).room;
    assert_true(room.is_seated && room.side == SIDE_WHITE && room.step == 64 && room.round == 2);
    assert_true(room.game.played == 3 && room.game.clock_ms[SIDE_WHITE] == 291500 && !room.is_clock_running);
    peer_close(&peer);
    server_destroy(server);
    assert_false(files_inspect(unfinished.chars).exists || files_inspect(old.chars).exists);
    assert_true(files_inspect(scratch_path(state, "rooms/cccccccccccccccccccccccccc.ini.damaged-1").chars).exists);
}

static int try_upgrade(const Server *server, const char *path, const char *headers) {
    Peer peer = peer_connect(server_port(server), HOME);
    const int status = peer_upgrade(&peer, path, headers);
    peer_close(&peer);
    return status;
}

static void bad_sockets_and_bad_messages_are_refused(void **state) {
    Server *server = start(state, (ServerSettings){0});
    assert_int_equal(try_upgrade(server, "/room/" ROOM, "Origin: https://games.test:81\r\n"), 101);
    assert_int_equal(try_upgrade(server, "/room/" ROOM, "Origin: https://other.test:81\r\n"), 403);
    assert_int_equal(try_upgrade(server, "/room/" ROOM, "Origin: null\r\n"), 403);
    assert_int_equal(try_upgrade(server, "/room/" ROOM "a", ""), 404);
    assert_int_equal(try_upgrade(server, "/hall/" ROOM, ""), 404);

    Peer peer = peer_visit(server_port(server), HOME, &ID);
    peer_send_frame(&peer, FRAME_BINARY, span_of("join version=1"));
    assert_int_equal(await_dismissal(&peer), REFUSAL_MALFORMED);
    char padded[16384];
    memset(padded, ' ', sizeof padded);
    for (int extra = 0; extra <= 1; extra++) {
        peer = peer_visit(server_port(server), HOME, &ID);
        peer_send_frame(&peer, FRAME_MORE, span_of("join version=1"));
        peer_send_frame(&peer, FRAME_REST, (Span){padded, sizeof padded - strlen("join version=1") + extra});
        assert_int_equal(await_dismissal(&peer), extra > 0 ? REFUSAL_TOO_LONG : REFUSAL_NO_ROOM);
    }
    /* A frame that says that it is huge is refused at its first bytes. */
    peer = peer_visit(server_port(server), HOME, &ID);
    peer_send_bytes(&peer, (Span){"\x81\xFF\0\0\0\0\x08\0\0\0\0\0\0\0", 14});
    peer_send_bytes(&peer, (Span){padded, 2048});
    assert_int_equal(peer_await(&peer, REPORT_REFUSAL).refusal, REFUSAL_TOO_LONG);
    peer_close(&peer);
    peer = peer_visit(server_port(server), HOME, &ID);
    for (int i = 0; i < 200; i++) {
        peer_send_frame(&peer, FRAME_PONG, span_of("?"));
    }
    assert_int_equal(await_dismissal(&peer), REFUSAL_TOO_FAST);
    server_destroy(server);
}

/* It stays connected if it is let in. */
static Refusal knock(const Server *server, const char *from, const char *forwarded, Peer *peer) {
    *peer = peer_connect(server_port(server), from);
    assert_int_equal(peer_upgrade(peer, "/room/" ROOM, text_format("X-Forwarded-For: %s\r\n", forwarded).chars), 101);
    peer_send_frame(peer, FRAME_TEXT, span_of("join version=1"));
    Report report;
    while (!peer_take(peer, &report)) {
        assert_true(peer_read(peer));
    }
    return report.refusal;
}

static void connections_are_limited_by_the_real_address(void **state) {
    ServerLimits limits = SERVER_DEFAULT_LIMITS;
    limits.connections_per_address = 1;
    Server *server = start(state, (ServerSettings){.proxy = "127.0.0.9", .limits = limits});
    const Request create = make_create((TimeControl){0});
    Peer peers[6] = {enter(server, &create)};
    assert_int_equal(knock(server, HOME, "192.0.2.1", &peers[1]), REFUSAL_TOO_MANY_CONNECTIONS);
    assert_contains(ask(server, "GET /live").chars, "HTTP/1.1 429");
    assert_int_equal(knock(server, "127.0.0.2", HOME, &peers[2]), REFUSAL_NONE);
    assert_int_equal(knock(server, "127.0.0.9", "192.0.2.1", &peers[3]), REFUSAL_NONE);
    assert_int_equal(knock(server, "127.0.0.9", "192.0.2.1, 192.0.2.2", &peers[4]), REFUSAL_NONE);
    assert_int_equal(knock(server, "127.0.0.9", "192.0.2.3, 192.0.2.1", &peers[5]), REFUSAL_TOO_MANY_CONNECTIONS);
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        peer_close(&peers[i]);
    }
    server_destroy(server);

    limits.connections = 1;
    server = start(state, (ServerSettings){.limits = limits});
    peers[0] = enter(server, &create);
    assert_int_equal(knock(server, "127.0.0.2", "", &peers[1]), REFUSAL_SERVER_FULL);
    peer_close(&peers[0]);
    peer_close(&peers[1]);
    server_destroy(server);
}

static void a_silent_peer_is_dropped_and_one_that_answers_pings_is_kept(void **state) {
    ServerLimits limits = SERVER_DEFAULT_LIMITS;
    limits.patience_seconds = 1;
    limits.connections_per_address = 4;
    Server *server = start(state, (ServerSettings){.limits = limits});
    const Request create = make_create((TimeControl){0});
    Peer host = enter(server, &create);
    Peer asleep = enter(server, &(Request){.kind = REQUEST_JOIN, .key = make_token(), .invitation = create.invitation});
    Peer shy = peer_visit(server_port(server), HOME, &ID);
    Peer slow = peer_connect(server_port(server), HOME);
    peer_send_bytes(&slow, span_of("GET / HTTP/1.1\r\nHo"));
    for (RoomView room = {0}; !room.has_started || room.is_present[SIDE_WHITE];) {
        room = peer_await(&host, REPORT_ROOM).room;
    }
    assert_int_equal(await_dismissal(&shy), REFUSAL_TOO_SLOW);
    peer_read_to_end(&slow);
    assert_contains(ask(server, "GET /live").chars, "200 OK");
    peer_send_frame(&host, FRAME_TEXT, span_of("ping"));
    peer_await(&host, REPORT_PONG);
    peer_close(&host);
    peer_close(&asleep);
    peer_close(&slow);
    server_destroy(server);
}

static Address parse(const char *figures) {
    Address address;
    assert_true(system_parse_address(figures, &address));
    return address;
}

static void reconnecting_has_a_rate_that_leaving_does_not_reset(void **state) {
    (void)state;
    Gate *gate = gate_create(2);
    const Address address = parse("192.0.2.1");
    for (int i = 0; i < 5; i++) {
        assert_int_equal(gate_enter(gate, i % 2 == 0 ? address : parse("::ffff:192.0.2.1")), 1);
        assert_int_equal(gate_allows_visit(gate, address, 1000), i < 4);
        gate_leave(gate, address);
        gate_tick(gate, 1000);
    }
    assert_true(gate_allows_visit(gate, parse("192.0.2.2"), 1000));
    assert_false(gate_allows_visit(gate, address, 5999));
    assert_true(gate_allows_visit(gate, address, 6000));
    gate_enter(gate, address);
    gate_tick(gate, 99000);
    assert_int_equal(gate_enter(gate, address), 2);
    gate_destroy(gate);
}

static void the_address_to_host_on_is_private_and_not_a_containers(void **state) {
    (void)state;
    static const struct {
        const char *name, *address, *chosen_so_far;
    } CASES[] = {
        {"lo", "127.0.0.1", ""},
        {"eth0", "172.32.0.1", ""},
        {"eth1", "172.15.0.1", ""},
        {"eth2", "192.169.0.1", ""},
        {"eth3", "::a00:1", ""},
        {"docker0", "172.17.0.1", ""},
        {"eth4", "172.31.2.3", "172.31.2.3"},
        {"eth5", "10.1.2.3", "10.1.2.3"},
        {"wlan0", "192.168.1.7", "192.168.1.7"},
        {"wlan1", "192.168.2.7", "192.168.1.7"},
    };
    Interface interfaces[COUNT_OF(CASES)];
    for (int i = 0; i < (int)COUNT_OF(CASES); i++) {
        interfaces[i] = (Interface){text_short(CASES[i].name), parse(CASES[i].address)};
        assert_string_equal(address_choose_private(interfaces, i + 1).chars, CASES[i].chosen_so_far);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(only_the_pages_own_files_are_served),
        FOLDER_TEST(a_server_that_cannot_start_says_why),
        FOLDER_TEST(it_listens_on_its_one_address),
        FOLDER_TEST(a_move_is_in_a_private_save_or_is_refused),
        FOLDER_TEST(a_start_opens_good_rooms_and_clears_up_the_rest),
        FOLDER_TEST(bad_sockets_and_bad_messages_are_refused),
        FOLDER_TEST(connections_are_limited_by_the_real_address),
        FOLDER_TEST(a_silent_peer_is_dropped_and_one_that_answers_pings_is_kept),
        FOLDER_TEST(reconnecting_has_a_rate_that_leaving_does_not_reset),
        FOLDER_TEST(the_address_to_host_on_is_private_and_not_a_containers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
