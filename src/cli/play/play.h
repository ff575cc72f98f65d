/* The terminal game: a face on the same App as the window's. loop.c waits, narrator.c tells what has happened, and
 * commands.c and save_load.c do what the player types. */
#pragma once

#include "app/app.h"
#include "base/interrupt.h"
#include "cli/console.h"
#include "coach/coach.h"

typedef struct Play {
    Console *console;
    App *app;
    Session *session;
    const Variant *given; /* what --variant named, or NULL */
    Coach *coach;         /* NULL until a hint is wanted */
    bool should_quit;

    uint32_t told_serial; /* the latest change that the player has been told of */
    bool has_told_result;
    bool has_told_of_wait;
    bool needs_prompt;
    bool is_board_hidden;

    ShortText early_move; /* typed before the computer had replied, and played once it has */
    LongText warned_of;   /* what the last line was warned about; asking again goes ahead */
    LongText confirmed;   /* the same, while the next line is obeyed */
} Play;

/* Plays the app's game until the input ends or the player quits, which with an `interrupt` Ctrl+C does too. */
Status play_run(Console *console, App *app, const Variant *given, const Interrupt *interrupt);

/* Prints the notices, and whatever has changed since the last call. */
void narrator_tell_news(Play *play);
void narrator_print_board(Play *play);
void narrator_print_prompt(Play *play);

/* Hides the board while a timed game is paused, as the window does, and shows it again when play goes on or ends. */
void narrator_follow_pause(Play *play);

/* Does what a typed line asks. */
void commands_obey(Play *play, const char *line);

/* Whether the previous line asked for the same risky thing, which `what` names. If not, the caller should warn. */
bool commands_is_confirmed(Play *play, const char *what);

/* Sets a game going that was just started or loaded. A timed one under way waits for a person's next line. */
void commands_begin_game(Play *play);

/* Says why a start was held back, and offers to go ahead. */
void commands_tell_refusal(Play *play, const Error *refusal);

/* `name` is a title among the saved games, or a path; it may be empty. */
void obey_save(Play *play, const char *name);
void obey_load(Play *play, const char *name);
