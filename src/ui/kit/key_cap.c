#include "ui/kit/key_cap.h"

#include "base/translate.h"
#include "ui/kit/label.h"

static ShortText name_key(const Gui *gui, Key key, Key pad_key) {
    static const struct {
        Key key;
        const char *on_keyboard, *on_gamepad;
    } NAMES[] = {
        /* Translators: these are printed on keys, so they are short. */
        {KEY_ENTER, N_("Enter"), "A"},     {KEY_ESCAPE, N_("Esc"), "B"}, {KEY_SPACE, N_("Space"), ""},
        {KEY_DELETE, N_("Del"), ""},       {KEY_HELP, "F1", "Back"},     {KEY_PAGE_UP, N_("PgUp"), "LB"},
        {KEY_PAGE_DOWN, N_("PgDn"), "RB"}, {KEY_PAD_X, "", "X"},         {KEY_PAD_Y, "", "Y"},
        {KEY_PAD_START, "", "Start"},
    };
    const bool is_gamepad = gui->device == DEVICE_GAMEPAD;
    const Key shown = is_gamepad && pad_key != KEY_NONE ? pad_key : key;
    for (size_t i = 0; i < COUNT_OF(NAMES) && gui->device != DEVICE_TOUCH; i++) {
        if (NAMES[i].key == shown) {
            return text_short(is_gamepad ? NAMES[i].on_gamepad : gui_translate(NAMES[i].on_keyboard));
        }
    }
    const bool is_typed = shown > KEY_SPACE && shown < KEY_ENTER && !is_gamepad && gui->device != DEVICE_TOUCH;
    return text_upper(is_typed ? text_format("%c", (char)shown).chars : "");
}

static TextStyle cap_style(const Gui *gui) {
    return label_style(FONT_BOLD, 13, gui->theme->text, ALIGN_CENTRE);
}

float key_cap_measure(const Gui *gui, Key key, Key pad_key) {
    const ShortText name = name_key(gui, key, pad_key);
    return name.chars[0] != '\0' ? fmaxf(label_width(gui, name.chars, cap_style(gui)) + 16, 26) : 0;
}

void key_cap_cut(Gui *gui, Rect *rest, Key key, Key pad_key) {
    const float width = key_cap_measure(gui, key, pad_key);
    if (width > 0) {
        const Rect cap = rect_around(rect_centre(rect_cut_right(rest, width, 8)), width, 26);
        draw_box(gui->list, cap, (BoxStyle){.fill = colour_fade(gui->theme->ink, 0.82F), .radius = 7});
        label_line(gui, cap, name_key(gui, key, pad_key).chars, cap_style(gui));
    }
}
