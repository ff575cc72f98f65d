#include "ui/screens/title/title_screen.h"
#include "engine/level.h"
#include "session/describe.h"
#include "ui/board/decoration.h"
#include "ui/board/sample_game.h"
#include "ui/kit/button.h"
#include "ui/kit/key_cap.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/title/tutorial_offer.h"

typedef struct Title {
    Record demo;
    int64_t demo_began_ms;
    TutorialOffer offer;
} Title;

static int suggest_level(ScreenStack *stack) {
    return statistics_suggest_level(arcade_statistics(app_arcade(stack->app)));
}

/* The tiles name no board, clock or handicap, so they take none from the last choice. */
static void start_plain_game(ScreenStack *stack, int opponent_level) {
    const GameChoice *last = &app_settings(stack->app)->choice;
    GameChoice choice = game_choice_default();
    choice.your_name = last->your_name;
    choice.friend_name = last->friend_name;
    choice.opponent_level = opponent_level;
    app_start_choice(stack->app, &choice, stack->gui->now_ms);
}

static void start_quick_game(ScreenStack *stack) {
    start_plain_game(stack, suggest_level(stack));
}

static ShortText describe_quick_game(ScreenStack *stack) {
    return text_format("Against %s", level_name(suggest_level(stack)));
}

static void start_two_players(ScreenStack *stack) {
    start_plain_game(stack, LEVEL_PERSON);
}

static ShortText describe_two_players(ScreenStack *stack) {
    (void)stack;
    return text_short("Share the board");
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
    {"Quick play", "bolt", offsetof(Theme, mint), TO_PLAY, start_quick_game, describe_quick_game},
    {"Arcade", "cup", offsetof(Theme, coral), TO_ARCADE, NULL, NULL},
    {"Two players", "people", offsetof(Theme, sky), TO_PLAY, start_two_players, describe_two_players},
};

static const Tile LOWER_ROW[ROW_LENGTH] = {
    {"New game", "variants", offsetof(Theme, pink), TO_NEW_GAME, NULL, NULL},
    {"Puzzles", "puzzle", offsetof(Theme, lilac), TO_PUZZLES, NULL, NULL},
    {"Learn", "book", offsetof(Theme, peach), TO_LESSONS, NULL, NULL},
};

static const struct {
    const char *label, *icon;
    Destination to;
    float share; /* of the row */
} LINKS[] = {
    {"Saved games", "folder", TO_SAVED_GAMES, 0.42F},
    {"Settings", "gear", TO_SETTINGS, 0.32F},
    {"Controls", "help", TO_HELP, 0.13F},
    {"Quit", "cross", TO_QUIT, 0.13F},
};

static ShortText describe_unfinished(const Game *game) {
    const Side mover = game->position.to_move;
    const Side rival = side_other(game_viewpoint(game));
    const ShortText who = game_is_solo(game) ? text_format("Against %s", describe_player(game, rival).chars)
                                             : text_short(game_is_shared(game) ? "Two players" : "Watching");
    const ShortText turn =
        game_is_you(game, mover) ? text_short("your") : text_format("%s’s", describe_player_briefly(game, mover).chars);
    return text_format("%s · move %d · %s turn", who.chars, game->played + 1, turn.chars);
}

