#include "arcade/arcade.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "formats/save_file.h"

#include <stdlib.h>
#include <string.h>

struct Arcade {
    Folders folders;
    const Session *session;
    Notices *notices;
    Store *ladder, *statistics;
    Opponent *opponents[LEVEL_COUNT];
    bool was_read[LEVEL_COUNT];
    Game kept[ATTEMPT_KIND_COUNT]; /* for when they cannot be written */
    StageGame stage_game;
    uint32_t seen_start, seen_revision;
    uint32_t counted_serial;
    uint32_t autosave_serial; /* of the change that started the autosaved game; 0 without one */
};

Arcade *arcade_create(const Folders *folders, const Session *session, Notices *notices) {
    Arcade *arcade = memory_allocate(1, sizeof *arcade);
    arcade->folders = *folders;
    arcade->session = session;
    arcade->notices = notices;
    arcade->ladder = store_create(folders->data.chars, &LADDER_FORMAT, notices);
    arcade->statistics = store_create(folders->data.chars, &STATISTICS_FORMAT, notices);
    arcade->autosave_serial = session_last_change(session)->serial;
    arcade_update(arcade);
    return arcade;
}

void arcade_destroy(Arcade *arcade) {
    if (arcade == NULL) {
        return;
    }
    for (int i = 0; i < LEVEL_COUNT; i++) {
        free(arcade->opponents[i]);
    }
    store_destroy(arcade->ladder);
    store_destroy(arcade->statistics);
    free(arcade);
}

const Ladder *arcade_ladder(const Arcade *arcade) {
    return store_value(arcade->ladder);
}

const Statistics *arcade_statistics(const Arcade *arcade) {
    return store_value(arcade->statistics);
}

const StageGame *arcade_stage_game(const Arcade *arcade) {
    return &arcade->stage_game;
}

const Opponent *arcade_opponent(Arcade *arcade, int level) {
    if (!arcade->was_read[level - 1]) {
        arcade->was_read[level - 1] = true;
        Opponent *opponent = memory_allocate(1, sizeof *opponent);
        Error error;
        if (opponent_read(&arcade->folders, level, opponent, &error)) {
            arcade->opponents[level - 1] = opponent;
        } else {
            notices_add(arcade->notices, NOTICE_PROBLEM, "An opponent could not be read. %s", error.message);
            free(opponent);
        }
    }
    return arcade->opponents[level - 1];
}

int arcade_stage_of(const Game *game) {
    return game->terms.mode.kind == MODE_ARCADE ? game->terms.mode.number : 0;
}

static bool is_attempt(const Arcade *arcade, AttemptKind kind, const Game *game) {
    const Attempt attempt = arcade_ladder(arcade)->attempts[kind];
    return attempt.stage > 0 && arcade_stage_of(game) == attempt.stage && game->terms.seed == attempt.seed &&
           game_is_solo(game);
}

static LongText find_kept_path(const Arcade *arcade, AttemptKind kind) {
    return path_join(arcade->folders.data.chars, kind == ATTEMPT_RUN ? "arcade-stage.ini" : "arcade-replay.ini");
}

/* Fails if the file may be sound but cannot be used now, and so must be left untouched. */
static bool check_kept_file(const char *path, Error *error) {
    Buffer bytes = {0};
    const bool is_readable = !files_inspect(path).exists || store_read_bytes(path, &bytes, error);
    buffer_release(&bytes);
    return is_readable &&
           (!save_file_is_newer(path) || error_set(error, (Place){path, 0}, "it is from a newer Outflank"));
}

/* While arcade.ini does not hold this attempt, the file may still belong to the one that it does hold. */
static void keep(Arcade *arcade, AttemptKind kind, const Game *game) {
    Error error;
    const LongText path = find_kept_path(arcade, kind);
    const bool is_written = store_is_sound(arcade->ladder) && check_kept_file(path.chars, &error) &&
                            save_file_write(path.chars, &(SavedGame){.game = *game}, &error);
    /* Once written, the file speaks for it, since another running copy may play on. */
    arcade->kept[kind] = !is_written ? *game : (Game){0};
}

/* The open attempt's game as it was left, by this copy of the program or another. */
static bool find_kept(const Arcade *arcade, AttemptKind kind, Game *out) {
    SavedGame saved = {.game = arcade->kept[kind]};
    Error missing;
    if (!is_attempt(arcade, kind, &saved.game) &&
        !(save_file_read(find_kept_path(arcade, kind).chars, &saved, &missing) &&
          is_attempt(arcade, kind, &saved.game))) {
        return false;
    }
    *out = saved.game;
    return true;
}

bool arcade_will_keep_stage(const Arcade *arcade) {
    return arcade->stage_game.stage > 0 && arcade_stage_of(&arcade->kept[arcade->stage_game.kind]) == 0;
}

