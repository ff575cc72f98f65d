#include "ui/screens/title/title_screen.h"
#include "base/translate.h"
#include "engine/level.h"
#include "session/describe.h"
#include "ui/board/decoration.h"
#include "ui/board/sample_game.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

typedef struct Title {
    Record demo;
    int64_t demo_began_ms;
    bool offers_tutorial; /* during the first run only */
} Title;

static int suggest_level(ScreenStack *stack) {
    return statistics_suggest_level(arcade_statistics(app_arcade(stack->app)));
}

/* The tile names no board, clock or handicap, so it takes none from the last choice. */
static void start_quick_game(ScreenStack *stack) {
    GameChoice choice = game_choice_default();
    choice.your_name = app_settings(stack->app)->choice.your_name;
    choice.opponent_level = suggest_level(stack);
    app_start_choice(stack->app, &choice, stack->gui->now_ms);
}

static ShortText describe_quick_game(ScreenStack *stack) {
    return text_format(_("Against %s"), level_name(suggest_level(stack)));
}

static ShortText describe_two_players(ScreenStack *stack) {
    (void)stack;
    return text_short(_("Share the board"));
}

typedef struct Tile {
    const char *label, *icon;
    size_t colour; /* its offset in Theme */
    Destination to;
    void (*start)(ScreenStack *stack);         /* a game, first; may be NULL */
    ShortText (*describe)(ScreenStack *stack); /* its caption; NULL for that of the route */
} Tile;

enum { ROW_LENGTH = 3, SHORTEST_FULL_TILE = 100 /* for an icon, a label and a caption */ };

/* With no game to continue, the first of these is the main button. */
static const Tile UPPER_ROW[ROW_LENGTH] = {
    {N_("Quick play"), "bolt", offsetof(Theme, mint), TO_PLAY, start_quick_game, describe_quick_game},
    {N_("Arcade"), "cup", offsetof(Theme, coral), TO_ARCADE, NULL, NULL},
    {N_("Two players"), "people", offsetof(Theme, sky), TO_FRIENDS, NULL, describe_two_players},
};

static const Tile LOWER_ROW[ROW_LENGTH] = {
    {N_("New game"), "variants", offsetof(Theme, pink), TO_NEW_GAME, NULL, NULL},
    {N_("Puzzles"), "puzzle", offsetof(Theme, lilac), TO_PUZZLES, NULL, NULL},
    {N_("Learn"), "book", offsetof(Theme, peach), TO_LESSONS, NULL, NULL},
};

static ShortText describe_unfinished(const Game *game) {
    const Side mover = game->position.to_move;
    const Side rival = side_other(game_viewpoint(game));
    const ShortText who = game_is_solo(game) ? text_format(_("Against %s"), describe_player(game, rival).chars)
                                             : text_short(game_is_shared(game) ? _("Two players") : _("Watching"));
    /* Translators: the first %s is "Against Vexa", "Two players" or "Watching"; the second is a player's name. */
    return game_is_you(game, mover) ? text_format(_("%s · move %d · your turn"), who.chars, game->played + 1)
                                    : text_format(_("%s · move %d · %s’s turn"), who.chars, game->played + 1,
                                                  describe_player_briefly(game, mover).chars);
}

