#include "friends/friends.h"

#include "base/files.h"
#include "base/ini.h"
#include "base/memory.h"
#include "base/path.h"
#include "profile/finished_games.h"

#include <stdlib.h>

enum { LOOK_EVERY_MS = 1000 };

struct Friends {
    Session *session;
    Notices *notices;
    Store *rivals;
    LongText finished_folder, links_folder; /* "" if there is no home */
    uint32_t autosave_serial, noted_serial, seen_start, seen_revision;
    Buffer last_seen; /* the file of the link game in progress, as this copy last read or wrote it */
    bool is_failing;  /* that file is behind, and the player has been told */
    int64_t next_look_ms;
};

Friends *friends_create(const Folders *folders, Session *session, Notices *notices) {
    Friends *friends = memory_allocate(1, sizeof *friends);
    friends->session = session;
    friends->notices = notices;
    friends->rivals = store_create(folders->data.chars, &RIVALS_FORMAT, notices);
    friends->finished_folder = finished_games_folder(folders);
    friends->links_folder = path_join(folders->data.chars, "links");
    friends->autosave_serial = session_last_change(session)->serial;
    return friends;
}

void friends_destroy(Friends *friends) {
    if (friends != NULL) {
        store_destroy(friends->rivals);
        buffer_release(&friends->last_seen);
        free(friends);
    }
}

const Rivals *friends_rivals(const Friends *friends) {
    return store_value(friends->rivals);
}

void friends_refresh(Friends *friends) {
    store_refresh(friends->rivals);
}

void friends_note_result(Friends *friends, const Game *game) {
    Error error;
    if (friends->finished_folder.chars[0] != '\0' &&
        !finished_games_add(friends->finished_folder.chars, game, &error)) {
        notices_add(friends->notices, NOTICE_PROBLEM, "This game could not be kept for review. %s", error.message);
    }
    if (rivals_would_count(game)) {
        rivals_count(store_edit(friends->rivals), game);
        store_commit(friends->rivals);
    }
}

static bool is_by_link(const Friends *friends) {
    return session_phase(friends->session) != PHASE_NO_GAME && game_is_by_link(session_game(friends->session));
}

/* Reads the file of the link game in progress, and says whether it is other than it was. */
static bool look_at_file(Friends *friends) {
    const LongText path = link_games_locate(friends->links_folder.chars, session_game(friends->session)->id);
    Buffer bytes = {0};
    Error no_file;
    const bool has_changed =
        files_read(path.chars, INI_MAX_BYTES, &bytes, &no_file) && !buffer_equals(&bytes, &friends->last_seen);
    buffer_release(&friends->last_seen);
    friends->last_seen = bytes;
    return has_changed;
}

static void restart(Friends *friends, const Game *game, int64_t now_ms) {
    const bool was_paused = session_is_paused(friends->session);
    session_start(friends->session, game, now_ms);
    session_set_paused(friends->session, was_paused, now_ms);
    friends->seen_start = session_last_change(friends->session)->serial;
    friends->seen_revision = session_revision(friends->session);
}

static bool take_up_file(Friends *friends, int64_t now_ms) {
    Game stored;
    if (!look_at_file(friends) ||
        !link_games_read(friends->links_folder.chars, session_game(friends->session)->id, &stored)) {
        return false;
    }
    restart(friends, &stored, now_ms);
    friends->is_failing = false;
    return true;
}

static void write_link_game(Friends *friends, const Game *game) {
    Error error;
    const bool has_home = friends->links_folder.chars[0] != '\0';
    const bool is_written = has_home && link_games_write(friends->links_folder.chars, game, &error);
    if (has_home && !is_written && !friends->is_failing) {
        notices_add(friends->notices, NOTICE_PROBLEM, "This game by link could not be kept. %s", error.message);
    }
    friends->is_failing = !is_written;
}

/* False if the file had changed, and has replaced the game. */
static bool keep_link_game(Friends *friends, int64_t now_ms) {
    friends->seen_revision = session_revision(friends->session);
    if (take_up_file(friends, now_ms)) {
        return false;
    }
    write_link_game(friends, session_game(friends->session));
    look_at_file(friends);
    return true;
}

static void tell_of_other_copy(Friends *friends) {
    notices_add(friends->notices, NOTICE_NEWS, "This game had gone on in another window, and is now up to date.");
}

/* A link that could not be written is ahead of its file, and must not give way to it. */
static void meet_link_game(Friends *friends, int64_t now_ms) {
    Game stored;
    const Game *game = session_game(friends->session);
    buffer_release(&friends->last_seen);
    if (friends->is_failing && link_games_read(friends->links_folder.chars, game->id, &stored) &&
        stored.sent_moves <= game->sent_moves) {
        look_at_file(friends);
    }
    keep_link_game(friends, now_ms);
}

void friends_update(Friends *friends, int64_t now_ms) {
    const Session *session = friends->session;
    const Change *change = session_last_change(session);
    /* One that was over when it was loaded may be anyone's; the autosave's may have ended as the program died. */
    const bool is_own = change->kind != CHANGE_START || is_by_link(friends) ||
                        (change->serial == friends->autosave_serial && session_game(session)->id != 0);
    if (is_by_link(friends) && change->kind == CHANGE_START && change->serial != friends->seen_start) {
        friends->seen_start = change->serial;
        meet_link_game(friends, now_ms);
    } else if (is_by_link(friends) && session_revision(session) != friends->seen_revision &&
               !keep_link_game(friends, now_ms)) {
        tell_of_other_copy(friends);
    }
    if (session_phase(session) == PHASE_OVER && change->serial != friends->noted_serial && is_own) {
        friends->noted_serial = change->serial;
        friends_note_result(friends, session_game(session));
    }
}

bool friends_catch_up(Friends *friends, int64_t now_ms) {
    if (!is_by_link(friends) || now_ms < friends->next_look_ms) {
        return false;
    }
    friends->next_look_ms = now_ms + LOOK_EVERY_MS;
    return take_up_file(friends, now_ms);
}

bool friends_holds_game(const Friends *friends) {
    return is_by_link(friends) && !friends->is_failing;
}

LinkGames friends_list_link_games(const Friends *friends) {
    return link_games_list(friends->links_folder.chars);
}

bool friends_find_link_game(const Friends *friends, int id, Game *out) {
    if (friends->is_failing && is_by_link(friends) && session_game(friends->session)->id == id) {
        *out = *session_game(friends->session);
        return true;
    }
    return link_games_read(friends->links_folder.chars, id, out);
}

Game friends_take_link(Friends *friends, const Game *link, const char *name) {
    Game known;
    Game game = link_verdict_merge(friends_find_link_game(friends, link->id, &known) ? &known : NULL, link);
    ShortText *own_name = &game.terms.players[game_viewpoint(&game)].name;
    if (own_name->chars[0] == '\0') {
        *own_name = text_short(name);
    }
    write_link_game(friends, &game);
    return game;
}

bool friends_send(Friends *friends, int64_t now_ms) {
    session_mark_sent(friends->session);
    const bool is_kept = keep_link_game(friends, now_ms);
    if (!is_kept) {
        tell_of_other_copy(friends);
    }
    return is_kept;
}

bool friends_forget_link_game(Friends *friends, int id, int64_t now_ms, Error *error) {
    if (!files_remove(link_games_locate(friends->links_folder.chars, id).chars, error)) {
        return false;
    }
    if (is_by_link(friends) && session_game(friends->session)->id == id) {
        Game game = *session_game(friends->session);
        game_bring_here(&game);
        restart(friends, &game, now_ms);
    }
    return true;
}
