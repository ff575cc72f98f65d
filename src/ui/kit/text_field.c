#include "ui/kit/text_field.h"

#include "base/unicode.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

static void keep_characters(char *text, size_t count) {
    for (size_t i = 0; i < count; i++) {
        text += unicode_measure_character(text);
    }
    *text = '\0';
}

void text_field_type(TextField *field, const char *typed) {
    int length = 0;
    while (length < LONG_TEXT_SIZE && !text_is_control(typed[length])) {
        length++;
    }
    field->text = text_format("%s%.*s", field->is_selected ? "" : field->text.chars, length, typed);
    keep_characters(field->text.chars, TEXT_FIELD_MAX_CHARACTERS);
    field->is_selected = false;
}

void text_field_erase(TextField *field) {
    const size_t count = unicode_count_characters(field->text.chars);
    keep_characters(field->text.chars, field->is_selected || count == 0 ? 0 : count - 1);
    field->is_selected = false;
}

static bool edit(Gui *gui, TextField *field) {
    if (gui_take_event(gui, EVENT_COMPOSITION)) {
        gui->composition = text_short(gui->event.text);
    } else if (gui->event.kind == EVENT_TEXT || gui->event.kind == EVENT_FOCUS_LOST) {
        gui->composition = (ShortText){0};
    } else if (gui->composition.chars[0] != '\0') {
        /* Enter, Esc and Backspace are for the input method, though macOS reports them too. */
        gui_take_event(gui, EVENT_KEY);
    }
    if (gui_take_event(gui, EVENT_TEXT) || gui_take_event(gui, EVENT_PASTE)) {
        text_field_type(field, gui->event.text);
        return true;
    }
    if (gui_take_key(gui, KEY_BACKSPACE)) {
        text_field_erase(field);
        return true;
    }
    field->is_selected = gui_take_shortcut(gui, 'a') || field->is_selected;
    return false;
}

static void draw_field(Gui *gui, Rect rect, const TextField *field, const char *prompt) {
    const Theme *theme = gui->theme;
    draw_box(gui->list, rect, (BoxStyle){.fill = theme->ink, .edge = theme->quiet_text, .edge_width = 2, .radius = 10});
    const Rect inside = rect_inset(rect, 14, 0);
    TextStyle style = label_style(FONT_BOLD, gui_pick(gui, 19, 16), theme->text, ALIGN_LEFT);
    const char *composition = gui->is_inert ? "" : gui->composition.chars;
    const bool is_composing = composition[0] != '\0';
    const LongText line =
        text_format_long("%s%s", is_composing && field->is_selected ? "" : field->text.chars, composition);
    /* The end is where the typing happens, so it is the start of a long text that goes out of sight. */
    const char *shown = line.chars;
    while (*shown != '\0' && label_width(gui, shown, style) > inside.w - 4) {
        shown += unicode_measure_character(shown);
    }
    const float width = label_width(gui, shown, style);
    const float height = fminf(rect.h - 14, 28);
    const Rect caret = {inside.x + width + 1, rect.y + (rect.h - height) / 2, 2, height};
    if (is_composing) {
        const float underlined = fminf(label_width(gui, composition, style), width);
        draw_box(gui->list, (Rect){inside.x + width - underlined, caret.y + height - 2, underlined, 2},
                 (BoxStyle){.fill = theme->sky});
    }
    if (field->is_selected && !is_composing && *shown != '\0') {
        draw_box(gui->list, (Rect){inside.x - 3, caret.y, width + 6, height},
                 (BoxStyle){.fill = theme->sky, .radius = 4});
        style.colour = theme->ink;
    } else {
        draw_box(gui->list, caret, (BoxStyle){.fill = theme->gold});
    }
    label_line(gui, inside, shown, style);
    if (*shown == '\0') {
        label_line(gui, rect_inset(inside, 8, 0), prompt, label_style(FONT_MEDIUM, 16, theme->quiet_text, ALIGN_LEFT));
    }
}

bool text_field_run(Gui *gui, Rect rect, TextField *field, const char *prompt) {
    if (gui->is_inert) {
        draw_field(gui, rect, field, prompt);
        return false;
    }
    if (gui->event.kind == EVENT_POINTER_DOWN && rect_contains(rect, gui->pointer)) {
        field->is_selected = false;
        field->wants_keyboard = true;
    }
    const bool has_changed = edit(gui, field);
    draw_field(gui, rect, field, prompt);
    const float scale = gui->page.scale;
    gui->typing = (Typing){.has_field = true,
                           .wants_keyboard = field->wants_keyboard,
                           .is_selected = field->is_selected,
                           .rect = {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale},
                           .text = field->text};
    return has_changed;
}