static void run_continue(ScreenStack *stack, Rect rect) {
    Gui *gui = stack->gui;
    const Game *game = screen_game(stack);
    const Touch touch = gui_touch(gui, rect, N_("Continue"), WIDGET_MAIN);
    const float padding = rect.h / 13;
    Rect rest = rect_inset(button_draw_blank(gui, rect, gui->theme->gold, touch), padding + 2, padding);

    board_view_draw_thumbnail(gui->list, rect_cut_left(&rest, fminf(rest.h, rest.w * 0.27F), padding * 1.6F),
                              &game->record.variant, &game->position, 0);
    Rect top = rect_cut_top(&rest, rest.h * 0.46F, 0);
    const Rect arrow = rect_around(rect_centre(rect_cut_right(&top, top.h, 8)), top.h * 0.92F, top.h * 0.92F);
    draw_box(gui->list, arrow, (BoxStyle){.fill = gui->theme->ink, .radius = arrow.w / 2});
    draw_icon(gui->list, rect_centre(rect_moved(arrow, 1, 0)), arrow.w * 0.62F, "play", gui->theme->gold);
    label_line(gui, top, _("CONTINUE"), label_style(FONT_HEADLINE, top.h * 0.7F, gui->theme->ink, ALIGN_LEFT));
    label_paragraph_centred(gui, rect_cut_top(&rest, rest.h * 0.44F, 4), describe_unfinished(game).chars,
                            label_style(FONT_BOLD, gui_pick(gui, 17, 14), gui->theme->ink, ALIGN_LEFT));
    panel_draw_score(gui, rect_cut_left(&rest, fminf(rest.h * 4.6F, rest.w - (gui->page.is_phone ? 0 : 76)), 8),
                     &game->record.variant, &game->position);
    button_cut_key_cap(gui, &rest, touch.has_focus && !gui->page.is_phone ? KEY_ENTER : KEY_NONE, KEY_NONE);
    if (touch.is_activated) {
        navigate(stack, (Route){.to = TO_PLAY});
    }
}

/* `button` says how it is shown, and the tile says what. */
static void run_tile(ScreenStack *stack, Rect rect, const Tile *tile, Button button) {
    const Route route = {.to = tile->to};
    const ShortText caption = tile->describe != NULL ? tile->describe(stack) : stack->describe_route(stack, &route);
    const bool has_caption = caption.chars[0] != '\0';
    const bool is_crowded = button.is_tile && has_caption && rect.h < SHORTEST_FULL_TILE;
    button.label = tile->label;
    button.caption = has_caption ? caption.chars : NULL;
    button.icon = is_crowded ? NULL : tile->icon;
    button.fill = *(const Colour *)(const void *)((const char *)stack->gui->theme + tile->colour);
    button.is_loud = true;
    if (button_run(stack->gui, rect, button)) {
        if (tile->start != NULL) {
            tile->start(stack);
        }
        navigate(stack, route);
    }
}

static void run_row(ScreenStack *stack, Rect row, const Tile *tiles, int count, float gap) {
    for (int i = 0; i < count; i++) {
        run_tile(stack, rect_cell(row, count, 1, gap, i), &tiles[i], (Button){.is_tile = count == ROW_LENGTH});
    }
}

static void run_link(ScreenStack *stack, Rect rect, Button button, Destination to) {
    if (button_run(stack->gui, rect, button)) {
        navigate(stack, (Route){.to = to});
    }
}

static void run_links(ScreenStack *stack, Rect row, float gap) {
    const float square = fmaxf(row.w * 0.12F, LEAST_TARGET);
    const Rect quit = !stack->is_web_page ? rect_cut_right(&row, square, gap) : (Rect){0};
    const Rect help = rect_cut_right(&row, square, gap);
    const Rect settings = rect_cut_right(&row, (row.w - gap) * 0.43F, gap);
    run_link(stack, row, (Button){.label = N_("Saved games"), .icon = "folder"}, TO_SAVED_GAMES);
    run_link(stack, settings, (Button){.label = N_("Settings"), .icon = "gear"}, TO_SETTINGS);
    run_link(stack, help, (Button){.label = "", .name = N_("Controls"), .icon = "help"}, TO_HELP);
    if (!stack->is_web_page) {
        run_link(stack, quit, (Button){.label = "", .name = N_("Quit"), .icon = "cross"}, TO_QUIT);
    }
}

