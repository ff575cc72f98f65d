#include "cli/play/play.h"

#include "base/clock.h"
#include "base/span.h"
#include "base/spelling.h"
#include "cli/game_text.h"

#include <string.h>

/* More legal moves than this are easier to see on the board than in a list. */
enum { MOST_MOVES_LISTED = 20 };

static void say(Play *play, const char *sentence) {
    console_print(play->console, "%s\n", sentence);
}

bool orders_is_confirmed(Play *play, const char *what) {
    if (text_equals(play->confirmed.chars, what)) {
        return true;
    }
    play->warned_of = text_long(what);
    return false;
}

static void suggest_moves(Play *play) {
    const Game *game = session_game(play->session);
    const SquareSet moves = position_find_moves(&game->position, &game->record.variant);
    if (session_phase(play->session) == PHASE_PERSON && squares_count(moves) <= MOST_MOVES_LISTED) {
        console_print(play->console, "You can play: %s\n", game_text_squares(moves).chars);
    }
}

static void play_square(Play *play, Square square) {
    const SquareName name = square_name(square);
    const Phase phase = session_phase(play->session);
    if (phase == PHASE_THINKING || phase == PHASE_WAITING) {
        play->early_move = text_short(name.chars);
        play->needs_prompt = false;
        return;
    }
    if (session_would_stall(play->session, square) && !orders_is_confirmed(play, name.chars)) {
        console_print(play->console,
                      "After %s nobody could outflank anything, and the game would end at once.\n"
                      "Choose a square in line with the others, or type %s again.\n",
                      name.chars, name.chars);
        return;
    }
    const Legality legality = session_play(play->session, square, clock_now_ms());
    if (legality != MOVE_LEGAL) {
        console_print(play->console, "You cannot play %s: %s.\n", name.chars, LEGALITY_REASONS[legality]);
        suggest_moves(play);
    }
}

static void order_undo(Play *play, const char *rest) {
    const bool is_before_reply = session_game(play->session)->terms.undo == UNDO_BEFORE_REPLY;
    if (is_before_reply && text_equals_ignoring_case(rest, UNDO_POLICY_NAMES[UNDO_FREE])) {
        session_allow_free_undo(play->session);
        say(play, "Any move can now be taken back in this game.");
    }
    const UndoVerdict verdict = session_undo(play->session, clock_now_ms());
    if (verdict != UNDO_ALLOWED) {
        say(play, UNDO_REFUSALS[verdict]);
    }
    if (verdict != UNDO_ALLOWED && verdict != UNDO_NOTHING_PLAYED && is_before_reply) {
        say(play, "Type \"undo free\" to take it back all the same.");
    }
}

static void order_redo(Play *play, const char *rest) {
    (void)rest;
    if (!session_redo(play->session, clock_now_ms())) {
        say(play, "There is nothing to redo.");
    }
}

static void order_hint(Play *play, const char *rest) {
    (void)rest;
    if (session_phase(play->session) != PHASE_PERSON) {
        say(play, "A hint is for when it is your move.");
        return;
    }
    if (play->coach == NULL) {
        play->coach = coach_create(app_jobs(play->app), play->session, app_settings(play->app), app_notices(play->app));
    }
    coach_ask_for_hint(play->coach);
    /* After its last step a hint is put away, which in a terminal can only mean starting over. */
    if (!coach_advise(play->coach).wants_hint) {
        coach_ask_for_hint(play->coach);
    }
    coach_await(play->coach);
    const Advice advice = coach_advise(play->coach);
    if (advice.hint != NULL) {
        const Voice voice = voice_for_game(&session_game(play->session)->terms);
        say(play, hint_describe(advice.hint, advice.step, &voice).chars);
    }
}

static void order_board(Play *play, const char *rest) {
    (void)rest;
    narrator_print_board(play);
    suggest_moves(play);
}

static void order_moves(Play *play, const char *rest) {
    (void)rest;
    if (session_game(play->session)->played == 0) {
        say(play, "No move has been played yet.");
    }
    game_text_print_moves(play->console, session_game(play->session));
}

static void order_pass(Play *play, const char *rest) {
    (void)rest;
    say(play, "Only a player with no move passes, and that happens by itself.");
    suggest_moves(play);
}

static void order_pause(Play *play, const char *rest) {
    (void)rest;
    session_set_paused(play->session, true, clock_now_ms());
    narrator_follow_pause(play);
}

static void order_resign(Play *play, const char *rest) {
    (void)rest;
    if (game_is_over(session_game(play->session))) {
        say(play, "The game is already over.");
    } else if (game_is_watched(session_game(play->session))) {
        say(play, "The computer never resigns.");
    } else {
        session_resign(play->session, clock_now_ms());
    }
}

void orders_begin_game(Play *play) {
    const bool should_wait = play->console->in_terminal.is_present && session_needs_go_ahead(play->session);
    session_set_paused(play->session, should_wait, clock_now_ms());
}

static void order_new(Play *play, const char *rest) {
    (void)rest;
    const Game next = new_game_make_next(session_game(play->session), app_next_seed(play->app));
    arcade_tell_of_leaving(app_arcade(play->app), session_game(play->session));
    app_start_game(play->app, &next, clock_now_ms());
    orders_begin_game(play);
}

