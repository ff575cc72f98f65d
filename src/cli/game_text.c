#include "cli/game_text.h"

#include "base/translate.h"
#include "cli/board_text.h"
#include "engine/level.h"
#include "formats/notation/move_text.h"
#include "session/describe.h"

enum { MOVES_PER_LINE = 16 };

ShortText game_text_player_name(const Game *game, Side side) {
    const Player *player = &game->terms.players[side];
    const bool is_named = player->name.chars[0] != '\0' || player->level == LEVEL_PERSON;
    return is_named ? player->name : text_short(level_untranslated_name(player->level));
}

LongText game_text_result(const Game *game) {
    const Side winner = game_outcome(game).winner;
    const ShortText count = text_format(", %d-%d", position_score(&game->position, &game->record.variant, winner),
                                        position_score(&game->position, &game->record.variant, side_other(winner)));
    return text_format_long("%s%s. %s", describe_winner(game).chars, game->forfeit == ENDING_NONE ? count.chars : "",
                            describe_ending(game).chars);
}

/* What stands beside a board is notation, which formats/text reads back, so it is never translated. */
static ShortText describe_side(const Game *game, Side side) {
    ShortText note =
        text_format("%s %3d", SIDE_TITLES[side], position_score(&game->position, &game->record.variant, side));
    if (game_is_timed(game)) {
        note = text_format("%s  %5s", note.chars, describe_clock(game->clock_ms[side]).chars);
    }
    if (game->record.variant.supply == SUPPLY_SPLIT) {
        note = text_format("%s  %2d in hand", note.chars, game->position.in_hand[side]);
    }
    const ShortText name = describe_player(game, side);
    if (game_text_player_name(game, side).chars[0] != '\0' || game_is_you(game, side)) {
        note = text_format("%s  %s", note.chars, name.chars);
    }
    const int level = game->terms.players[side].level;
    return level != LEVEL_PERSON ? text_format("%s (level %d)", note.chars, level) : note;
}

void game_text_print_diagram(Console *console, const BoardText *board) {
    Buffer text = {0};
    board_text_draw(board, console->out_terminal, &text);
    console_write(console, &text);
    buffer_release(&text);
}

void game_text_print_board(Console *console, const Game *game, bool marks_moves) {
    const Variant *variant = &game->record.variant;
    BoardText board = {
        .variant = variant,
        .position = &game->position,
        .last_move = game->played > 0 ? game->record.moves[game->played - 1] : (Square)SQUARE_NONE,
        .notes = {describe_side(game, SIDE_BLACK), describe_side(game, SIDE_WHITE)},
    };
    if (marks_moves) {
        board.marked = position_find_moves(&game->position, variant);
    }
    if (variant->goal == GOAL_FEWEST) {
        board.notes[BOARD_TEXT_MAX_NOTES - 1] = text_short("Fewest discs wins.");
    }
    game_text_print_diagram(console, &board);
}

void game_text_print_opening(Console *console, const NamedOpening *opening) {
    if (opening != NULL) {
        console_print(console, _("Opening: %s\n"), _(opening->name));
    }
}

void game_text_print_moves(Console *console, const Game *game) {
    const MoveList turns = move_text_list(&game->record, game->played);
    for (int i = 0; i < turns.count; i++) {
        const char *label = i == 0 ? "Moves:" : i % MOVES_PER_LINE == 0 ? "      " : "";
        const bool ends_line = i + 1 == turns.count || (i + 1) % MOVES_PER_LINE == 0;
        console_print(console, "%s %s%s", label, square_name(turns.squares[i]).chars, ends_line ? "\n" : "");
    }
}
