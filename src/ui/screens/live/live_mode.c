/* What a live game adds to the play screen: a panel that says who is there, and the emotes. */
#include "ui/screens/live/live_screens.h"

#include "base/translate.h"
#include "session/describe.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { EMOTE_MS = 4000 };

typedef struct Table {
    bool has_opened;
    uint32_t heard_emote;
    ShortText announced;
} Table;

typedef struct Presence {
    ShortText words;
    Colour colour;
    Button button; /* if it has a label */
    void (*press)(ScreenStack *stack);
} Presence;

static const LiveStatus *find_status(const ScreenStack *stack) {
    return live_status(app_live(stack->app));
}

static void run_emotes(ScreenStack *stack, void *state) {
    (void)state;
    Gui *gui = stack->gui;
    const int rows = (EMOTE_COUNT + 2) / 2;
    const float gap = gui->page.gap;
    const Rect rest =
        dialog_draw_frame(gui, _("Say"), gui_pick(gui, 460, 380), (float)rows * (gui->page.row_height + gap) - gap);
    for (Emote emote = 0; emote < EMOTE_COUNT; emote++) {
        if (button_run(gui, rect_cell(rest, 2, rows, gap, (int)emote),
                       (Button){.label = LIVE_EMOTES[emote], .fill = theme_accent(gui->theme, emote + 2)})) {
            live_send_emote(app_live(stack->app), emote, gui->now_ms);
            screen_stack_close(stack);
        }
    }
    if (button_run(gui, rect_cell(rest, 2, rows, gap, EMOTE_COUNT), (Button){.label = N_("Cancel")})) {
        screen_stack_close(stack);
    }
}

static const ScreenType EMOTES = {.name = "emotes", .run = run_emotes, .is_dialog = true};

static void open_emotes(ScreenStack *stack) {
    screen_stack_open(stack, &EMOTES);
}

/* For a game whose room is gone for good, so that it can still be finished or studied. */
static void play_here(ScreenStack *stack) {
    Game game = *screen_game(stack);
    game_bring_here(&game);
    app_note_saved_elsewhere(stack->app);
    app_load_game(stack->app, &(SavedGame){.game = game}, ORIGIN_FLEETING, stack->gui->now_ms);
    navigate(stack, (Route){.to = TO_PLAY});
}

static Presence describe_players(const Theme *theme, const Game *game, const RoomView *room) {
    const Side other = side_other(room->side);
    if (!room->is_seated) {
        const Side absent = room->is_present[SIDE_BLACK] ? SIDE_WHITE : SIDE_BLACK;
        if (!room->has_started) {
            return (Presence){.words = text_short(_("The game has not started yet.")), .colour = theme->gold};
        }
        return (Presence){.words = room->is_present[absent]
                                       ? text_short(_("You are watching."))
                                       : text_format(_("%s is away."), describe_player_briefly(game, absent).chars),
                          .colour = room->is_present[absent] ? theme->mint : theme->gold};
    }
    if (!room->has_started) {
        return (Presence){text_short(_("Waiting for your friend…")), theme->gold,
                          (Button){.label = N_("Invite"), .pad_key = KEY_PAGE_DOWN}, invitation_dialog_open};
    }
    const char *words = !room->is_present[other]          ? _("Your friend is away.")
                        : room->wants_rematch[other]      ? _("Your friend wants a rematch.")
                        : room->wants_rematch[room->side] ? _("You have asked for a rematch.")
                                                          : _("Your friend is here.");
    return (Presence){text_short(words), room->is_present[other] ? theme->mint : theme->gold,
                      (Button){.label = N_("Say"), .key = 't', .pad_key = KEY_PAGE_DOWN}, open_emotes};
}

static Presence describe_presence(ScreenStack *stack) {
    const Theme *theme = stack->gui->theme;
    const LiveStatus *status = find_status(stack);
    const bool is_over = session_phase(app_session(stack->app)) == PHASE_OVER;
    if (status->needs_hosting) {
        return (Presence){text_short(_("This computer is not hosting.")), theme->gold,
                          (Button){.label = N_("Host"), .pad_key = KEY_PAGE_DOWN}, invite_offer_to_resume};
    }
    if (status->line == LINE_UP && !status->is_joining) {
        return describe_players(theme, screen_game(stack), &status->room);
    }
    Presence presence = {.colour = status->line == LINE_ENDED ? theme->coral : theme->gold};
    presence.words = text_short(status->trouble != NULL                                 ? _(status->trouble)
                                : status->line != LINE_DOWN || !status->ticket.has_room ? _("Connecting…")
                                : is_over                                               ? _("There is no connection.")
                                          : _("Reconnecting… No move is lost."));
    if (status->line == LINE_ENDED && !is_over) {
        presence.button = (Button){.label = N_("Play here"), .pad_key = KEY_PAGE_DOWN};
        presence.press = play_here;
    }
    return presence;
}

static ShortText describe_emote(const Game *game, const HeardEmote *heard) {
    /* Translators: a player's name, and what that player says. */
    return text_format(_("%s: %s"), describe_player_briefly(game, heard->side).chars, _(LIVE_EMOTES[heard->emote]));
}