void orders_tell_refusal(Play *play, const Error *refusal) {
    console_note(play->console, "Your unfinished game could not be kept, so it is still on the board. %s",
                 refusal->message);
    say(play, "Type \"save\" and a path to put it elsewhere, or \"discard\" to give it up and go ahead.");
    play->warned_of = text_long("discard");
}

static void order_discard(Play *play, const char *rest) {
    (void)rest;
    if (text_equals(play->confirmed.chars, "discard")) {
        app_replace_game(play->app, clock_now_ms());
        orders_begin_game(play);
    } else {
        say(play, "There is nothing to discard. Type \"new\" to start again.");
    }
}

static void order_quit(Play *play, const char *rest) {
    (void)rest;
    LongText path;
    Error error;
    play->should_quit = app_put_game_away(play->app, &path, &error) || orders_is_confirmed(play, "quit");
    if (!play->should_quit) {
        console_note(play->console, "Your unfinished game could not be kept. %s", error.message);
        say(play, "Type \"save\" and a path to put it elsewhere, or \"quit\" again to leave without it.");
    }
}

static void order_help(Play *play, const char *rest);

typedef struct Order {
    const char *name;
    const char *alias;    /* may be NULL; never a letter from a to p, which are columns */
    const char *argument; /* for the help; NULL if it takes none */
    const char *help;     /* NULL to leave it out */
    void (*obey)(Play *play, const char *rest);
} Order;

static const Order ORDERS[] = {
    {"undo", "u", "[free]", "take your move back; with \"free\", from now on any move", order_undo},
    {"redo", "r", NULL, "play it again", order_redo},
    {"hint", NULL, NULL, "get an idea; ask again for the square, then for the line", order_hint},
    {"board", NULL, NULL, "draw the board, and list the legal moves", order_board},
    {"moves", NULL, NULL, "list the moves so far", order_moves},
    {"pass", NULL, NULL, NULL, order_pass},
    {"pause", NULL, NULL, "stop the clocks, and hide the board while they stand", order_pause},
    {"save", NULL, "[NAME]", "save the game under a name, or in a file", filing_save},
    {"load", NULL, "[NAME]", "open a saved game or a file; with no name, list the games", filing_load},
    {"resign", NULL, NULL, "give up this game", order_resign},
    {"new", NULL, NULL, "start again; an unfinished game is kept", order_new},
    {"discard", NULL, NULL, NULL, order_discard},
    {"help", "?", NULL, "show this list", order_help},
    {"quit", "q", NULL, "leave; the game in progress is kept", order_quit},
    {"exit", NULL, NULL, NULL, order_quit},
};

static void order_help(Play *play, const char *rest) {
    (void)rest;
    console_print(play->console, "  %-16s%s\n", "d3", "play a square: its column's letter, then its row's number");
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        const Order *order = &ORDERS[i];
        const ShortText form =
            text_format("%s%s%s %s", order->alias != NULL ? order->alias : "", order->alias != NULL ? ", " : "",
                        order->name, order->argument != NULL ? order->argument : "");
        if (order->help != NULL) {
            console_print(play->console, "  %-16s%s\n", form.chars, order->help);
        }
    }
    console_print(play->console, "  %-16s%s\n", "Enter", "make the computer move now");
    say(play, "For other boards, opponents and clocks, see \"outflank-cli help play\".");
}

static void obey_words(Play *play, Span line) {
    const size_t length = span_find_any(line, " \t");
    const ShortText word = span_text((Span){line.chars, length});
    const LongText rest = span_long_text(span_trim(span_after(line, length)));
    ShortText advice = text_short("Type a square such as d3, or \"help\".");
    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
        const bool is_named = text_equals_ignoring_case(word.chars, order->name) ||
                              (order->alias != NULL && text_equals_ignoring_case(word.chars, order->alias));
        if (is_named && (order->argument != NULL || rest.chars[0] == '\0')) {
            order->obey(play, rest.chars);
            return;
        }
        if (spelling_is_slip(word.chars, order->name)) {
            advice = text_format("Did you mean \"%s\"?", order->name);
        }
    }
    console_print(play->console, "\"%s\" is not a square or a command. %s\n", span_excerpt(line).chars, advice.chars);
}

/* Reads "d3", and also "D 3" and "3d", which can mean nothing else. */
static Square read_square(Span line) {
    const ShortText text = span_text(line);
    const size_t digits = strspn(text.chars, "0123456789");
    const char *letter = text.chars + digits + strspn(text.chars + digits, " ");
    if (*letter == '\0') {
        return SQUARE_NONE;
    }
    const char *after = letter + 1 + strspn(letter + 1, " ");
    if (digits > 0 && *after != '\0') {
        return SQUARE_NONE;
    }
    return square_parse(text_format("%c%.*s%s", *letter, (int)digits, text.chars, after).chars);
}

void orders_obey(Play *play, const char *line) {
    const Span typed = span_trim(span_of(line));
    const Square square = read_square(typed);
    const bool was_paused = session_is_paused(play->session);
    play->needs_prompt = true;
    play->confirmed = play->warned_of;
    play->warned_of = text_long("");
    session_set_paused(play->session, false, clock_now_ms());
    narrator_follow_pause(play);
    if (square != SQUARE_NONE) {
        play_square(play, square);
    } else if (typed.length > 0) {
        obey_words(play, typed);
    } else if (!was_paused) {
        session_hurry(play->session, clock_now_ms());
    }
}
