#include "analysis/fair_play.h"

#include "base/translate.h"

static bool is_at_stake(const Game *game) {
    const bool counts = !game_is_practice(game) || game_is_remote(game) || game->terms.mode.kind != MODE_FREE_PLAY;
    return counts && !game_is_watched(game) && !game_is_over(game);
}

const char *fair_play_find_objection(const Session *session, const Game *game) {
    const Game *current = session_game(session);
    const bool is_playing = session_phase(session) != PHASE_NO_GAME && is_at_stake(current);
    if (is_playing && current->terms.mode.kind == MODE_GAUNTLET) {
        return _("Analysis is off until your Gauntlet fight is over.");
    }
    if (is_playing && game_is_live(current)) {
        return _("Analysis is off until your live game is over.");
    }
    if (game == NULL) {
        return NULL;
    }
    const bool is_current = is_playing && current->played > 0 && position_equals(&game->position, &current->position);
    return is_at_stake(game) || is_current ? _("This game can be analysed when it is over.") : NULL;
}
