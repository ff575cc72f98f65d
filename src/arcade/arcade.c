#include "arcade/arcade.h"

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

void arcade_refresh(Arcade *arcade) {
    store_refresh(arcade->ladder);
    store_refresh(arcade->statistics);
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

static void keep(Arcade *arcade, AttemptKind kind, const Game *game) {
    Error told_by_the_autosave;
    const LongText path = find_kept_path(arcade, kind);
    const bool is_written =
        path.chars[0] != '\0' && save_file_write(path.chars, &(SavedGame){.game = *game}, &told_by_the_autosave);
    arcade->kept[kind] = *game;
    if (is_written) {
        /* The file then speaks for it, since another running copy may play on. */
        arcade->kept[kind] = (Game){0};
    }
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

static void keep_stage_game(Arcade *arcade, const Game *game) {
    store_refresh(arcade->ladder);
    if (is_attempt(arcade, arcade->stage_game.kind, game)) {
        keep(arcade, arcade->stage_game.kind, game);
    } else {
        disown_stage_game(arcade);
    }
}

static void settle_stage_game(Arcade *arcade, const Game *game) {
    StageGame *stage_game = &arcade->stage_game;
    const Opponent *opponent = arcade_opponent(arcade, stage_game->stage);
    const Side yours = game_viewpoint(game);
    stage_game->result = statistics_judge(game);
    stage_game->score = score_game(game, yours);
    stage_game->stars = opponent != NULL ? stars_judge(opponent->stars, game, yours) : 0;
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

/* The record comes first, because it can safely be told twice, should the program be killed between the two. */
static void count_result(Arcade *arcade, const Game *game, const Change *change) {
    const bool is_open_stage_game = arcade->stage_game.stage > 0 && !arcade->stage_game.is_settled;
    if (!game_is_solo(game) || (arcade_stage_of(game) > 0 && !is_open_stage_game)) {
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
    } else if (session_revision(session) != arcade->seen_revision && arcade->stage_game.stage > 0 &&
               !arcade->stage_game.is_settled) {
        keep_stage_game(arcade, game);
    }
    arcade->seen_revision = session_revision(session);
    if (session_phase(session) == PHASE_OVER && change->serial != arcade->counted_serial) {
        arcade->counted_serial = change->serial;
        count_result(arcade, game, change);
    }
}

bool arcade_enter_stage(Arcade *arcade, int stage, int64_t seed, Game *out) {
    const Opponent *opponent = arcade_opponent(arcade, stage);
    Ladder *ladder = store_edit(arcade->ladder);
    const AttemptKind kind = ladder_kind_of(ladder, stage);
    const bool can_play = opponent != NULL && ladder_can_play(ladder, stage);
    if (can_play && !(ladder_has_begun(ladder, stage) && find_kept(arcade, kind, out))) {
        /* Any earlier attempt of this kind is void from here on. */
        if (arcade->stage_game.kind == kind && !arcade->stage_game.is_settled) {
            arcade->stage_game = (StageGame){0};
        }
        *out = opponent_make_game(opponent, ladder_begin(ladder, stage, seed).seed);
        keep(arcade, kind, out);
    }
    store_commit(arcade->ladder);
    return can_play;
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
