#include "arcade/stars.h"

#include "base/translate.h"

#include <string.h>

enum { LARGEST_AMOUNT = CLOCK_MAX_MINUTES * 60 };

static const char *const KIND_NAMES[STAR_KIND_COUNT] = {
    [STAR_WIN] = "win",         [STAR_UNAIDED] = "unaided", [STAR_SHUTOUT] = "shutout", [STAR_DISCS] = "discs",
    [STAR_CORNERS] = "corners", [STAR_PASSES] = "passes",   [STAR_LINES] = "lines",     [STAR_SECONDS] = "seconds"};

bool star_parse(const IniEntry *entry, Star *out, Error *error) {
    const ShortText words = ini_word(entry);
    const size_t length = strcspn(words.chars, " \t");
    const char *number = words.chars + length + strspn(words.chars + length, " \t");
    const int kind = text_find_word(text_format("%.*s", (int)length, words.chars).chars, KIND_NAMES, STAR_KIND_COUNT);
    int64_t amount = 0;
    if (kind < 0 || (kind >= STAR_DISCS ? !text_parse_int(number, 1, LARGEST_AMOUNT, &amount) : *number != '\0')) {
        return ini_reject(
            entry, _("use win, unaided or shutout; or discs, corners, passes, lines or seconds and a number"), error);
    }
    *out = (Star){(StarKind)kind, (int)amount};
    return true;
}

static ShortText describe_passes(int count, bool wants_most) {
    if (count == 1) {
        return text_short(wants_most ? _("Win and force a pass") : _("Win and earn a pass"));
    }
    return text_format(wants_most ? PLURAL("Win and force a pass %d time", "Win and force a pass %d times", count)
                                  : PLURAL("Win and earn a pass %d time", "Win and earn a pass %d times", count),
                       count);
}

ShortText star_describe(Star star, Goal goal) {
    const bool wants_most = goal == GOAL_MOST;
    const int count = star.amount;
    switch (star.kind) {
    case STAR_UNAIDED:
        return text_short(_("Win without Undo or Hint"));
    case STAR_SHUTOUT:
        return text_short(wants_most ? _("Win and lose no corner") : _("Win and take no corner"));
    case STAR_DISCS:
        return text_format(wants_most ? PLURAL("Win with %d disc or more", "Win with %d discs or more", count)
                                      : PLURAL("Win with %d disc or fewer", "Win with %d discs or fewer", count),
                           count);
    case STAR_CORNERS:
        return text_format(wants_most ? PLURAL("Win and take %d corner", "Win and take %d corners", count)
                                      : PLURAL("Win and give away %d corner", "Win and give away %d corners", count),
                           count);
    case STAR_PASSES:
        return describe_passes(count, wants_most);
    case STAR_LINES:
        return text_format(PLURAL("Win and turn %d line at once", "Win and turn %d lines at once", count), count);
    case STAR_SECONDS:
        /* Translators: minutes and seconds. */
        return text_format(_("Win with %d:%02d on your clock"), count / 60, count % 60);
    case STAR_WIN:
    case STAR_KIND_COUNT:
        break;
    }
    return text_short(wants_most ? _("Win the game") : _("Win: have the fewest discs"));
}

static bool is_met(Star star, const Game *game, Side side, const Score *score) {
    const int discs = position_count(&game->position, side);
    switch (star.kind) {
    case STAR_UNAIDED:
        return score->counts[FEAT_UNAIDED] > 0;
    case STAR_SHUTOUT:
        return score_game(game, side_other(side)).counts[FEAT_CORNER] == 0;
    case STAR_DISCS:
        return game->record.variant.goal == GOAL_MOST ? discs >= star.amount : discs <= star.amount;
    case STAR_CORNERS:
        return score->counts[FEAT_CORNER] >= star.amount;
    case STAR_PASSES:
        return score->counts[FEAT_PASS] >= star.amount;
    case STAR_LINES:
        return score->most_lines >= star.amount;
    case STAR_SECONDS:
        return score->counts[FEAT_TIME] >= star.amount;
    case STAR_WIN:
    case STAR_KIND_COUNT:
        break;
    }
    return true;
}

StarSet stars_judge(const Star stars[STAR_COUNT], const Game *game, Side side) {
    const Score score = score_game(game, side);
    StarSet earned = 0;
    for (int i = 0; i < STAR_COUNT && score.counts[FEAT_WIN] > 0; i++) {
        earned |= is_met(stars[i], game, side, &score) ? 1U << i : 0;
    }
    return earned;
}