/* An earlier save would take moves, help or time back, and flags could ease the terms. */
static bool is_as_left(const Game *game, const Game *kept) {
    const Side yours = game_viewpoint(kept);
    return position_equals(&game->position, &kept->position) && game->forfeit == kept->forfeit &&
           game->undos_used == kept->undos_used && game->hints_used == kept->hints_used &&
           game->clock_ms[yours] <= kept->clock_ms[yours] && game->terms.undo == kept->terms.undo &&
           memcmp(&game->terms.time, &kept->terms.time, sizeof game->terms.time) == 0;
}

static void meet_game(Arcade *arcade, const Game *game) {
    arcade->stage_game = (StageGame){0};
    if (arcade_stage_of(game) == 0) {
        const bool is_autosave = arcade->seen_start == arcade->autosave_serial;
        if (game_is_solo(game) && game_is_practice(game) && !game_is_over(game) && !is_autosave) {
            notices_add(arcade->notices, NOTICE_NEWS, "This game is practice: it will not go into your record.");
        }
        return;
    }
    store_refresh(arcade->ladder);
    for (AttemptKind kind = 0; kind < ATTEMPT_KIND_COUNT; kind++) {
        Game kept;
        if (is_attempt(arcade, kind, game) && (!find_kept(arcade, kind, &kept) || is_as_left(game, &kept))) {
            arcade->stage_game = (StageGame){.stage = arcade_stage_of(game), .kind = kind};
            arcade->stage_game.banked = kind == ATTEMPT_RUN ? arcade_ladder(arcade)->run.score : 0;
            keep(arcade, kind, game);
        }
    }
    if (arcade->stage_game.stage == 0 && !game_is_over(game)) {
        notices_add(arcade->notices, NOTICE_NEWS, "This is a copy of an arcade game, so it is only for practice.");
    }
}

static void disown_stage_game(Arcade *arcade) {
    arcade->stage_game = (StageGame){0};
    notices_add(arcade->notices, NOTICE_NEWS, "The arcade has moved on, so this game is only for practice.");
}

static bool has_open_stage_game(const Arcade *arcade) {
    return arcade->stage_game.stage > 0 && !arcade->stage_game.is_settled;
}

static void refresh_ladder(Arcade *arcade) {
    store_refresh(arcade->ladder);
    if (has_open_stage_game(arcade) && !is_attempt(arcade, arcade->stage_game.kind, session_game(arcade->session))) {
        disown_stage_game(arcade);
    }
}

void arcade_refresh(Arcade *arcade) {
    refresh_ladder(arcade);
    store_refresh(arcade->statistics);
}

static void keep_stage_game(Arcade *arcade, const Game *game) {
    refresh_ladder(arcade);
    if (has_open_stage_game(arcade)) {
        keep(arcade, arcade->stage_game.kind, game);
    }
}

static void settle_stage_game(Arcade *arcade, const Game *game) {
    StageGame *stage_game = &arcade->stage_game;
    const Opponent *opponent = arcade_opponent(arcade, stage_game->stage);
    const Side yours = game_viewpoint(game);
    stage_game->result = statistics_judge(game);
    stage_game->score = score_game(game, yours);
    stage_game->stars = opponent != NULL ? stars_judge(opponent_in_game(opponent, game).stars, game, yours) : 0;
    Ladder *ladder = store_edit(arcade->ladder);
    stage_game->new_stars = stage_game->stars & ~ladder->stars[stage_game->stage - 1];
    stage_game->is_settled = is_attempt(arcade, stage_game->kind, game);
    if (stage_game->is_settled) {
        ladder_settle(ladder, stage_game->kind, stage_game->result, stage_game->score.total, stage_game->stars);
    } else {
        disown_stage_game(arcade);
    }
    store_commit(arcade->ladder);
}

/* The statistics come first, because they can safely be told twice, should the program be killed between the two. */
static void count_result(Arcade *arcade, const Game *game, const Change *change) {
    const bool is_open_stage_game = has_open_stage_game(arcade);
    /* Perks tilt the Gauntlet's fights, so they say little about the level that suits a player. */
    if (!game_is_solo(game) || game_is_remote(game) || game->terms.mode.kind == MODE_GAUNTLET ||
        (arcade_stage_of(game) > 0 && !is_open_stage_game)) {
        return;
    }
    /* A game that was over when it was loaded may be anyone's; the autosave's may have ended as the program died. */
    const bool has_ended_here =
        is_open_stage_game || change->kind != CHANGE_START || change->serial == arcade->autosave_serial;
    (has_ended_here ? statistics_add : statistics_pass_over)(store_edit(arcade->statistics), game);
    store_commit(arcade->statistics);
    if (is_open_stage_game) {
        settle_stage_game(arcade, game);
    }
}

