/* What the computer's character says, in any game against it. */
#include "ui/screens/play/play.h"

#include "arcade/remarks.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { SPEECH_MS = 4000, FADE_MS = 120 };

void speech_begin(ScreenStack *stack, Speech *speech, int64_t at_ms) {
    const Game *game = screen_game(stack);
    const Side speaker = side_other(game_viewpoint(game));
    if (!game_is_solo(game) || game_seat_kind(game, speaker) != SEAT_COMPUTER) {
        return;
    }
    const Opponent *opponent = arcade_opponent(app_arcade(stack->app), game->terms.players[speaker].level);
    const char *line = opponent != NULL ? remarks_choose(opponent, game, speaker) : "";
    if (line[0] != '\0') {
        *speech = (Speech){text_short(line), panel_player_portrait(game, speaker), at_ms};
    }
}

bool speech_is_showing(Gui *gui, const Speech *speech) {
    if (speech->text.chars[0] == '\0' || gui->now_ms >= speech->at_ms + SPEECH_MS) {
        return false;
    }
    gui_wake_at(gui, speech->at_ms + (gui->now_ms < speech->at_ms ? 0 : SPEECH_MS));
    return gui->now_ms >= speech->at_ms;
}

void speech_draw(Gui *gui, const Speech *speech, Rect rect) {
    const Theme *theme = gui->theme;
    draw_push_fade(gui->list, float_mix(0.3F, 1, gui_animate(gui, speech->at_ms, FADE_MS)), (Point){0, 0});
    if (!gui_is_wide(gui)) {
        const float face = rect.w < 260 ? 34 : 44;
        panel_draw_portrait(gui, rect_centre(rect_cut_left(&rect, face, 10)), face, speech->portrait.chars,
                            theme->text);
    }
    const float y = rect_centre(rect).y;
    const float right = rect.x + rect.w;
    const Point to_card[] = {{right - 1, y - 8}, {right - 1, y + 8}, {right + 12, y + 10}};
    const Point to_face[] = {{rect.x + 1, y - 7}, {rect.x + 1, y + 7}, {rect.x - 7, y}};
    draw_box(gui->list, rect, (BoxStyle){.fill = theme->text, .radius = gui_pick(gui, 14, 10)});
    draw_polygon(gui->list, gui_is_wide(gui) ? to_card : to_face, 3, (BoxStyle){.fill = theme->text});
    label_paragraph_centred(gui, rect_inset(rect, 6, 2), speech->text.chars,
                            label_style(FONT_BOLD, gui_pick(gui, 16, 14), theme->ink, ALIGN_CENTRE));
    draw_pop(gui->list);
}
