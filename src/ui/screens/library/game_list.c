#include "ui/screens/library/game_list.h"

#include "session/describe.h"
#include "ui/board/board_view.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/library/library_screens.h"

#include <string.h>

static ShortText summarise(const Game *game) {
    const ShortText state = game_is_over(game)
                                ? text_format("%s, %s", describe_winner(game).chars, describe_score(game).chars)
                                : text_format("Move %d", game->played + 1);
    return text_format("%s · %s", state.chars, describe_variant(&game->record.variant).chars);
}

static const GameCard *find_card(GameList *list, const GameSource *source, int place) {
    GameCard *card = &list->cards[place % GAME_LIST_CARDS];
    if (card->number == place + 1) {
        return card;
    }
    const size_t index = list->search.listed[place];
    SavedGame saved;
    Error error;
    if (source->read(source->context, index, &saved, &error)) {
        *card = (GameCard){.tag = source->tag(source->context, index, saved.title.chars),
                           .summary = summarise(&saved.game),
                           .variant = saved.game.record.variant,
                           .position = saved.game.position};
    } else {
        *card = (GameCard){.is_broken = true,
                           .tag = source->tag(source->context, index, ""),
                           .summary = text_short("It cannot be opened. Press to see why.")};
    }
    card->number = place + 1;
    return card;
}

static void draw_card(Gui *gui, Rect face, const GameCard *card) {
    const Theme *theme = gui->theme;
    Rect rest = rect_inset(face, gui_pick(gui, 10, 6), gui_pick(gui, 8, 5));
    const Rect picture = rect_cut_left(&rest, rest.h, gui_pick(gui, 16, 10));
    if (card->is_broken) {
        draw_icon(gui->list, rect_centre(picture), picture.h * 0.6F, "warning", theme->coral);
    } else {
        board_view_draw_thumbnail(gui->list, picture, &card->variant, &card->position, 0);
    }
    rest = rect_inset(rest, 0, gui_pick(gui, 6, 0));
    label_line(gui, rect_cut_top(&rest, rest.h * 0.4F, 0), card->tag.title.chars,
               label_style(FONT_HEADLINE, gui_pick(gui, 22, 17), theme->text, ALIGN_LEFT));
    label_line(gui, rect_cut_top(&rest, rest.h / 2, 0), card->summary.chars,
               label_style(FONT_MEDIUM, gui_pick(gui, 16, 14), theme->text, ALIGN_LEFT));
    label_line(gui, rest, card->tag.note.chars,
               label_style(FONT_MEDIUM, gui_pick(gui, 14, 13), theme->text, ALIGN_LEFT));
}

static bool read_game(ScreenStack *stack, const GameSource *source, size_t index, SavedGame *out) {
    Error error;
    if (source->read(source->context, index, out, &error)) {
        return true;
    }
    dialog_tell(stack, "Cannot open that game", error.message);
    return false;
}

static void run_card(ScreenStack *stack, GameList *list, Rect rect, const GameSource *source, int place) {
    Gui *gui = stack->gui;
    const size_t index = list->search.listed[place];
    const GameCard *card = find_card(list, source, place);
    const Rect side = card->tag.can_delete ? rect_cut_right(&rect, gui_pick(gui, 56, 46), 6) : (Rect){0};
    const Rect review = !card->is_broken ? rect_cut_right(&rect, gui_pick(gui, 84, 62), 6) : (Rect){0};
    /* The first card in view has the focus, however far the list has been scrolled. */
    const unsigned flags = rect.y >= list->scroll.view.y - 1 ? WIDGET_MAIN : 0;
    const Touch touch = gui_touch(gui, rect, text_format("Game %d", card->number).chars, flags);
    draw_card(gui, button_draw_blank(gui, rect, 0, touch), card);
    SavedGame saved;
    if (touch.is_activated && read_game(stack, source, index, &saved)) {
        import_play_game(stack, &saved, source->origin);
    }
    const ShortText review_name = text_format("Review %d", card->number);
    if (!card->is_broken &&
        button_run(gui, review, (Button){.label = "Review", .name = review_name.chars, .icon = "chart"}) &&
        read_game(stack, source, index, &saved)) {
        navigate(stack, (Route){.to = TO_REVIEW_OF, .game = saved.game});
    }
    const ShortText delete_name = text_format("Delete %d", card->number);
    if (card->tag.can_delete &&
        (button_run(gui, side, (Button){.label = "", .name = delete_name.chars, .icon = "trash"}) ||
         (touch.has_focus && gui_take_key(gui, KEY_DELETE)))) {
        source->ask_to_delete(stack, source->context, index, card->tag.title.chars);
    }
}