static void run_continue(ScreenStack *stack, Rect rect) {
    Gui *gui = stack->gui;
    const Game *game = screen_game(stack);
    const Touch touch = gui_touch(gui, rect, "Continue", WIDGET_MAIN);
    const float padding = rect.h / 13;
    Rect rest = rect_inset(button_draw_blank(gui, rect, gui->theme->gold, touch), padding + 2, padding);

    board_view_draw_thumbnail(gui->list, rect_cut_left(&rest, fminf(rest.h, rest.w * 0.27F), padding * 1.6F),
                              &game->record.variant, &game->position, 0);
    Rect top = rect_cut_top(&rest, rest.h * 0.46F, 0);
    const Rect arrow = rect_around(rect_centre(rect_cut_right(&top, top.h, 8)), top.h * 0.92F, top.h * 0.92F);
    draw_box(gui->list, arrow, (BoxStyle){.fill = gui->theme->ink, .radius = arrow.w / 2});
    draw_icon(gui->list, rect_centre(rect_moved(arrow, 1, 0)), arrow.w * 0.62F, "play", gui->theme->gold);
    label_line(gui, top, "CONTINUE", label_style(FONT_HEADLINE, top.h * 0.7F, gui->theme->ink, ALIGN_LEFT));
    label_line(gui, rect_cut_top(&rest, rest.h * 0.44F, 4), describe_unfinished(game).chars,
               label_style(FONT_BOLD, gui_pick(gui, 17, 14), gui->theme->ink, ALIGN_LEFT));
    panel_draw_score(gui, rect_cut_left(&rest, fminf(rest.h * 4.6F, rest.w - 76), 8), &game->position);
    key_cap_cut(gui, &rest, touch.has_focus ? KEY_ENTER : KEY_NONE, KEY_NONE);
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

static void run_links(ScreenStack *stack, Rect row, float gap) {
    /* A web page goes without the last, Quit. */
    const size_t count = COUNT_OF(LINKS) - stack->is_web_page;
    const float width = (row.w - gap * (float)(count - 1)) / (stack->is_web_page ? 1 - LINKS[count].share : 1);
    for (size_t i = 0; i < count; i++) {
        const Button button = {
            .label = LINKS[i].share < 0.2F ? "" : LINKS[i].label, .name = LINKS[i].label, .icon = LINKS[i].icon};
        if (button_run(stack->gui, rect_cut_left(&row, width * LINKS[i].share, gap), button)) {
            navigate(stack, (Route){.to = LINKS[i].to});
        }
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

static void run_tagline(ScreenStack *stack, Title *title, Rect *column) {
    Gui *gui = stack->gui;
    if (title->offer.is_open) {
        tutorial_offer_run(stack, &title->offer, rect_cut_top(column, gui_pick(gui, 56, 42), gui_pick(gui, 18, 9)));
        return;
    }
    const Align align = gui->page.shape == SHAPE_PORTRAIT ? ALIGN_CENTRE : ALIGN_LEFT;
    label_line(gui, rect_inset(rect_cut_top(column, gui_pick(gui, 36, 22), gui_pick(gui, 26, 10)), 6, 0),
               "Trap a line. Turn the game.", label_style(FONT_BOLD, gui_pick(gui, 22, 15), gui->theme->text, align));
}

static void run_title(ScreenStack *stack, void *state) {
    Gui *gui = stack->gui;
    const Rect area = gui->page.area;
    Rect column = rect_around(rect_centre(area), fminf(area.w - 32, 520), fminf(area.h - 24, 760));
    if (gui_is_wide(gui)) {
        column = (Rect){area.x + 56, area.y + 28, 552, 718};
        draw_demo(gui, state, (Point){area.x + 1012, area.y + 482}, 640);
    } else if (gui->page.shape == SHAPE_COMPACT) {
        column = (Rect){area.x + 16, area.y + 10, fminf(area.w * 0.66F, 460), area.h - 22};
        const float size = area.h * 0.74F;
        draw_demo(gui, state, (Point){column.x + column.w + 16 + size * 0.58F, area.y + area.h * 0.6F}, size);
    }
    Rect logo = rect_cut_top(&column, column.h * (gui_is_wide(gui) ? 0.225F : 0.19F), 0);
    if (gui_is_wide(gui)) {
        logo = (Rect){logo.x - 14, logo.y, 670, logo.h};
    }
    decoration_draw_logo(gui->list, logo);
    run_tagline(stack, state, &column);
    run_menu(stack, column);
}

static const ScreenType TITLE = {.name = "title", .state_size = sizeof(Title), .run = run_title};

void title_screen_open(ScreenStack *stack) {
    Title *title = screen_stack_open(stack, &TITLE);
    const Variant board = variant_standard(8, 8);
    title->demo = sample_game_play(&board, SAMPLE_SHOWY, RECORD_MAX_MOVES, random_fresh_seed());
    title->offer = tutorial_offer_begin(stack->app);
}
