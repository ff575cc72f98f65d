#include "ui/screens/new_game/new_game.h"

#include "base/translate.h"
#include "coach/phrasing.h"
#include "session/describe.h"
#include "session/variant_editor.h"
#include "ui/board/board_view.h"
#include "ui/board/twist_look.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"

/* The centre alone, as this opening fills it. */
static void draw_centre(Gui *gui, Rect rect, Opening opening) {
    const Theme *theme = gui->theme;
    Variant variant = variant_standard(BOARD_MIN_SIZE, BOARD_MIN_SIZE);
    variant.opening = opening;
    const Position start = position_start(&variant);
    SquareSet centre = variant_centre(&variant);
    const float size = fminf(rect.w, rect.h);
    const Rect patch = rect_around(rect_centre(rect), size, size);
    draw_box(gui->list, patch, (BoxStyle){.fill = theme->board, .edge = theme->frame, .edge_width = 2, .radius = 7});
    for (int i = 0; i < SETUP_DISCS; i++) {
        const Square square = squares_take(&centre);
        const Point at = rect_centre(rect_cell(rect_inset(patch, 3, 3), 2, 2, 0, i));
        if (squares_has(position_occupied(&start), square)) {
            draw_disc(gui->list, at, size * 0.18F,
                      squares_has(start.discs[SIDE_BLACK], square) ? SIDE_BLACK : SIDE_WHITE);
        } else {
            draw_box(gui->list, rect_around(at, size / 5, size / 5),
                     (BoxStyle){.edge = theme->legal_ring, .edge_width = 2, .radius = size});
        }
    }
}

static void run_opening_tiles(Gui *gui, NewGame *screen, Rect column, Opening current) {
    static const struct {
        const char *label;
        Opening opening;
    } TILES[] = {{N_("Othello"), OPENING_CROSS}, {N_("Reversi"), OPENING_FREE}};
    for (size_t i = 0; i < COUNT_OF(TILES); i++) {
        const Rect tile = rect_cell(column, 1, COUNT_OF(TILES), 10, (int)i);
        if (button_run_choice(gui, tile, TILES[i].label, current == TILES[i].opening)) {
            screen->choice.opening = (int)TILES[i].opening;
        }
        Rect rest = rect_inset(tile, 7, 7);
        label_line(gui, rect_cut_bottom(&rest, 18, 3), _(TILES[i].label),
                   label_style(FONT_BOLD, 14, gui->theme->text, ALIGN_CENTRE));
        draw_centre(gui, rect_inset(rest, 2, 2), TILES[i].opening);
    }
}

void start_preview_run(Gui *gui, NewGame *screen, Rect rect) {
    const Variant variant = new_game_variant(screen);
    if (new_game_allows_opening(&new_game_entry(screen)->variant, OPENING_FREE)) {
        rect = rect_around(rect_centre(rect), fminf(rect.w, rect.h + 98), rect.h);
        run_opening_tiles(gui, screen, rect_cut_right(&rect, 86, 12), variant.opening);
    }
    const Position start = position_start(&variant);
    board_view_draw_thumbnail(gui->list, rect, &variant, &start, 0);
}

static LongText describe_rules(const Variant *variant) {
    static const char *const OPENINGS[OPENING_COUNT] = {
        [OPENING_CROSS] = N_("Four discs start crossed in the centre, as in Othello."),
        [OPENING_PARALLEL] = N_("Four discs start in the centre, each colour side by side."),
        [OPENING_FREE] =
            N_("The centre starts empty, as in Reversi: you take turns to fill it, and then the outflanking begins."),
        [OPENING_ANYWHERE] =
            N_("You take turns to place the first four discs anywhere, and then the outflanking begins."),
        [OPENING_DRAWN] = N_("The game starts from the discs shown."),
    };
    if (variant->description.chars[0] != '\0') {
        return variant->description;
    }
    LongText rules = variant_has_twists(variant) && variant->opening == OPENING_CROSS
                         ? text_long(describe_goal(variant))
                         : phrasing_join(_(OPENINGS[variant->opening]), describe_goal(variant));
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (variant_has_twist(variant, twist)) {
            rules = phrasing_join(rules.chars, twist_look_find(twist, variant->komi).sentence.chars);
        }
    }
    return phrasing_join(rules.chars, variant->supply == SUPPLY_SPLIT ? _("Each side owns half of the discs.") : "");
}

LongText start_preview_describe(const ScreenStack *stack, const NewGame *screen) {
    const CatalogEntry *entry = new_game_entry(screen);
    if (entry->is_broken) {
        return text_format_long("%s\n%s", _("Mend its file in a text editor, then come back here."),
                                entry->error.message);
    }
    const Variant variant = new_game_variant(screen);
    const LongText rules = describe_rules(&variant);
    /* A browser's files are out of the player's reach. */
    if (entry->is_shipped || stack->is_web_page) {
        return rules;
    }
    const LongText path = variant_editor_path(app_folders(stack->app), entry->stem.chars);
    return text_format_long("%s %s", rules.chars, text_format_long(_("Its file is %s"), path.chars).chars);
}
