#include "arcade/opponent.h"

#include "base/path.h"
#include "base/translate.h"
#include "formats/variant_file.h"
#include "session/new_game.h"

enum { OPPONENT_VERSION = 1 };

static const char *const MOOD_KEYS[MOOD_COUNT] = {[MOOD_CORNER_WON] = "corner_won",
                                                  [MOOD_CORNER_LOST] = "corner_lost",
                                                  [MOOD_CAPTURE_MADE] = "capture_made",
                                                  [MOOD_CAPTURE_SUFFERED] = "capture_suffered",
                                                  [MOOD_PASS_FORCED] = "pass_forced",
                                                  [MOOD_PASS_SUFFERED] = "pass_suffered",
                                                  [MOOD_WIN] = "win",
                                                  [MOOD_LOSS] = "loss",
                                                  [MOOD_DRAW] = "draw"};

static void take_lines(Ini *ini, Mood mood, Lines *out) {
    for (int number = 1; number <= OPPONENT_MAX_LINES; number++) {
        const IniEntry *entry = ini_take(ini, "says", text_format("%s%d", MOOD_KEYS[mood], number).chars);
        if (entry != NULL) {
            out->texts[out->count++] = text_short(entry->value);
        }
    }
}

static bool take_stars(Ini *ini, Star stars[STAR_COUNT], Error *error) {
    for (int i = 0; i < STAR_COUNT; i++) {
        const IniEntry *entry = ini_take(ini, "stage", text_format("star%d", i + 1).chars);
        if (entry != NULL && !star_parse(entry, &stars[i], error)) {
            return false;
        }
    }
    return true;
}

/* Always the shipped board: a player's own variant of the same name must not change a stage. */
static bool take_home(Ini *ini, const Folders *folders, Variant *out, Error *error) {
    const IniEntry *entry = ini_take(ini, "stage", "variant");
    const ShortText name = text_format("variants/%s.ini", entry != NULL ? ini_word(entry).chars : "othello");
    return variant_file_read(path_join(folders->shipped.chars, name.chars).chars, out, error);
}

static bool take_stage(Ini *ini, const Folders *folders, Opponent *out, Error *error) {
    const IniEntry *clock = ini_take(ini, "stage", "clock");
    if (clock != NULL && !time_control_parse(ini_word(clock).chars, &out->time)) {
        return ini_reject(clock, _("use off, or minutes and perhaps seconds added a move, such as 5+3"), error);
    }
    int side = SIDE_BLACK;
    const bool is_read = ini_take_choice(ini, "stage", "your_colour", SIDE_NAMES, SIDE_COUNT, &side, error) &&
                         ini_take_int(ini, "stage", "your_corners", 0, HANDICAP_MAX, &out->your_corners, error) &&
                         take_home(ini, folders, &out->home, error) && take_stars(ini, out->stars, error);
    out->your_side = (Side)side;
    return is_read;
}

bool opponent_read(const Folders *folders, int level, Opponent *out, Error *error) {
    Ini *ini =
        ini_create_from_file(folders_asset(folders, text_format("opponents/%02d.ini", level).chars).chars, error);
    if (ini == NULL) {
        return false;
    }
    Opponent opponent = {.level = level};
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        take_lines(ini, mood, &opponent.lines[mood]);
    }
    int version = 0;
    const bool is_read = ini_take_version(ini, "opponent", OPPONENT_VERSION, &version, error) == INI_VERSION_OK &&
                         ini_take_short_text(ini, "opponent", "greeting", &opponent.greeting, error) &&
                         ini_take_short_text(ini, "opponent", "style", &opponent.style, error) &&
                         take_stage(ini, folders, &opponent, error) && ini_check_all_taken(ini, error);
    ini_destroy(ini);
    if (is_read) {
        *out = opponent;
    }
    return is_read;
}

Game opponent_make_game(const Opponent *opponent, int64_t seed) {
    GameChoice choice = game_choice_default();
    game_choice_pick_variant(&choice, "", &opponent->home);
    choice.opponent_level = opponent->level;
    choice.your_side = opponent->your_side == SIDE_BLACK ? CHOOSE_BLACK : CHOOSE_WHITE;
    choice.time = opponent->time;
    choice.handicap = opponent->your_corners;
    Game game = new_game_make(&choice, &opponent->home, seed);
    game.terms.mode = (ModeTag){MODE_ARCADE, opponent->level};
    return game;
}

Opponent opponent_in_game(const Opponent *opponent, const Game *game) {
    Opponent met = *opponent;
    met.home = game->record.variant;
    met.your_corners = game->terms.handicap;
    for (int i = 0; i < STAR_COUNT; i++) {
        if (met.stars[i].kind == STAR_DISCS) {
            met.stars[i].amount =
                met.stars[i].amount * squares_count(met.home.squares) / squares_count(opponent->home.squares);
        }
    }
    return met;
}
