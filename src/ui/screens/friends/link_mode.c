/* A game by link: sending a move, and opening the answer. */
#include "ui/screens/friends/friends_screens.h"

#include "base/translate.h"
#include "formats/link.h"
#include "ui/kit/dialog.h"

static void show(ScreenStack *stack, const Game *game) {
    app_load_game(stack->app, &(SavedGame){.game = *game}, ORIGIN_LASTING, stack->gui->now_ms);
    navigate(stack, (Route){.to = TO_PLAY});
}

void link_mode_start(ScreenStack *stack, const Game *chosen) {
    Game game = *chosen;
    game_send_away(&game, side_other(game.terms.player_one));
    navigate(stack, (Route){.to = TO_START_OF, .game = game});
}

static void take(ScreenStack *stack, const Game *link) {
    const Game game = app_take_link(stack->app, link);
    show(stack, &game);
}

typedef struct Doubt {
    Game link, known;
    LinkVerdict verdict;
} Doubt;

static void run_doubt(ScreenStack *stack, void *state) {
    const Doubt *doubt = state;
    const LinkWords words = link_verdict_describe(doubt->verdict, &doubt->known, &doubt->link);
    const bool can_take = link_verdict_is_doubtful(doubt->verdict);
    const Answers answers = {can_take ? N_("Take it") : N_("Open the game"), can_take ? N_("Ignore it") : N_("OK")};
    if (!dialog_run_question(stack, words.title, words.text.chars, answers)) {
        return;
    }
    /* Another tab may have played on while the question stood. */
    Game known;
    const bool is_known = friends_find_link_game(app_friends(stack->app), doubt->link.id, &known);
    const LinkVerdict verdict = link_verdict_find(is_known ? &known : NULL, &doubt->link);
    if (can_take && verdict.kind == doubt->verdict.kind) {
        take(stack, &doubt->link);
    } else if (can_take) {
        link_mode_receive(stack, &doubt->link);
    } else {
        show(stack, &doubt->known);
    }
}

static const ScreenType DOUBT = {.name = "link", .state_size = sizeof(Doubt), .run = run_doubt, .is_dialog = true};

void link_mode_receive(ScreenStack *stack, const Game *link) {
    Game known;
    const bool is_known = friends_find_link_game(app_friends(stack->app), link->id, &known);
    const LinkVerdict verdict = link_verdict_find(is_known ? &known : NULL, link);
    if (link_verdict_is_plain(verdict)) {
        take(stack, link);
    } else {
        *(Doubt *)screen_stack_open(stack, &DOUBT) = (Doubt){*link, known, verdict};
    }
}

void link_mode_send(ScreenStack *stack) {
    Buffer link = {0};
    Error error;
    if (!link_write_turn(screen_game(stack), screen_stack_page_address(stack), &link, &error)) {
        dialog_tell(stack, _("No link for this game"), error.message);
    } else if (friends_send(app_friends(stack->app), stack->gui->now_ms)) {
        screen_stack_share(stack, buffer_text(&link), _("The link is on the clipboard. Paste it into a message."));
    }
    buffer_release(&link);
}

/* Its id follows from the last game's, so that if both friends ask for a rematch, they get the same one. */
static Game make_rematch(ScreenStack *stack, const Game *finished) {
    Game next = new_game_make_next(finished, app_next_seed(stack->app));
    game_send_away(&next, side_other(game_viewpoint(&next)));
    app_stamp_new_game(&next);
    next.id = 1 + (int)(random_derive((uint64_t)finished->id, 0) % INT32_MAX);
    friends_find_link_game(app_friends(stack->app), next.id, &next);
    return next;
}

static void start_rematch(ScreenStack *stack, const Game *game) {
    Game next = make_rematch(stack, game);
    for (int i = 0; i < LINK_GAMES_MOST_DONE && link_game_is_done(&next); i++) {
        next = make_rematch(stack, &next);
    }
    show(stack, &next);
}

static ShortText describe_wait(const Game *game) {
    if (game_is_over(game)) {
        return text_short(_("Send your friend the result."));
    }
    if (!game->is_sent) {
        return text_short(game->played == 0 ? _("Your friend starts. Send them the link.")
                                            : _("Send your friend the link. Until then, you can undo."));
    }
    return text_short(_("Open or paste your friend’s link when it comes."));
}

static Stakes find_stakes(ScreenStack *stack) {
    const Game *game = screen_game(stack);
    Stakes stakes = {.forbids_free_undo = true};
    if (link_game_is_done(game)) {
        stakes.note = one_screen_describe_score(stack);
    } else if (game_is_over(game) ||
               (!game_is_played_here(game, game->position.to_move) && !game_has_unseen_move(game))) {
        stakes.note = describe_wait(game);
        stakes.errands[0] = (Errand){.item = {game->is_sent ? N_("Resend") : N_("Send"), "send", TO_SEND_LINK},
                                     .is_due = !game->is_sent};
        if (game->is_sent) {
            stakes.errands[1].item = (MenuItem){N_("Paste"), "copy", TO_CLIPBOARD};
        }
    }
    return stakes;
}

const PlayMode LINK_MODE = {
    .menu_items = {{N_("Send link"), "send", TO_SEND_LINK}, {N_("Other games"), "people", TO_FRIENDS}},
    .start_rematch = start_rematch,
    .find_stakes = find_stakes};
