#include "ui/library/game_list.h"

#include "app/wording.h"
#include "ui/board/board_view.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens.h"

static ShortText summarise(const Game *game) {
    const Side first = game_outcome(game).winner;
    const ShortText state = game_is_over(game) ? text_format("%s, %d–%d", wording_describe_winner(game).chars,
                                                             position_count(&game->position, first),
                                                             position_count(&game->position, side_other(first)))
                                               : text_format("Move %d", game->played + 1);
    return text_format("%s · %s", state.chars, wording_describe_variant(&game->record.variant).chars);
}

static const GameCard *find_card(GameList *list, const GameSource *source, size_t index, const GameTag *tag) {
    GameCard *card = &list->cards[index % GAME_LIST_CARDS];
    if (card->number == index + 1) {
        return card;
    }
    *card = (GameCard){.number = index + 1, .title = tag->title};
    SavedGame saved;
    Error error;
    if (!source->read(source->context, index, &saved, &error)) {
        card->is_broken = true;
        card->summary = text_short("It cannot be opened. Press to see why.");
        return card;
    }
    card->title = saved.title.chars[0] != '\0' ? saved.title : card->title;
    card->summary = summarise(&saved.game);
    card->variant = saved.game.record.variant;
    card->position = saved.game.position;
    return card;
}

static void draw_card(Gui *gui, Rect face, const GameCard *card, const GameTag *tag) {
    const Theme *theme = gui->theme;
    Rect rest = rect_inset(face, gui_pick(gui, 10, 6), gui_pick(gui, 8, 5));
    const Rect picture = rect_cut_left(&rest, rest.h, gui_pick(gui, 16, 10));
    if (card->is_broken) {
        draw_icon(gui->list, rect_centre(picture), picture.h * 0.6F, "warning", theme->coral);
    } else {
        board_view_draw_thumbnail(gui->list, picture, &card->variant, &card->position, 0);
    }
    rest = rect_inset(rest, 0, gui_pick(gui, 6, 0));
    label_line(gui, rect_cut_top(&rest, rest.h * 0.4F, 0), card->title.chars,
               label_style(FONT_HEADLINE, gui_pick(gui, 22, 17), theme->text, ALIGN_LEFT));
    label_line(gui, rect_cut_top(&rest, rest.h / 2, 0), card->summary.chars,
               label_style(FONT_MEDIUM, gui_pick(gui, 16, 14), theme->text, ALIGN_LEFT));
    label_line(gui, rest, tag->note.chars, label_style(FONT_MEDIUM, gui_pick(gui, 14, 13), theme->text, ALIGN_LEFT));
}

static void review_game(Stage *stage, const SavedGame *saved) {
    review_screen_open(stage, &saved->game);
}

static void open_game(Stage *stage, const GameSource *source, size_t index, void (*open)(Stage *, const SavedGame *)) {
    SavedGame saved;
    Error error;
    if (source->read(source->context, index, &saved, &error)) {
        open(stage, &saved);
    } else {
        dialog_tell(stage, "Cannot open that game", error.message);
    }
}

static bool run_card(Stage *stage, GameList *list, Rect rect, const GameSource *source, size_t index) {
    Gui *gui = stage->gui;
    const GameTag tag = source->tag(source->context, index);
    const GameCard *card = find_card(list, source, index, &tag);
    const Rect side = tag.can_delete ? rect_cut_right(&rect, gui_pick(gui, 56, 46), 6) : (Rect){0};
    const Rect review = !card->is_broken ? rect_cut_right(&rect, gui_pick(gui, 84, 62), 6) : (Rect){0};
    const Touch touch =
        gui_touch(gui, rect, text_format("Game %d", (int)index + 1).chars, index == 0 ? WIDGET_MAIN : 0);
    draw_card(gui, button_draw_blank(gui, rect, 0, touch), card, &tag);
    if (touch.is_activated) {
        open_game(stage, source, index, import_play_game);
    }
    const ShortText review_name = text_format("Review %d", (int)index + 1);
    if (!card->is_broken &&
        button_run(gui, review, (Button){.label = "Review", .name = review_name.chars, .icon = "chart"})) {
        open_game(stage, source, index, review_game);
    }
    const ShortText delete_name = text_format("Delete %d", (int)index + 1);
    return tag.can_delete &&
           (button_run(gui, side, (Button){.label = "", .name = delete_name.chars, .icon = "trash"}) ||
            (touch.has_focus && gui_take_key(gui, KEY_DELETE)));
}

bool game_list_run(Stage *stage, GameList *list, Rect view, const GameSource *source, size_t *to_delete) {
    Gui *gui = stage->gui;
    const size_t columns = gui_is_wide(gui) ? 2 : 1;
    const float gap = gui_pick(gui, 14, 8);
    const float pitch = gui_pick(gui, 118, 82) + gap;
    const size_t rows = (source->count + columns - 1) / columns;
    const Rect content = scroll_begin(gui, &list->scroll, view, (float)rows * pitch - gap);
    bool wants_delete = false;
    const size_t first_row = (size_t)fmaxf(list->scroll.offset / pitch - 1, 0);
    for (size_t index = first_row * columns; index < source->count; index++) {
        const size_t row_index = index / columns;
        const Rect row = {content.x, content.y + (float)row_index * pitch, content.w, pitch - gap};
        if (row.y > view.y + view.h + pitch) {
            break;
        }
        if (run_card(stage, list, rect_cell(row, (int)columns, 1, 24, (int)(index % columns)), source, index)) {
            wants_delete = true;
            *to_delete = index;
        }
    }
    scroll_end(gui, &list->scroll);
    return wants_delete;
}