static void run_menu(ScreenStack *stack, Rect rest) {
    const float gap = gui_pick(stack->gui, 16, 9);
    const Rect links = rect_cut_bottom(&rest, gui_pick(stack->gui, 62, 46), gap);
    const float height = rest.h - 2 * gap;
    const Rect main = rect_cut_top(&rest, height * 0.41F, gap);
    const int first = app_has_unfinished_game(stack->app) ? 0 : 1;
    if (first == 0) {
        run_continue(stack, main);
    } else {
        run_tile(stack, main, &UPPER_ROW[0], (Button){.is_main = true});
    }
    run_row(stack, rect_cut_top(&rest, height * 0.32F, gap), &UPPER_ROW[first], ROW_LENGTH - first, gap);
    run_row(stack, rest, LOWER_ROW, ROW_LENGTH, gap);
    run_links(stack, links, gap);
}

static void draw_demo(Gui *gui, Title *title, Point centre, float size) {
    if (title->demo_began_ms == 0) {
        title->demo_began_ms = gui->now_ms;
    }
    gui_wake_at(gui, decoration_draw_demo(gui->list, centre, size, &title->demo, gui->motion, title->demo_began_ms,
                                          gui->now_ms));
}

static void run_tutorial_offer(ScreenStack *stack, Title *title, Rect accept, Rect refuse) {
    Gui *gui = stack->gui;
    Learn *learn = app_learn(stack->app);
    /* The first press shows that somebody saw the offer; and waiting for it keeps the disk out of the first frame. */
    const bool is_press = gui->event.kind == EVENT_KEY || gui->event.kind == EVENT_POINTER_UP;
    if (is_press && !learn_progress(learn)->was_tutorial_offered) {
        learn_edit_progress(learn)->was_tutorial_offered = true;
        learn_commit_progress(learn);
    }
    const Button button = {
        .label = N_("New here? Learn in 3 minutes"), .name = N_("Tutorial"), .icon = "cap", .fill = gui->theme->lime};
    if (button_run(gui, accept, button) && learn_course(learn) != NULL) {
        title->offers_tutorial = false;
        navigate(stack, (Route){.to = TO_LESSON, .number = 0});
    }
    if (button_run(gui, refuse, (Button){.label = N_("No thanks")})) {
        title->offers_tutorial = false;
    }
}

/* Abreast in a low `rect`, and otherwise stacked. */
static void run_dailies(ScreenStack *stack, Rect rect) {
    const bool is_stacked = rect.h > 2 * LEAST_TARGET;
    static const struct {
        const char *label, *icon;
        Destination to;
    } DAILIES[] = {{N_("Today’s Gauntlet"), "crown", TO_DAILY_GAUNTLET},
                   {N_("Today’s puzzle"), "flame", TO_DAILY_PUZZLE}};
    for (int i = 0; i < (int)COUNT_OF(DAILIES); i++) {
        const ShortText caption = stack->describe_route(stack, &(Route){.to = DAILIES[i].to});
        run_link(stack, rect_cell(rect, is_stacked ? 1 : 2, is_stacked ? 2 : 1, gui_pick(stack->gui, 16, 9), i),
                 (Button){.label = DAILIES[i].label, .caption = caption.chars, .icon = DAILIES[i].icon}, DAILIES[i].to);
    }
}

static void cut_tagline(Gui *gui, Rect *column, Align align) {
    label_line(gui, rect_inset(rect_cut_top(column, gui_pick(gui, 36, 22), gui_pick(gui, 26, 10)), 6, 0),
               _("Trap a line. Turn the game."),
               label_style(FONT_BOLD, gui_pick(gui, 22, 15), gui->theme->text, align));
}

