/* Where a server of live games is, and the links that lead to its rooms. */
#pragma once

#include "live/protocol.h"

enum { LIVE_LONGEST_ADDRESS = 180 };

/* The folder that a server's page is in. Two that lead to one place by the same name have the same `url`. */
typedef struct ServerAddress {
    ShortText url;       /* "https://games.example:8443/outflank/" */
    ShortText authority; /* "games.example:8443" */
    ShortText host;      /* without the brackets of an IPv6 address */
    ShortText path;      /* starts and ends with a slash */
    int port;
    bool is_secure;
} ServerAddress;

/* Reads http, https, ws and wss addresses, and drops any index.html, query or fragment. One with no scheme is https,
 * unless its host is localhost or in figures, for which there are seldom certificates. */
bool live_address_parse(const char *text, ServerAddress *out, Error *error);

/* All that follows its # stays with whoever opens it, and a seat's key is never part of it. */
typedef struct LiveLink {
    ServerAddress server;
    LiveToken room;
    LiveToken invitation; /* empty in a spectator's link */
} LiveLink;

ShortText live_link_format(const LiveLink *link);

/* Whether there is such a link in `text`, even a damaged one. */
bool live_link_is_in(const char *text);

/* Reads the first, whatever words and punctuation are around it. A bare fragment leads to `home`, which may be "". */
bool live_link_parse(const char *text, const char *home, LiveLink *out, Error *error);
