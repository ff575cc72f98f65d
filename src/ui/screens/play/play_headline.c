/* The line at the top, which belongs to neither card: it shows the disc of the side that it speaks of. */
#include "ui/screens/play/play.h"

#include "base/translate.h"
#include "session/describe.h"
#include "ui/kit/easing.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { BANNER_IN_MS = 180, BANNER_HOLD_MS = 1300, BANNER_OUT_MS = 160 };

static void draw_pass_banner(ScreenStack *stack, const Play *play, Rect rect) {
    Gui *gui = stack->gui;
    if (!play->follows_pass) {
        return;
    }
    const float arrival = gui_animate(gui, play->pass_ms, BANNER_IN_MS);
    const float departure = gui_animate(gui, play->pass_ms + BANNER_IN_MS + BANNER_HOLD_MS, BANNER_OUT_MS);
    if (gui->now_ms < play->pass_ms || departure >= 1) {
        return;
    }
    const Game *game = screen_game(stack);
    const ShortText words = describe_pass(game, side_other(game->position.to_move));
    const float slide = gui->motion.is_reduced ? 0 : 80 * (ease_out_back(arrival) - 1 + ease_in_quad(departure));
    draw_push_fade(gui->list, arrival - departure, (Point){slide, 0});
    draw_box(
        gui->list, rect,
        (BoxStyle){
            .fill = gui->theme->coral, .edge = gui->theme->ink, .edge_width = 3, .radius = 4, .slant = PANEL_SLANT});
    label_line(gui, rect_inset(rect, 12, 4), text_upper(words.chars).chars,
               label_style(FONT_HEADLINE, 32, gui->theme->ink, ALIGN_CENTRE));
    draw_pop(gui->list);
}

typedef struct Headline {
    ShortText text;
    bool has_side;
    Side side;
    bool is_gold; /* a person should act, or the result is in */
} Headline;

static Headline describe(const Gui *gui, const Play *play, const Game *game) {
    if (game_is_by_link(game) && !game->is_sent && !game_is_over(game) && !game_is_you(game, game->position.to_move)) {
        return (Headline){.text = text_short(_("Ready to send")), .is_gold = true};
    }
    const Outcome outcome = game_outcome(game);
    const Side side = game_is_over(game) ? outcome.winner : game->position.to_move;
    const bool is_you = game_is_you(game, side);
    const ShortText name = describe_player_briefly(game, side);
    if (!game_is_over(game)) {
        return (Headline){is_you ? text_short(_("Your move")) : text_format(_("%s’s move"), name.chars), true, side,
                          game_is_played_here(game, side)};
    }
    if (!play_shows_result(gui, play)) {
        return (Headline){.text = text_short(_("Game over"))};
    }
    const bool names_winner = outcome.has_winner && !is_you;
    return (Headline){names_winner ? text_format(_("%s wins"), name.chars) : describe_winner(game), outcome.has_winner,
                      side, true};
}

void play_headline_draw(ScreenStack *stack, const Play *play, Rect rect) {
    Gui *gui = stack->gui;
    const Headline headline = describe(gui, play, screen_game(stack));
    const ShortText text = text_upper(headline.text.chars);
    const float size = gui_pick(gui, 36, 25);
    const TextStyle style = headline.is_gold ? label_banner(gui, size) : label_headline(gui, size - 4, ALIGN_CENTRE);
    const float disc = headline.has_side ? gui_pick(gui, 38, 26) : 0;
    const float gap = disc / 5;
    Rect rest =
        rect_around(rect_centre(rect), fminf(disc + gap + label_width(gui, text.chars, style) + 1, rect.w), rect.h);
    if (headline.has_side) {
        panel_draw_disc(gui, rect_centre(rect_cut_left(&rest, disc, gap)), disc, headline.side);
    }
    label_line(gui, rest, text.chars, style);
    draw_pass_banner(stack, play, rect);
}
