#include "server/room_file.h"

#include <stdio.h>
#include <string.h>

/* The same lines are printed and scanned. */
#define SEATS(NUMBER, TOKEN)                                                                                           \
    "; A room of outflank-server, version 1. Whoever has one of these keys can play in its seat.\n"                    \
    "; step=" NUMBER " round=" NUMBER " met=" NUMBER " invitation=" TOKEN "\n"                                         \
    "; black=" TOKEN " rematch=" NUMBER "\n"                                                                           \
    "; white=" TOKEN " rematch=" NUMBER "\n"

#define NO_TOKEN "none"

static const char *spell(const LiveToken *token) {
    return token->chars[0] != '\0' ? token->chars : NO_TOKEN;
}

void room_file_format(const Room *room, Buffer *out) {
    buffer_print(out, SEATS("%d", "%s"), room->step, room->round, room->have_met, spell(&room->invitation),
                 spell(&room->keys[SIDE_BLACK]), room->wants_rematch[SIDE_BLACK], spell(&room->keys[SIDE_WHITE]),
                 room->wants_rematch[SIDE_WHITE]);
    save_file_format(&(SavedGame){.game = room->game}, out);
}

static bool check_token(LiveToken *token) {
    if (text_equals(token->chars, NO_TOKEN)) {
        *token = (LiveToken){0};
        return true;
    }
    return live_token_parse(span_of(token->chars), token);
}

bool room_file_parse(const char *text, Room *out) {
    _Static_assert(LIVE_TOKEN_LENGTH == 26, "the width that is scanned below");
    Room room = {0};
    int have_met = 0;
    int wants_rematch[SIDE_COUNT] = {0};
    SavedGame saved;
    Error ignored;
    if (sscanf(text, SEATS("%9d", "%26s"), &room.step, &room.round, &have_met, room.invitation.chars,
               room.keys[SIDE_BLACK].chars, &wants_rematch[SIDE_BLACK], room.keys[SIDE_WHITE].chars,
               &wants_rematch[SIDE_WHITE]) != 8 ||
        room.step < 0 || room.round < 1 || !check_token(&room.invitation) || !check_token(&room.keys[SIDE_BLACK]) ||
        !check_token(&room.keys[SIDE_WHITE]) || !save_file_parse(text, strlen(text), "room", &saved, &ignored)) {
        return false;
    }
    room.have_met = have_met != 0;
    room.wants_rematch[SIDE_BLACK] = wants_rematch[SIDE_BLACK] != 0;
    room.wants_rematch[SIDE_WHITE] = wants_rematch[SIDE_WHITE] != 0;
    room.game = saved.game;
    *out = room;
    return true;
}
