#include "ui/board/twist_look.h"

#include "base/translate.h"
#include "ui/board/ornament.h"

#include <stdlib.h>

static const struct {
    const char *icon, *name, *sentence;
} LOOKS[TWIST_COUNT] = {
    [TWIST_WRAP] = {"wrap", N_("Wrapping edges"), N_("A line that runs off one edge comes back in at the other.")},
    [TWIST_OPTIONAL_CAPTURE] = {"anywhere", N_("Play anywhere"),
                                N_("Any empty square is a move, even if it turns nothing.")},
    [TWIST_KOMI] = {"komi", N_("Komi"), N_("Komi is added to White’s score.")},
    [TWIST_GOLD] = {"gold", N_("Gold"), N_("A disc on gold counts three.")},
    [TWIST_ANCHOR] = {"anchor", N_("Anchor"), N_("A disc on an anchor never turns, though lines run through it.")},
    [TWIST_BOMB] = {"bomb", N_("Bomb"), N_("A move on a bomb also turns the discs on the eight squares around it.")},
};

static ShortText explain_komi(int komi) {
    const int discs = abs(komi);
    return text_format(komi > 0 ? PLURAL("White counts %d disc more.", "White counts %d discs more.", discs)
                                : PLURAL("White counts %d disc fewer.", "White counts %d discs fewer.", discs),
                       discs);
}

TwistLook twist_look_find(Twist twist, int komi) {
    return (TwistLook){LOOKS[twist].icon, _(LOOKS[twist].name),
                       twist == TWIST_KOMI && komi != 0 ? explain_komi(komi) : text_short(_(LOOKS[twist].sentence))};
}

Colour twist_look_colour(const Theme *theme, Twist twist) {
    const Colour colours[TWIST_COUNT] = {[TWIST_WRAP] = theme->lilac,      [TWIST_OPTIONAL_CAPTURE] = theme->lime,
                                         [TWIST_KOMI] = theme->white_disc, [TWIST_GOLD] = theme->gold,
                                         [TWIST_ANCHOR] = theme->sky,      [TWIST_BOMB] = theme->coral};
    return colours[twist];
}

void twist_look_draw_badge(DrawList *list, Point centre, float diameter, Twist twist) {
    const Theme *theme = draw_theme(list);
    ornament_draw_circle(
        list, centre, diameter / 2,
        (BoxStyle){.fill = twist_look_colour(theme, twist), .edge = theme->ink, .edge_width = diameter / 16});
    draw_icon(list, centre, diameter * 0.8F, LOOKS[twist].icon, theme->ink);
}

Twist twist_of_special(Special special) {
    static const Twist TWISTS[SPECIAL_COUNT] = {
        [SPECIAL_GOLD] = TWIST_GOLD, [SPECIAL_ANCHOR] = TWIST_ANCHOR, [SPECIAL_BOMB] = TWIST_BOMB};
    return TWISTS[special];
}