/* The menu needs the whole height, so the logo stands beside it. */
static void run_sideways_title(ScreenStack *stack, Title *title) {
    Gui *gui = stack->gui;
    Rect left = rect_inset(gui->page.area, 10, 10);
    const Rect menu = rect_cut_right(&left, float_clamp(left.w * 0.54F, 360, 460), 14);
    decoration_draw_logo(gui->list, rect_cut_top(&left, left.w / 4, 0));
    cut_tagline(gui, &left, ALIGN_CENTRE);
    run_dailies(stack, rect_cut_bottom(&left, left.w < 290 ? 105 : 48, 9));
    if (title->offers_tutorial) {
        left = rect_around(rect_centre(left), left.w, 120);
        const Rect refuse = rect_inset(rect_cut_bottom(&left, 46, 9), left.w / 5, 0);
        run_tutorial_offer(stack, title, left, refuse);
    } else {
        draw_demo(gui, title, rect_centre(left), fminf(left.w, left.h) * 0.8F);
    }
    run_menu(stack, menu);
}

/* Where there is room beside the menu, they lie at the foot of the demonstration. */
static Rect cut_dailies(const Gui *gui, Rect *column) {
    if (gui->page.shape == SHAPE_PORTRAIT) {
        return rect_cut_top(column, 48, 9);
    }
    const float right = gui->page.area.x + gui->page.area.w - gui_pick(gui, 56, 12);
    const float width = fminf(right - column->x - column->w - 14, gui_pick(gui, 520, 220));
    const float height = gui_pick(gui, 66, 105);
    return (Rect){right - width, column->y + column->h - height, width, height};
}

static void run_title(ScreenStack *stack, void *state) {
    Title *title = state;
    Gui *gui = stack->gui;
    if (screen_is_low(gui)) {
        run_sideways_title(stack, title);
        return;
    }
    const Rect area = gui->page.area;
    Rect column =
        rect_around(rect_centre(area), fminf(area.w - (gui->page.is_phone ? 20 : 32), 520), fminf(area.h - 24, 820));
    if (gui_is_wide(gui)) {
        column = (Rect){area.x + 56, area.y + 28, 552, 718};
        draw_demo(gui, title, (Point){area.x + 1012, area.y + 482}, 640);
    } else if (gui->page.shape == SHAPE_COMPACT) {
        column = (Rect){area.x + 16, area.y + 10, fminf(area.w * 0.66F, 460), area.h - 22};
        const float size = area.h * 0.74F;
        draw_demo(gui, title, (Point){column.x + column.w + 16 + size * 0.58F, area.y + area.h * 0.6F}, size);
    }
    const Rect logo = rect_cut_top(&column, fminf(column.h * gui_pick(gui, 0.225F, 0.19F), column.w * 0.3F), 0);
    decoration_draw_logo(gui->list, gui_is_wide(gui) ? (Rect){logo.x - 14, logo.y, 670, logo.h} : logo);
    if (title->offers_tutorial) {
        Rect row = rect_cut_top(&column, gui_pick(gui, 56, LEAST_TARGET), gui_pick(gui, 18, 9));
        const Rect refuse = rect_cut_right(&row, gui_pick(gui, 140, 96), gui_pick(gui, 16, 9));
        run_tutorial_offer(stack, title, row, refuse);
    } else {
        cut_tagline(gui, &column, gui->page.shape == SHAPE_PORTRAIT ? ALIGN_CENTRE : ALIGN_LEFT);
    }
    /* A tall phone keeps the menu within a thumb's reach, and has the game above it. */
    if (gui->page.is_phone && column.h >= 580) {
        const Rect room = rect_cut_top(&column, column.h - 450, 14);
        draw_demo(gui, title, rect_centre(rect_moved(room, 0, 8)), room.h * 0.76F);
    }
    const Rect dailies = cut_dailies(gui, &column);
    run_menu(stack, column);
    run_dailies(stack, dailies);
}

static const ScreenType TITLE = {.name = "title", .state_size = sizeof(Title), .run = run_title};

void title_screen_open(ScreenStack *stack) {
    Title *title = screen_stack_open(stack, &TITLE);
    const Variant board = variant_standard(8, 8);
    title->demo = sample_game_play(&board, SAMPLE_SHOWY, RECORD_MAX_MOVES, random_fresh_seed());
    title->offers_tutorial = !learn_progress(app_learn(stack->app))->was_tutorial_offered;
}