static void draw_emote(ScreenStack *stack, Rect rect, const HeardEmote *heard) {
    Gui *gui = stack->gui;
    gui_wake_at(gui, heard->at_ms + EMOTE_MS);
    draw_box(gui->list, rect, (BoxStyle){.fill = gui->theme->text, .radius = gui_pick(gui, 14, 10)});
    Rect rest = rect_inset(rect, 6, 2);
    const float face = fminf(rest.h - 2, 44);
    panel_draw_portrait(gui, rect_centre(rect_cut_left(&rest, face, 4)), face,
                        panel_player_portrait(screen_game(stack), heard->side).chars, gui->theme->ink);
    label_paragraph_centred(gui, rest, _(LIVE_EMOTES[heard->emote]),
                            label_style(FONT_HEADLINE, gui_pick(gui, 22, 19), gui->theme->ink, ALIGN_CENTRE));
}

static void draw_presence(Gui *gui, Rect rect, const Presence *presence, int spectators) {
    const float dot = gui_pick(gui, 12, 10);
    draw_box(gui->list, rect_around(rect_centre(rect_cut_left(&rect, dot + 6, 6)), dot, dot),
             (BoxStyle){.fill = presence->colour, .radius = dot / 2});
    if (spectators > 0) {
        const ShortText count = text_format(PLURAL("%d spectator", "%d spectators", spectators), spectators);
        label_line(gui, rect_cut_bottom(&rect, gui_pick(gui, 22, 15), 0), count.chars,
                   label_style(FONT_MEDIUM, gui_pick(gui, 15, 12), gui->theme->quiet_text, ALIGN_LEFT));
    }
    label_paragraph_centred(gui, rect, presence->words.chars,
                            label_style(FONT_BOLD, gui_pick(gui, 17, 14), gui->theme->text, ALIGN_LEFT));
}

static void tell_news(ScreenStack *stack, Table *table, const Presence *presence) {
    const LiveStatus *status = find_status(stack);
    if (status->emote.serial != table->heard_emote && stack->gui->now_ms < status->emote.at_ms + EMOTE_MS) {
        gui_play(stack->gui, SOUND_HINT);
        gui_announce(stack->gui, describe_emote(screen_game(stack), &status->emote).chars);
    }
    table->heard_emote = status->emote.serial;
    if (!text_equals(presence->words.chars, table->announced.chars)) {
        table->announced = presence->words;
        gui_announce(stack->gui, presence->words.chars);
    }
}

static void run_panel(ScreenStack *stack, void *state, Rect rect, bool is_concluded) {
    (void)is_concluded;
    Gui *gui = stack->gui;
    const LiveStatus *status = find_status(stack);
    const Presence presence = describe_presence(stack);
    const bool is_strip = rect.h < 100;
    tell_news(stack, state, &presence);
    panel_draw(gui, rect, 0);
    Rect rest = rect_inset(rect, is_strip ? 6 : gui_pick(gui, 14, 7), is_strip ? 4 : gui_pick(gui, 14, 7));
    Rect place = {0};
    if (presence.press != NULL) {
        place = is_strip ? rect_cut_right(&rest, 92, 6) : rect_cut_bottom(&rest, gui->page.row_height, 5);
    }
    if (status->emote.serial > 0 && gui->now_ms < status->emote.at_ms + EMOTE_MS) {
        draw_emote(stack, rest, &status->emote);
    } else {
        draw_presence(gui, rest, &presence, status->line == LINE_UP ? status->room.spectators : 0);
    }
    if (presence.press != NULL && button_run(gui, place, presence.button)) {
        presence.press(stack);
    }
}

static Stakes find_stakes(ScreenStack *stack) {
    const Game *game = screen_game(stack);
    const bool is_over = session_phase(app_session(stack->app)) == PHASE_OVER;
    Stakes stakes = {.has_panel = find_status(stack)->ticket.number != 0 || !is_over, .forbids_free_undo = true};
    if (is_over && rivals_would_count(game)) {
        stakes.note = rivals_describe_score(friends_rivals(app_friends(stack->app)), &game->terms);
    }
    return stakes;
}

static PopUp follow(ScreenStack *stack, void *state, const Change *move) {
    (void)move;
    Table *table = state;
    const LiveStatus *status = find_status(stack);
    const bool awaits_friend = status->ticket.role != ROLE_GUEST && !status->ticket.has_started;
    if (!table->has_opened && !game_is_over(screen_game(stack)) && (awaits_friend || status->needs_hosting)) {
        navigate(stack, (Route){.to = TO_INVITATION});
    }
    table->has_opened = true;
    return (PopUp){0};
}

static bool is_at_table(const ScreenStack *stack, const Game *game) {
    const LiveStatus *status = find_status(stack);
    return status->line == LINE_UP && status->room.is_seated && status->room.game.id == game->id;
}

static const char *describe_rematch(ScreenStack *stack, const Game *game) {
    const RoomView *room = &find_status(stack)->room;
    if (!is_at_table(stack, game)) {
        return _("With a new invitation");
    }
    return room->wants_rematch[room->side] ? _("Waiting for your friend…") : _("Colours swap");
}

static void start_rematch(ScreenStack *stack, const Game *game) {
    if (is_at_table(stack, game)) {
        live_ask_for_rematch(app_live(stack->app), stack->gui->now_ms);
        if (!screen_stack_top(stack)->runs_game) {
            navigate(stack, (Route){.to = TO_PLAY});
        }
        return;
    }
    Game finished = *game;
    game_bring_here(&finished);
    navigate(stack, (Route){.to = TO_INVITE_OF, .game = new_game_make_next(&finished, app_next_seed(stack->app))});
}

const PlayMode LIVE_MODE = {.menu_items = {{N_("Invite"), "people", TO_INVITATION}},
                            .start_rematch = start_rematch,
                            .describe_rematch = describe_rematch,
                            .find_stakes = find_stakes,
                            .state_size = sizeof(Table),
                            .follow = follow,
                            .draw_panel = run_panel};