void arcade_update(Arcade *arcade) {
    const Session *session = arcade->session;
    const Game *game = session_game(session);
    const Change *change = session_last_change(session);
    if (change->kind == CHANGE_START && change->serial != arcade->seen_start) {
        arcade->seen_start = change->serial;
        meet_game(arcade, game);
    } else if (session_revision(session) != arcade->seen_revision && has_open_stage_game(arcade)) {
        keep_stage_game(arcade, game);
    }
    arcade->seen_revision = session_revision(session);
    if (session_phase(session) == PHASE_OVER && change->serial != arcade->counted_serial) {
        arcade->counted_serial = change->serial;
        count_result(arcade, game, change);
    }
}

/* Decides the fate of the file that a new attempt will overwrite. */
static StageEntry clear_way(Arcade *arcade, AttemptKind kind, Game *out) {
    const LongText path = find_kept_path(arcade, kind);
    if (!store_is_sound(arcade->ladder) || !files_inspect(path.chars).exists) {
        return STAGE_NEW;
    }
    SavedGame saved;
    LongText aside;
    Error error;
    Error damage;
    if (save_file_read(path.chars, &saved, &damage)) {
        *out = saved.game;
        return game_is_over(out) || out->record.count == 0 ? STAGE_NEW : STAGE_DISPLACES;
    }
    if (!check_kept_file(path.chars, &error) || !files_set_aside(path.chars, &aside, &error)) {
        notices_add(arcade->notices, NOTICE_PROBLEM, "Your stage cannot be read, so it has been left untouched. %s",
                    error.message);
        return STAGE_CLOSED;
    }
    notices_add(arcade->notices, NOTICE_PROBLEM, "Your stage was damaged, so it has been set aside as %s. %s",
                path_name(aside.chars), damage.message);
    return STAGE_NEW;
}

StageEntry arcade_approach_stage(Arcade *arcade, int stage, Game *out) {
    refresh_ladder(arcade);
    const Ladder *ladder = arcade_ladder(arcade);
    const AttemptKind kind = ladder_kind_of(ladder, stage);
    if (arcade_opponent(arcade, stage) == NULL || !ladder_can_play(ladder, stage)) {
        return STAGE_CLOSED;
    }
    return ladder_has_begun(ladder, stage) && find_kept(arcade, kind, out) ? STAGE_WAITING
                                                                           : clear_way(arcade, kind, out);
}

bool arcade_preview_stage(Arcade *arcade, int stage, Opponent *out) {
    const Opponent *opponent = arcade_opponent(arcade, stage);
    if (opponent == NULL) {
        return false;
    }
    const Ladder *ladder = arcade_ladder(arcade);
    Game game;
    const bool is_waiting = ladder_has_begun(ladder, stage) && find_kept(arcade, ladder_kind_of(ladder, stage), &game);
    *out = is_waiting ? opponent_in_game(opponent, &game) : *opponent;
    return true;
}

bool arcade_start_run_at(Arcade *arcade, int stage) {
    ladder_start_at(store_edit(arcade->ladder), stage);
    store_commit(arcade->ladder);
    return arcade_ladder(arcade)->run.stage == stage;
}

Game arcade_begin_stage(Arcade *arcade, int stage, int64_t seed) {
    Ladder *ladder = store_edit(arcade->ladder);
    const AttemptKind kind = ladder_kind_of(ladder, stage);
    const Game game = opponent_make_game(arcade_opponent(arcade, stage), ladder_begin(ladder, stage, seed).seed);
    store_commit(arcade->ladder);
    /* Any earlier attempt of this kind is void from here on. */
    if (has_open_stage_game(arcade) && arcade->stage_game.kind == kind) {
        arcade->stage_game = (StageGame){0};
    }
    keep(arcade, kind, &game);
    return game;
}

bool arcade_offers_rematch(const Arcade *arcade, const Game *game) {
    const Ladder *ladder = arcade_ladder(arcade);
    const int stage = arcade_stage_of(game);
    /* A new attempt would void one of its kind that is under way. */
    return stage > 0 && ladder_can_play(ladder, stage) && ladder->attempts[ladder_kind_of(ladder, stage)].stage == 0;
}

void arcade_tell_of_leaving(Arcade *arcade, const Game *game) {
    if (arcade_stage_of(game) > 0) {
        notices_add(arcade->notices, NOTICE_NEWS, "This game is outside the arcade: it earns no stage and no stars.");
    }
}

void arcade_give_up(Arcade *arcade) {
    Run *run = &((Ladder *)store_edit(arcade->ladder))->run;
    run->state = run->state == RUN_FALLEN ? RUN_OVER : run->state;
    store_commit(arcade->ladder);
}

int arcade_close_run(Arcade *arcade, Initials initials) {
    const int place = ladder_close_run(store_edit(arcade->ladder), initials);
    store_commit(arcade->ladder);
    return place;
}
