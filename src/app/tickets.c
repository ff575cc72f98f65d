#include "app/tickets.h"

#include "base/date.h"
#include "profile/fields.h"

#include <string.h>

/* The latest comes first. */
typedef struct Tickets {
    Ticket items[TICKETS_KEPT];
    int count;
} Tickets;

bool ticket_make(Role role, Ticket *out, Error *error) {
    *out = (Ticket){.number = 1 + (int)(random_fresh_seed() % INT32_MAX), .role = (int)role};
    return live_token_make(&out->key, error);
}

void ticket_claim_room(const Ticket *ticket, RoomView *room) {
    Game *game = &room->game;
    GameTerms *terms = &game->terms;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Player *player = &terms->players[side];
        player->level = LEVEL_PERSON;
        player->is_remote = !room->is_seated || side != room->side;
    }
    terms->player_one = room->side;
    terms->mode = (ModeTag){MODE_LIVE, 1};
    terms->seed = ticket->number;
    terms->series = (Series){0};
    terms->undo = terms->undo == UNDO_OFF ? UNDO_OFF : UNDO_BEFORE_REPLY;
    game->id = 1 + (int)(random_derive((uint64_t)ticket->number, (uint64_t)room->round) % INT32_MAX);
    game->hints_used = game->skipped = game->sent_moves = 0;
    game->is_deal_due = game->is_practice = game->is_sent = terms->is_turned = false;
    if (game->details[DETAIL_DATE].chars[0] == '\0') {
        game->details[DETAIL_DATE] = date_today();
    }
}

bool ticket_fits(const Ticket *ticket, const Game *game) {
    return game_is_live(game) && game->terms.seed == ticket->number &&
           (game->id == ticket->game_id || !game_is_over(game));
}

static const char *const ROLE_NAMES[] = {[ROLE_GUEST] = "guest", [ROLE_INVITER] = "inviter", [ROLE_HOST] = "host"};

/* A ticket as its section of the file has it. */
typedef struct Entry {
    Ticket ticket;
    ShortText link, key;
} Entry;

#define AT(member) offsetof(Entry, member)
#define ENTRY_FIELDS(section)                                                                                          \
    {                                                                                                                  \
        FIELD_INT(section, "number", AT(ticket.number), 1, INT32_MAX),                                                 \
            FIELD_NAMED(section, "role", AT(ticket.role), ROLE_NAMES), FIELD_TEXT(section, "link", AT(link)),          \
            FIELD_TEXT(section, "key", AT(key)), FIELD_BOOL(section, "has_room", AT(ticket.has_room)),                 \
            FIELD_BOOL(section, "started", AT(ticket.has_started)),                                                    \
            FIELD_BOOL(section, "at_board", AT(ticket.is_at_board)),                                                   \
            FIELD_INT(section, "game_id", AT(ticket.game_id), 0, INT32_MAX),                                           \
            FIELD_BOOL(section, "ended", AT(ticket.has_ended))                                                         \
    }

static ShortText name_section(int index) {
    return text_format("seat%d", index + 1);
}

/* A ticket that has lost a line which it cannot do without is passed over. */
static bool take_tickets(Ini *ini, void *value, Error *error) {
    Tickets *tickets = value;
    for (int i = 0; i < TICKETS_KEPT; i++) {
        const ShortText section = name_section(i);
        const Field fields[] = ENTRY_FIELDS(section.chars);
        Entry entry = {0};
        Error unusable;
        if (!fields_take(ini, fields, COUNT_OF(fields), &entry, error)) {
            return false;
        }
        if (entry.ticket.number > 0 && live_token_parse(span_of(entry.key.chars), &entry.ticket.key) &&
            live_link_parse(entry.link.chars, "", &entry.ticket.link, &unusable)) {
            tickets->items[tickets->count++] = entry.ticket;
        }
    }
    return true;
}

static void write_tickets(const void *value, Buffer *out) {
    const Tickets *tickets = value;
    for (int i = 0; i < tickets->count; i++) {
        const Ticket *ticket = &tickets->items[i];
        const ShortText section = name_section(i);
        const Field fields[] = ENTRY_FIELDS(section.chars);
        const Entry entry = {*ticket, live_link_format(&ticket->link), text_short(ticket->key.chars)};
        fields_write(fields, COUNT_OF(fields), &entry, out);
    }
}

const StoreFormat TICKETS_FORMAT = {
    .name = "seats", .version = 1, .value_size = sizeof(Tickets), .take = take_tickets, .write = write_tickets};

/* `count` if there is none. */
static int find_index(const Tickets *tickets, int64_t number) {
    int index = 0;
    while (index < tickets->count && tickets->items[index].number != number) {
        index++;
    }
    return index;
}

bool tickets_find(Store *store, int64_t number, Ticket *out) {
    store_refresh(store);
    const Tickets *tickets = store_value(store);
    const int index = find_index(tickets, number);
    if (index < tickets->count) {
        *out = tickets->items[index];
    }
    return index < tickets->count;
}

bool tickets_find_by_link(Store *store, const LiveLink *link, Ticket *out) {
    store_refresh(store);
    const Tickets *tickets = store_value(store);
    const Ticket *best = NULL;
    for (const Ticket *ticket = tickets->items; ticket < tickets->items + tickets->count; ticket++) {
        /* Anyone may write a link that names a known room on a server of their own, which must not get its key. */
        const bool is_same_room = text_equals(ticket->link.server.url.chars, link->server.url.chars) &&
                                  live_token_matches(&ticket->link.room, &link->room);
        if (is_same_room && (best == NULL || (best->role != ROLE_GUEST && ticket->role == ROLE_GUEST))) {
            best = ticket;
        }
    }
    if (best != NULL) {
        *out = *best;
    }
    return best != NULL;
}

void tickets_put(Store *store, const Ticket *ticket) {
    Tickets *tickets = store_edit(store);
    const int replaced = int_min(find_index(tickets, ticket->number), TICKETS_KEPT - 1);
    memmove(&tickets->items[1], &tickets->items[0], (size_t)replaced * sizeof(Ticket));
    tickets->items[0] = *ticket;
    tickets->count = int_max(tickets->count, replaced + 1);
    store_commit(store);
}
