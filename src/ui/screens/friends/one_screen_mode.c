/* Two people at one screen: their score, and the rematch in which the loser may take a corner. */
#include "ui/screens/friends/friends_screens.h"

#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"

typedef struct Rematch {
    Game next;
    Side loser; /* by the colours of the next game */
} Rematch;

typedef struct Offer {
    Button button;
    Side receiver;
    int corners;
} Offer;

ShortText one_screen_describe_score(ScreenStack *stack) {
    const Game *game = screen_game(stack);
    return rivals_would_count(game) ? rivals_describe_score(friends_rivals(app_friends(stack->app)), &game->terms)
                                    : text_short("");
}

static void start(ScreenStack *stack, const Game *game) {
    navigate(stack, (Route){.to = TO_START_OF, .game = *game});
}

static ShortText describe_corners(const Game *game, Side side, int corners) {
    /* Translators: %s is a player's name. */
    return text_format(PLURAL("%d corner for %s", "%d corners for %s", corners), corners,
                       rivals_name_player(&game->terms, side).chars);
}

static void run_rematch(ScreenStack *stack, void *state) {
    const Rematch *rematch = state;
    const Game *next = &rematch->next;
    Gui *gui = stack->gui;
    const Side holder = new_game_find_helped(next);
    const int held = next->terms.handicap;
    Game helped = *next;
    new_game_set_handicap(&helped, rematch->loser, holder == rematch->loser ? held + 1 : 1);
    const ShortText more = describe_corners(next, rematch->loser, helped.terms.handicap);
    const ShortText same = describe_corners(next, holder, held);
    Offer offers[3] = {{{.label = N_("Even game"), .icon = "play", .is_main = true}, holder, 0}};
    int count = 1;
    if (held > 0) {
        offers[count++] = (Offer){{.label = "", .name = N_("Same corners"), .text = same.chars}, holder, held};
    }
    if (holder != rematch->loser || helped.terms.handicap > held) {
        offers[count++] = (Offer){{.label = "", .name = N_("Corner"), .text = more.chars, .fill = gui->theme->mint},
                                  rematch->loser,
                                  helped.terms.handicap};
    }
    const float gap = gui->page.gap;
    const float text_height = gui_pick(gui, 56, 42);
    Rect rest = dialog_draw_frame(gui, _("Rematch"), gui_pick(gui, 480, 380),
                                  text_height + (float)(count + 1) * (gui->page.row_height + gap));
    const ShortText score = rivals_describe_score(friends_rivals(app_friends(stack->app)), &next->terms);
    /* Translators: %s is a player's name. */
    const ShortText colours = text_format(_("%s plays Black."), rivals_name_player(&next->terms, SIDE_BLACK).chars);
    label_paragraph_centred(
        gui, rect_cut_top(&rest, text_height, gap),
        text_format_long("%s%s%s", score.chars, score.chars[0] != '\0' ? "\n" : "", colours.chars).chars,
        label_style(FONT_MEDIUM, gui_pick(gui, 18, 15), gui->theme->text, ALIGN_CENTRE));
    for (int i = 0; i < count; i++) {
        if (button_run(gui, rect_cell(rest, 1, count + 1, gap, i), offers[i].button)) {
            Game game = *next;
            new_game_set_handicap(&game, offers[i].receiver, offers[i].corners);
            start(stack, &game);
        }
    }
    if (button_run(gui, rect_inset(rect_cell(rest, 1, count + 1, gap, count), rest.w / 4, 0),
                   (Button){.label = N_("Cancel")})) {
        screen_stack_close(stack);
    }
}

static const ScreenType REMATCH = {
    .name = "rematch", .state_size = sizeof(Rematch), .run = run_rematch, .is_dialog = true};

static void start_rematch(ScreenStack *stack, const Game *game) {
    const Game next = new_game_make_next(game, app_next_seed(stack->app));
    const Outcome outcome = game_outcome(game);
    const Position usual_start = position_start(&next.record.variant);
    const bool has_corner = next.terms.handicap > 0 || new_game_allows_handicap(&next.record.variant);
    /* A series was agreed on as a whole. */
    if (outcome.has_winner && has_corner && next.terms.series.length == 0 &&
        position_equals(&next.record.start, &usual_start)) {
        /* The loser takes the winner's colour. */
        *(Rematch *)screen_stack_open(stack, &REMATCH) = (Rematch){next, outcome.winner};
    } else {
        start(stack, &next);
    }
}

static Stakes find_stakes(ScreenStack *stack) {
    const Game *game = screen_game(stack);
    const bool is_told = game->terms.series.length == 0 && game_is_over(game);
    return (Stakes){.note = is_told ? one_screen_describe_score(stack) : text_short("")};
}

const PlayMode ONE_SCREEN_MODE = {.menu_items = {{N_("New game"), "variants", TO_FRIENDS}},
                                  .start_rematch = start_rematch,
                                  .find_stakes = find_stakes};
