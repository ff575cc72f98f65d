#include "ui/kit/label.h"

#include "base/unicode.h"

#include <string.h>

#define LINE_SPACING 1.34F
#define LARGEST_SCALED_TEXT 22

TextStyle label_headline(const Gui *gui, float size, Align align) {
    TextStyle style = label_style(FONT_HEADLINE, size, gui->theme->text, align);
    style.shadow = gui->theme->ink;
    return style;
}

TextStyle label_banner(const Gui *gui, float size) {
    const Theme *theme = gui->theme;
    TextStyle style = label_headline(gui, size, ALIGN_CENTRE);
    style.colour = theme->is_flat ? theme->gold : colour_mix(theme->gold, COLOUR_WHITE, 0.7F);
    style.colour_bottom = colour_mix(theme->gold, theme->coral, 0.2F);
    style.outline = theme->ink;
    style.outline_width = size / 8;
    return style;
}

static TextStyle enlarged(const Gui *gui, TextStyle style) {
    if (style.size <= LARGEST_SCALED_TEXT) {
        style.size = fmaxf(roundf(style.size * gui->text_scale), gui->page.smallest_text);
    }
    return style;
}

static float measure(const Gui *gui, const char *text, size_t length, TextStyle style) {
    char part[LONG_TEXT_SIZE];
    length = length < sizeof part ? length : sizeof part - 1;
    memcpy(part, text, length);
    part[length] = '\0';
    return draw_measure_text(gui->list, part, style) + 2 * style.outline_width;
}

static size_t next_character(const char *text, size_t at) {
    return at + unicode_measure_character(text + at);
}

/* How many bytes of `text` fit in `width`: whole characters, and at least one. */
static size_t fit_characters(const Gui *gui, const char *text, float width, TextStyle style) {
    size_t length = next_character(text, 0);
    while (text[length] != '\0' && measure(gui, text, next_character(text, length), style) <= width) {
        length = next_character(text, length);
    }
    return length;
}

static LongText cut_short(const Gui *gui, const char *text, float width, TextStyle style) {
    const float room = width - draw_measure_text(gui->list, "…", style);
    return text_format_long("%.*s…", (int)fit_characters(gui, text, room, style), text);
}

static void put(Gui *gui, Rect rect, float y, const char *text, TextStyle style) {
    const float inset = style.outline_width;
    const float x = style.align == ALIGN_LEFT    ? rect.x + inset
                    : style.align == ALIGN_RIGHT ? rect.x + rect.w - inset
                                                 : rect.x + rect.w / 2;
    draw_text(gui->list, (Point){x, y}, text, style);
}

static bool shrink(const Gui *gui, TextStyle *style, float factor) {
    const float size = fmaxf(fminf(floorf(style->size * factor), style->size - 1), gui->page.smallest_text);
    if (size >= style->size) {
        return false;
    }
    style->outline_width *= size / style->size;
    style->size = size;
    return true;
}

float label_line(Gui *gui, Rect rect, const char *text, TextStyle style) {
    if (text[0] == '\0') {
        return 0;
    }
    gui_note_words(gui, rect, text);
    style = enlarged(gui, style);
    if (style.size > rect.h) {
        shrink(gui, &style, rect.h / style.size);
    }
    float width = measure(gui, text, strlen(text), style);
    while (width > rect.w && shrink(gui, &style, rect.w / width)) {
        width = measure(gui, text, strlen(text), style);
    }
    put(gui, rect, rect.y + rect.h / 2, width > rect.w ? cut_short(gui, text, rect.w, style).chars : text, style);
    return fminf(width, rect.w);
}

void label_heading(Gui *gui, Rect rect, const char *text, Align align) {
    label_line(gui, rect, text_upper(text).chars, label_style(FONT_BOLD, 13, gui->theme->quiet_text, align));
}

float label_width(const Gui *gui, const char *text, TextStyle style) {
    return measure(gui, text, strlen(text), enlarged(gui, style));
}

/* The length of the first line of `text`. A word that is wider than a whole line, such as a path, is split. */
static size_t break_line(const Gui *gui, const char *text, float width, TextStyle style) {
    size_t length = strcspn(text, " \n");
    if (length > 0 && measure(gui, text, length, style) > width) {
        return fit_characters(gui, text, width, style);
    }
    while (text[length] == ' ') {
        const size_t longer = length + 1 + strcspn(text + length + 1, " \n");
        if (measure(gui, text, longer, style) > width) {
            break;
        }
        length = longer;
    }
    return length;
}

static const char *skip_line(const char *text, size_t length) {
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

static int count_lines(const Gui *gui, const char *text, float width, TextStyle style) {
    int count = 0;
    for (; *text != '\0'; text = skip_line(text, break_line(gui, text, width, style))) {
        count++;
    }
    return count;
}

float label_paragraph_height(const Gui *gui, float width, const char *text, TextStyle style) {
    style = enlarged(gui, style);
    return ceilf((float)count_lines(gui, text, width, style) * style.size * LINE_SPACING);
}

static int count_room(Rect rect, TextStyle style) {
    return int_max((int)((rect.h + 0.5F) / (style.size * LINE_SPACING)), 1);
}

const char *label_choose_fitting(const Gui *gui, Rect rect, const char *full, const char *brief, TextStyle style) {
    style = enlarged(gui, style);
    shrink(gui, &style, 0.9F);
    return count_lines(gui, full, rect.w, style) <= count_room(rect, style) ? full : brief;
}

/* `sink` is the share of the spare height that goes above the text. */
static float put_paragraph(Gui *gui, Rect rect, const char *text, TextStyle style, float sink) {
    gui_note_words(gui, rect, text);
    style = enlarged(gui, style);
    int wanted = count_lines(gui, text, rect.w, style);
    while (wanted > count_room(rect, style) && shrink(gui, &style, 1)) {
        wanted = count_lines(gui, text, rect.w, style);
    }
    const int count = int_min(wanted, count_room(rect, style));
    const float spacing = style.size * LINE_SPACING;
    const float top = rect.y + (rect.h - (float)count * spacing) * sink;
    for (int i = 0; i < count; i++) {
        const size_t length = break_line(gui, text, rect.w, style);
        LongText line = text_format_long("%.*s", (int)length, text);
        if (i == count - 1 && wanted > count) {
            line = cut_short(gui, text_format_long("%s ", line.chars).chars, rect.w, style);
        }
        put(gui, rect, top + ((float)i + 0.5F) * spacing, line.chars, style);
        text = skip_line(text, length);
    }
    return (float)count * spacing;
}

float label_paragraph(Gui *gui, Rect rect, const char *text, TextStyle style) {
    return put_paragraph(gui, rect, text, style, 0);
}

float label_paragraph_centred(Gui *gui, Rect rect, const char *text, TextStyle style) {
    return put_paragraph(gui, rect, text, style, 0.5F);
}