static void run_cards(ScreenStack *stack, GameList *list, Rect view, const GameSource *source) {
    Gui *gui = stack->gui;
    const int count = list->search.listed_count;
    const int columns = gui_is_wide(gui) ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const float gap = gui_pick(gui, 14, 8);
    const float pitch = gui_pick(gui, 118, 82) + gap;
    const Rect content = scroll_begin(gui, &list->scroll, view, (float)rows * pitch - gap);
    const int first_row = (int)fmaxf(list->scroll.offset / pitch - 1, 0);
    for (int place = first_row * columns; place < count; place++) {
        const int row_index = place / columns;
        const Rect row = {content.x, content.y + (float)row_index * pitch, content.w, pitch - gap};
        if (row.y > view.y + view.h + pitch) {
            break;
        }
        run_card(stack, list, rect_cell(row, columns, 1, 24, place % columns), source, place);
    }
    scroll_end(gui, &list->scroll);
}

void game_list_forget(GameList *list) {
    memset(&list->search, 0, sizeof list->search);
    memset(list->cards, 0, sizeof list->cards);
}

static void restart_search(Gui *gui, GameList *list) {
    game_list_forget(list);
    list->scroll.offset = 0;
    gui_set_focus(gui, NULL);
}

/* It has a main widget even while it searches, or else Enter would press Back. */
static void run_no_cards(Gui *gui, GameList *list, Rect view, bool is_searched) {
    const TextStyle style = label_style(FONT_MEDIUM, 18, gui->theme->quiet_text, ALIGN_CENTRE);
    if (!is_searched) {
        gui_touch(gui, view, "Searching", WIDGET_MAIN | WIDGET_SILENT);
    } else if (list->words.text.chars[0] == '\0') {
        label_paragraph_centred(gui, view, "No games yet. In a game, choose Save game from the menu.", style);
    } else {
        Rect rest = rect_around(rect_centre(view), 300, 40 + gui->page.row_height);
        label_line(gui, rect_cut_top(&rest, 24, 16), "No game here matches.", style);
        if (button_run(gui, rest, (Button){.label = "Show all", .is_main = true})) {
            list->words = (TextField){0};
            restart_search(gui, list);
        }
    }
}

static ShortText describe_count(const GameSearch *search) {
    const ShortText games = text_count(search->match_count, "game");
    return search->match_count > search->listed_count ? text_format("First %d of %s", search->listed_count, games.chars)
                                                      : games;
}

void game_list_run(ScreenStack *stack, GameList *list, Rect view, const GameSource *source) {
    Gui *gui = stack->gui;
    const bool has_search = source->search_prompt != NULL;
    Rect bar = has_search ? rect_cut_top(&view, gui_pick(gui, 50, 40), gui_pick(gui, 20, 10)) : (Rect){0};
    if (has_search && text_field_run(gui, rect_cut_left(&bar, bar.w * 0.6F, 12), &list->words, source->search_prompt)) {
        restart_search(gui, list);
    }
    const bool is_searched = game_search_advance(&list->search, source, list->words.text.chars);
    if (!is_searched) {
        gui_wake_at(gui, gui->now_ms);
    }
    if (has_search) {
        label_line(gui, bar, is_searched ? describe_count(&list->search).chars : "Searching",
                   label_style(FONT_BOLD, 16, gui->theme->quiet_text, ALIGN_RIGHT));
    }
    if (list->search.listed_count > 0) {
        run_cards(stack, list, view, source);
    } else {
        run_no_cards(gui, list, view, is_searched);
    }
}
