#include "cli/play/play.h"

#include "base/clock.h"
#include "base/translate.h"
#include "cli/game_text.h"
#include "session/describe.h"

/* "You play", "Vexa plays": `verb` is in its plain form, and `third_person` as it follows a name. */
static ShortText subject_and_verb(const Game *game, Side side, const char *verb, const char *third_person) {
    return game_is_you(game, side) ? text_format("You %s", verb)
                                   : text_format("%s %s", describe_player(game, side).chars, third_person);
}

static void tell_start(Play *play) {
    const Game *game = session_game(play->session);
    console_print(play->console, "%s: %s.\n", describe_variant(&game->record.variant).chars,
                  describe_match(game).chars);
    if (play->told_serial == 0 && !game_is_watched(game)) {
        console_print(play->console, "Trap a line of the other colour between two of your discs, and it turns.\n"
                                     "Type a marked square, by its letter and number, or \"help\".\n");
    }
}

static void tell_move(Play *play, const Position *before) {
    const Game *game = session_game(play->session);
    const Square square = game->record.moves[game->played - 1];
    const int turned = squares_count(position_find_flips(before, &game->record.variant, square));
    const ShortText mover = subject_and_verb(game, before->to_move, "play", "plays");
    if (turned > 0) {
        console_print(play->console, "%s %s, turning %s.\n", mover.chars, square_name(square).chars,
                      text_count(turned, "disc").chars);
    } else {
        console_print(play->console, "%s %s.\n", mover.chars, square_name(square).chars);
    }
}

static void tell_change(Play *play, const Change *change) {
    switch (change->kind) {
    case CHANGE_START:
        tell_start(play);
        break;
    case CHANGE_DEAL:
        console_print(play->console, "%s\n", _("A random opening is dealt."));
        break;
    case CHANGE_MOVE:
        tell_move(play, &change->before);
        break;
    case CHANGE_UNDO:
        console_print(play->console, "Taken back.\n");
        break;
    case CHANGE_REDO:
        console_print(play->console, "Played again.\n");
        break;
    case CHANGE_FORFEIT:
        break;
    }
}

/* What the next mover needs to know. It comes under the board, where the eye is. */
static void tell_turn(Play *play, const Change *change) {
    const Game *game = session_game(play->session);
    const Position *now = &game->position;
    const Side passer = side_other(now->to_move);
    if (game_is_over(game)) {
        return;
    }
    if (change->kind == CHANGE_MOVE && change->before.to_move == now->to_move) {
        const bool is_out_of_discs = game->record.variant.supply == SUPPLY_SPLIT && now->in_hand[passer] == 0;
        console_print(play->console, "PASS! %s no %s, so %s again.\n",
                      subject_and_verb(game, passer, "have", "has").chars, is_out_of_discs ? "discs left" : "move",
                      game_is_you(game, now->to_move) ? "you play"
                                                      : subject_and_verb(game, now->to_move, "", "plays").chars);
    }
    if (now->setup_left > 0 && game_is_played_here(game, now->to_move)) {
        console_print(play->console, "Setup: %s to place %s. Nothing turns yet.\n",
                      text_count(now->setup_left, "disc").chars,
                      game->record.variant.opening == OPENING_ANYWHERE ? "anywhere" : "in the centre");
    }
}

/* Ends a prompt that the player has not answered, so that news starts on a line of its own. */
static void leave_prompt(Play *play) {
    if (!play->needs_prompt && play->told_serial != 0) {
        console_print(play->console, "\n");
    }
    play->needs_prompt = true;
}

void narrator_tell_news(Play *play) {
    const Change *change = session_last_change(play->session);
    for (Notice notice; notices_take(app_notices(play->app), &notice);) {
        leave_prompt(play);
        if (notice.kind == NOTICE_PROBLEM) {
            console_note(play->console, "%s", notice.text.chars);
        } else {
            console_print(play->console, "%s\n", notice.text.chars);
        }
    }
    if (change->serial != play->told_serial) {
        leave_prompt(play);
        console_print(play->console, "%s", play->told_serial != 0 ? "\n" : "");
        tell_change(play, change);
        if (change->kind != CHANGE_FORFEIT) {
            narrator_print_board(play);
        }
        tell_turn(play, change);
        play->told_serial = change->serial;
        play->has_told_result = false;
    }
    if (session_phase(play->session) == PHASE_OVER && !play->has_told_result) {
        leave_prompt(play);
        console_print(play->console, "%s\nType \"new\" for a rematch, or \"quit\".\n",
                      game_text_result(session_game(play->session)).chars);
        play->has_told_result = true;
    }
}

void narrator_print_board(Play *play) {
    const bool marks_moves = session_phase(play->session) == PHASE_PERSON && app_settings(play->app)->shows_legal_moves;
    console_print(play->console, "\n");
    game_text_print_board(play->console, session_game(play->session), marks_moves);
    console_print(play->console, "\n");
}

/* The terminal's second screen is blank, and leaving it brings back all that was there. */
void narrator_follow_pause(Play *play) {
    const Game *game = session_game(play->session);
    const bool should_hide = !play->should_quit && play->console->out_terminal.can_redraw &&
                             session_is_paused(play->session) && game_is_timed(game) && !game_is_over(game);
    if (should_hide != play->is_board_hidden) {
        Buffer escape = {0};
        buffer_append_text(&escape, should_hide ? "\033[?1049h\033[H\033[2J" : "\033[?1049l");
        console_write(play->console, &escape);
        buffer_release(&escape);
        play->is_board_hidden = should_hide;
    }
}

static void print_turn_prompt(Play *play) {
    const Game *game = session_game(play->session);
    const Side mover = game->position.to_move;
    console_print(play->console, "%s to move", SIDE_TITLES[mover]);
    if (game_is_timed(game)) {
        console_print(play->console, ", with %s",
                      describe_clock(session_clock_ms(play->session, mover, clock_now_ms())).chars);
    }
}

static void print_waiting_prompt(Play *play) {
    const Game *game = session_game(play->session);
    if (!play->has_told_of_wait && session_check_undo(play->session) == UNDO_ALLOWED) {
        console_print(play->console, "Enter skips the wait, and \"u\" takes your move back.\n");
        play->has_told_of_wait = true;
    }
    if (session_phase(play->session) == PHASE_CLOSING) {
        console_print(play->console, "Counting");
    } else {
        console_print(play->console, "%s is thinking", describe_player(game, game->position.to_move).chars);
    }
}

void narrator_print_prompt(Play *play) {
    const Phase phase = session_phase(play->session);
    if (session_is_paused(play->session)) {
        console_print(play->console, "Paused; press Enter to carry on");
    } else if (phase == PHASE_PERSON) {
        print_turn_prompt(play);
    } else if (phase != PHASE_OVER) {
        print_waiting_prompt(play);
    }
    console_print(play->console, "> ");
    play->needs_prompt = false;
}
