#include "ui/support/pretend_server.h"

PretendServer *pretend_server(void) {
    static PretendServer server;
    return &server;
}

void pretend_reset(void) {
    *pretend_server() = (PretendServer){.private_address = "192.168.1.20", .page_folder = "web"};
}

static Socket *fetch(const char *name) {
    PretendServer *server = pretend_server();
    server->called = text_short(name);
    server->open_sockets++;
    return (Socket *)server;
}

static Socket *open_socket(const ServerAddress *address, const char *name, Waker waker) {
    (void)waker;
    return fetch(text_format("%s%s", address->url.chars, name).chars);
}

static void send_text(Socket *socket, const char *text) {
    (void)socket;
    assert_int_equal(live_parse_request(span_of(text), &pretend_server()->request), REFUSAL_NONE);
}

static SocketNews receive(Socket *socket, Buffer *message) {
    (void)socket;
    PretendServer *server = pretend_server();
    if (server->answer == NULL) {
        return server->hangs_up ? SOCKET_CLOSED : SOCKET_QUIET;
    }
    buffer_append_text(message, server->answer);
    server->answer = NULL;
    return SOCKET_MESSAGE;
}

static void close_socket(Socket *socket) {
    (void)socket;
    pretend_server()->open_sockets--;
}

static ShortText find_private_address(void) {
    return text_short(pretend_server()->private_address);
}

static LongText find_page(const Folders *folders) {
    (void)folders;
    return text_long(pretend_server()->page_folder);
}

static Server *start_hosting(const char *address, int *port, const char *page, const char *rooms, Error *error) {
    (void)page;
    (void)rooms;
    (void)error;
    *port = 8064;
    pretend_server()->hosted_at = text_short(address);
    return (Server *)pretend_server();
}

static void stop_hosting(Server *server) {
    (void)server;
    pretend_server()->hosted_at = text_short("");
}

const Network *pretend_find_network(Error *error) {
    (void)error;
    static const Network NETWORK = {open_socket,          send_text, receive,       close_socket, fetch,
                                    find_private_address, find_page, start_hosting, stop_hosting};
    return &NETWORK;
}

void pretend_send(Driver *driver, const char *message) {
    pretend_server()->answer = message;
    driver_send(driver, (Event){.kind = EVENT_NONE});
    assert_null(pretend_server()->answer);
}

void pretend_report(Driver *driver, const Report *report) {
    Buffer text = {0};
    live_format_report(report, &text);
    pretend_send(driver, text.bytes);
    buffer_release(&text);
}

void pretend_show_room(Driver *driver) {
    pretend_report(driver, &(Report){.kind = REPORT_ROOM, .room = pretend_server()->room});
}

void pretend_hang_up(Driver *driver) {
    pretend_server()->hangs_up = true;
    driver_send(driver, (Event){.kind = EVENT_NONE});
    pretend_server()->hangs_up = false;
}

void pretend_join(Driver *driver, const char *moves) {
    RoomView *room = &pretend_server()->room;
    *room = (RoomView){.is_seated = true,
                       .side = SIDE_WHITE,
                       .round = 1,
                       .has_started = true,
                       .is_present = {true, true},
                       .game = fixture_game(UNDO_BEFORE_REPLY, moves)};
    room->game.terms.players[SIDE_BLACK].name = text_short("Ana");
    game_reset_clocks(&room->game, (TimeControl){5, 0});
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = PRETEND_LINK});
    pretend_show_room(driver);
}

void pretend_host(Driver *driver) {
    driver_click(driver, "Two players");
    driver_click(driver, "Invite a friend");
    driver_click(driver, "Host");
    PretendServer *server = pretend_server();
    assert_int_equal(server->request.kind, REQUEST_CREATE);
    server->room = (RoomView){.is_seated = true, .round = 1, .is_present = {true}, .game = server->request.game};
    pretend_show_room(driver);
}
