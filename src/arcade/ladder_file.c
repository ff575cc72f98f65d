/* The Ladder as arcade.ini. */
#include "arcade/ladder.h"
#include "profile/fields.h"

#include "base/translate.h"

#include <string.h>

enum { LARGEST_NUMBER = 999999999 };

static const char *const STATE_NAMES[RUN_STATE_COUNT] = {
    [RUN_CLIMBING] = "climbing", [RUN_FALLEN] = "fallen", [RUN_OVER] = "over", [RUN_CHAMPION] = "champion"};

static const Field FIELDS[] = {
    FIELD_NAMED("run", "state", offsetof(Ladder, run.state), STATE_NAMES),
    FIELD_INT("run", "stage", offsetof(Ladder, run.stage), 1, LEVEL_COUNT),
    FIELD_INT("run", "score", offsetof(Ladder, run.score), 0, LARGEST_NUMBER),
    FIELD_INT("run", "continues", offsetof(Ladder, run.continues), 0, RUN_CONTINUES),
    FIELD_INT("run", "first_stage", offsetof(Ladder, run.first_stage), 1, LEVEL_COUNT),
    FIELD_INT("attempts", "made", offsetof(Ladder, attempts_made), 0, LARGEST_NUMBER),
    FIELD_INT("attempts", "run_stage", offsetof(Ladder, attempts[ATTEMPT_RUN].stage), 0, LEVEL_COUNT),
    FIELD_INT("attempts", "run_seed", offsetof(Ladder, attempts[ATTEMPT_RUN].seed), 0, INT32_MAX),
    FIELD_INT("attempts", "replay_stage", offsetof(Ladder, attempts[ATTEMPT_REPLAY].stage), 0, LEVEL_COUNT),
    FIELD_INT("attempts", "replay_seed", offsetof(Ladder, attempts[ATTEMPT_REPLAY].seed), 0, INT32_MAX),
};

static void reset(void *value) {
    ((Ladder *)value)->run = run_begin();
}

static Initials take_initials(Ini *ini, const char *section) {
    const IniEntry *entry = ini_take(ini, section, "initials");
    return initials_from(entry != NULL ? entry->value : "");
}

static bool take_stars(Ini *ini, int stage, StarSet *out, Error *error) {
    const IniEntry *entry = ini_take(ini, "stars", text_format("stage%d", stage).chars);
    const ShortText marks = entry != NULL ? ini_word(entry) : text_short("---");
    if (strlen(marks.chars) != STAR_COUNT || strspn(marks.chars, "*-") != STAR_COUNT) {
        return ini_reject(entry, _("use * or - for each of the three stars"), error);
    }
    for (int i = 0; i < STAR_COUNT; i++) {
        *out |= marks.chars[i] == '*' ? 1U << i : 0;
    }
    return true;
}

/* The table stays in order and without gaps, whatever has been changed or deleted by hand. */
static void rank(HighScore *table, int count, HighScore entry) {
    int place = count;
    for (; place > 0 && table[place - 1].score < entry.score; place--) {
        table[place] = table[place - 1];
    }
    table[place] = entry;
}

static bool take_high_score(Ini *ini, int index, HighScore *table, Error *error) {
    const ShortText section = text_format("high score %d", index + 1);
    HighScore entry = {.initials = take_initials(ini, section.chars), .stage = 1, .first_stage = 1};
    const bool is_read = ini_take_int(ini, section.chars, "score", 0, LARGEST_NUMBER, &entry.score, error) &&
                         ini_take_int(ini, section.chars, "stage", 1, LEVEL_COUNT, &entry.stage, error) &&
                         ini_take_int(ini, section.chars, "first_stage", 1, entry.stage, &entry.first_stage, error) &&
                         ini_take_bool(ini, section.chars, "champion", &entry.is_champion, error);
    rank(table, index, entry);
    return is_read;
}

static bool take(Ini *ini, void *value, Error *error) {
    Ladder *ladder = value;
    ladder->last_initials = take_initials(ini, "player");
    bool is_read = fields_take(ini, FIELDS, COUNT_OF(FIELDS), ladder, error);
    ladder->run.first_stage = int_min(ladder->run.first_stage, ladder->run.stage);
    for (int i = 0; i < LEVEL_COUNT && is_read; i++) {
        is_read = take_stars(ini, i + 1, &ladder->stars[i], error);
    }
    for (int i = 0; i < HIGH_SCORE_COUNT && is_read; i++) {
        is_read = take_high_score(ini, i, ladder->high_scores, error);
    }
    return is_read;
}

static void write_ladder(const void *value, Buffer *out) {
    const Ladder *ladder = value;
    fields_write(FIELDS, COUNT_OF(FIELDS), ladder, out);
    ini_write_section(out, "player");
    ini_write_text(out, "initials", ladder->last_initials.chars);
    ini_write_section(out, "stars");
    for (int stage = 1; stage <= LEVEL_COUNT; stage++) {
        char marks[STAR_COUNT + 1] = "";
        for (int i = 0; i < STAR_COUNT; i++) {
            marks[i] = stars_has(ladder->stars[stage - 1], i) ? '*' : '-';
        }
        ini_write_text(out, text_format("stage%d", stage).chars, marks);
    }
    for (int i = 0; i < HIGH_SCORE_COUNT && ladder->high_scores[i].score > 0; i++) {
        const HighScore *entry = &ladder->high_scores[i];
        ini_write_section(out, text_format("high score %d", i + 1).chars);
        ini_write_text(out, "initials", entry->initials.chars);
        ini_write_int(out, "score", entry->score);
        ini_write_int(out, "stage", entry->stage);
        ini_write_int(out, "first_stage", entry->first_stage);
        ini_write_bool(out, "champion", entry->is_champion);
    }
}

const StoreFormat LADDER_FORMAT = {
    .name = "arcade", .version = 2, .value_size = sizeof(Ladder), .reset = reset, .take = take, .write = write_ladder};
