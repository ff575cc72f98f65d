/* What a live game's players and its server say to each other: WebSocket text messages, at room/ID beside the page.
 * A message is a line of words, such as `move step=4 square=f5`, and for some a body after it. The server answers every
 * change with the whole room, so resuming is the same as joining, and any request may be sent again without harm. */
#pragma once

#include "base/span.h"
#include "formats/save_file.h"

enum { LIVE_VERSION = 1 };

/* A request of more bytes is refused. A report is never larger than twice this. */
enum { LIVE_MAX_REQUEST_BYTES = 16384 };

/* Both are relative to the page. A server answers a GET of the second with LIVE_GREETING, and a static host does not.
 */
#define LIVE_ROOM_PATH "room/"
#define LIVE_GREETING_PATH "live"
#define LIVE_GREETING "outflank-server 1\n"

/* A room's id, a seat's key or an invitation: 130 random bits, as 26 of a-z and 2-7. Empty stands for none. */
enum { LIVE_TOKEN_LENGTH = 26 };
typedef struct LiveToken {
    char chars[LIVE_TOKEN_LENGTH + 1];
} LiveToken;

/* From the system's randomness. */
bool live_token_make(LiveToken *out, Error *error);
bool live_token_parse(Span text, LiveToken *out);

/* Takes the same time wherever they differ. An empty token matches nothing. */
bool live_token_matches(const LiveToken *a, const LiveToken *b);

typedef enum Emote { EMOTE_HELLO, EMOTE_NICE, EMOTE_OOPS, EMOTE_THINKING, EMOTE_GOOD_GAME, EMOTE_COUNT } Emote;

/* Each emote's words, to give to _(). */
extern const char *const LIVE_EMOTES[EMOTE_COUNT];

/* A connection opens with one of the first two. */
typedef enum RequestKind {
    REQUEST_CREATE,  /* key, invitation, side, game. Sent again, it joins. */
    REQUEST_JOIN,    /* key, invitation, name. A seated key sits again; a new one takes the free seat if it brings the
                        invitation; anyone else watches. */
    REQUEST_MOVE,    /* step, square */
    REQUEST_UNDO,    /* step */
    REQUEST_RESIGN,  /* round */
    REQUEST_REMATCH, /* round. The next game starts when both have asked. */
    REQUEST_EMOTE,   /* emote */
    REQUEST_PING,    /* for a client that cannot see WebSocket pings, and wants to know that the line still works */
    REQUEST_KIND_COUNT
} RequestKind;

typedef struct Request {
    RequestKind kind;
    LiveToken key; /* which the player makes, keeps and shows to nobody but the server */
    LiveToken invitation;
    Side side; /* the creator's, in the first game */
    ShortText name;
    int step, round; /* as last heard. If the room has moved on, the request does nothing and the room is sent again. */
    Square square;
    Emote emote;
    Game game; /* the board, any opening moves, the clock, the undo policy and the names */
} Request;

typedef enum Refusal {
    REFUSAL_NONE,
    /* After these the connection stays open, and nothing has changed. */
    REFUSAL_WATCHING,
    REFUSAL_NOT_STARTED,
    REFUSAL_NOT_YOUR_TURN,
    REFUSAL_ILLEGAL_MOVE,
    REFUSAL_NO_UNDO,
    REFUSAL_GAME_OVER,
    REFUSAL_GAME_NOT_OVER,
    REFUSAL_NOT_SAVED,
    /* After these the server hangs up, and it is worth trying again later. */
    REFUSAL_TOO_FAST,
    REFUSAL_TOO_SLOW,
    REFUSAL_TOO_MANY_CONNECTIONS,
    REFUSAL_ROOM_CROWDED,
    REFUSAL_SERVER_FULL,
    /* After these it hangs up, and trying again would not help. */
    REFUSAL_TOO_MANY_ROOMS,
    REFUSAL_NO_ROOM,
    REFUSAL_ROOM_TAKEN,
    REFUSAL_BAD_GAME,
    REFUSAL_TOO_LONG,
    REFUSAL_MALFORMED,
    REFUSAL_VERSION,
    REFUSAL_COUNT
} Refusal;

/* Each refusal as a sentence, to give to _(). */
extern const char *const LIVE_REFUSALS[REFUSAL_COUNT];

static inline bool live_refusal_hangs_up(Refusal refusal) {
    return refusal >= REFUSAL_TOO_FAST;
}

static inline bool live_refusal_is_final(Refusal refusal) {
    return refusal >= REFUSAL_TOO_MANY_ROOMS;
}

/* A room as one connection may see it. All that it shows is on the server's disk. Sides are those of this round. */
typedef struct RoomView {
    bool is_seated;        /* false for a spectator, and for one who came with an invitation that was used already */
    Side side;             /* this connection's, if it is seated */
    int step;              /* counts every move, undo and rematch in the room, from 0 */
    int round;             /* counts its games, from 1 */
    bool has_started;      /* both seats are taken */
    bool is_clock_running; /* the mover's; it waits for the start, and for a short while after the server's */
    bool is_present[SIDE_COUNT];
    bool wants_rematch[SIDE_COUNT];
    int spectators;
    Game game; /* with the clocks as they stood when it was sent */
} RoomView;

typedef enum ReportKind {
    REPORT_ROOM,    /* room */
    REPORT_EMOTE,   /* side, emote. Its sender hears it too. */
    REPORT_REFUSAL, /* refusal */
    REPORT_PONG,
    REPORT_KIND_COUNT
} ReportKind;

typedef struct Report {
    ReportKind kind;
    Side side;
    Emote emote;
    Refusal refusal;
    RoomView room;
} Report;

/* Both append. */
void live_format_request(const Request *request, Buffer *out);
void live_format_report(const Report *report, Buffer *out);

/* Gives REFUSAL_NONE, or why the text is no request. Words with unknown names are skipped, here and below. */
Refusal live_parse_request(Span text, Request *out);
bool live_parse_report(Span text, Report *out);
