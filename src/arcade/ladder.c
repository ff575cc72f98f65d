#include "arcade/ladder.h"

Run run_begin(void) {
    return (Run){.stage = 1, .continues = RUN_CONTINUES, .first_stage = 1};
}

bool run_has_ended(Run run) {
    return run.state == RUN_OVER || run.state == RUN_CHAMPION;
}

bool run_has_beaten(Run run, int stage) {
    return stage >= run.first_stage && (stage < run.stage || run.state == RUN_CHAMPION);
}

int run_spare_points(Run run) {
    return run.first_stage == 1 ? run.continues * SPARE_CONTINUE_POINTS : 0;
}

Initials initials_from(const char *text) {
    Initials initials = {""};
    const ShortText capitals = text_upper(text);
    int length = 0;
    for (const char *letter = capitals.chars; *letter != '\0' && length < INITIALS_LENGTH; letter++) {
        if ((*letter >= 'A' && *letter <= 'Z') || (*letter >= '0' && *letter <= '9')) {
            initials.chars[length++] = *letter;
        }
    }
    return initials;
}

AttemptKind ladder_kind_of(const Ladder *ladder, int stage) {
    return stage == ladder->run.stage ? ATTEMPT_RUN : ATTEMPT_REPLAY;
}

bool ladder_can_play(const Ladder *ladder, int stage) {
    return stage == ladder->run.stage ? !run_has_ended(ladder->run)
                                      : stage < ladder->run.stage || ladder->stars[stage - 1] != 0;
}

bool ladder_has_begun(const Ladder *ladder, int stage) {
    return ladder->attempts[ladder_kind_of(ladder, stage)].stage == stage;
}

int ladder_count_stars(const Ladder *ladder) {
    int count = 0;
    for (int i = 0; i < LEVEL_COUNT * STAR_COUNT; i++) {
        count += stars_has(ladder->stars[i / STAR_COUNT], i % STAR_COUNT);
    }
    return count;
}

bool ladder_can_start_at(const Ladder *ladder, int stage) {
    const Run run = ladder->run;
    const bool is_new = run.stage == run.first_stage && run.state == RUN_CLIMBING && run.continues == RUN_CONTINUES &&
                        ladder->attempts[ATTEMPT_RUN].stage == 0;
    return is_new && stage != run.stage &&
           (stage == 1 || (stage % STAGES_PER_START == 0 && ladder->stars[stage - 1] != 0));
}

void ladder_start_at(Ladder *ladder, int stage) {
    if (ladder_can_start_at(ladder, stage)) {
        ladder->run.stage = ladder->run.first_stage = stage;
    }
}

Attempt ladder_begin(Ladder *ladder, int stage, int64_t seed) {
    const AttemptKind kind = ladder_kind_of(ladder, stage);
    if (kind == ATTEMPT_RUN && ladder->run.state == RUN_FALLEN) {
        ladder->run.state = RUN_CLIMBING;
        ladder->run.continues = int_max(ladder->run.continues - 1, 0);
    }
    /* With the count mixed in, a fixed seed cannot make an old game pass for the new attempt. */
    const uint64_t mixed = random_derive((uint64_t)seed, (uint64_t)ladder->attempts_made++);
    return ladder->attempts[kind] = (Attempt){stage, (int)(mixed >> 33)};
}

static void advance(Run *run, int points) {
    run->score += points;
    if (run->stage < LEVEL_COUNT) {
        run->stage++;
    } else {
        run->score += run_spare_points(*run);
        run->state = RUN_CHAMPION;
    }
}

void ladder_settle(Ladder *ladder, AttemptKind kind, GameResult result, int points, StarSet stars) {
    ladder->stars[ladder->attempts[kind].stage - 1] |= stars;
    ladder->attempts[kind] = (Attempt){0};
    if (kind == ATTEMPT_RUN && result == RESULT_WIN) {
        advance(&ladder->run, points);
    } else if (kind == ATTEMPT_RUN && result == RESULT_LOSS) {
        ladder->run.state = ladder->run.continues > 0 ? RUN_FALLEN : RUN_OVER;
    }
}

int ladder_find_place(const Ladder *ladder) {
    int place = 0;
    while (place < HIGH_SCORE_COUNT && ladder->high_scores[place].score >= ladder->run.score) {
        place++;
    }
    return place;
}

HighScore ladder_rank(const Ladder *ladder, int place, Initials initials) {
    const Run run = ladder->run;
    const int own_place = ladder_find_place(ladder);
    return place == own_place ? (HighScore){initials, run.score, run.stage, run.state == RUN_CHAMPION, run.first_stage}
                              : ladder->high_scores[place - (place > own_place)];
}

int ladder_close_run(Ladder *ladder, Initials initials) {
    if (!run_has_ended(ladder->run)) {
        return HIGH_SCORE_COUNT;
    }
    const int place = ladder_find_place(ladder);
    const Ladder before = *ladder;
    for (int i = 0; i < HIGH_SCORE_COUNT; i++) {
        ladder->high_scores[i] = ladder_rank(&before, i, initials);
    }
    if (place < HIGH_SCORE_COUNT) {
        ladder->last_initials = initials;
    }
    ladder->run = run_begin();
    return place;
}
