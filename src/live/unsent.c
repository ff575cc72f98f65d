#include "live/unsent.h"

bool live_find_unsent(const Game *here, const RoomView *room, Request *out) {
    const Game *there = &room->game;
    if (!room->is_seated || here->id != there->id || game_is_over(there)) {
        return false;
    }
    *out = (Request){.step = room->step, .round = room->round};
    const bool is_continued = game_continues(here, there);
    /* A room with more undos than ours has had a move taken back, to which ours may have been the answer. */
    if (is_continued && here->played > there->played && here->undos_used >= there->undos_used &&
        there->position.to_move == room->side) {
        out->kind = REQUEST_MOVE;
        out->square = here->record.moves[there->played];
    } else if (!is_continued && here->undos_used > there->undos_used && game_check_undo(there) == UNDO_ALLOWED) {
        out->kind = REQUEST_UNDO;
    } else if (here->forfeit == ENDING_RESIGNATION && here->forfeiter == room->side) {
        out->kind = REQUEST_RESIGN;
    } else {
        return false;
    }
    return true;
}
