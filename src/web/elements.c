#include "web/elements.h"

#include "base/translate.h"
#include "paint/hash.h"
#include "web/bridge.h"

IMPORT(elements, add)
void page_add_control(uint32_t widget, int square, int row, const char *label, const char *detail, const Rect *rect,
                      bool has_focus);
IMPORT(elements, show) void page_show_controls(const char *words, const char *board_name);
IMPORT(elements, announce) void page_announce(const char *words);

static uint64_t fingerprint(const Outline *outline) {
    uint64_t hash = hash_bytes(0, buffer_text(&outline->words), outline->words.length);
    for (const Control *control = outline->controls; control < outline->controls + outline->control_count; control++) {
        hash = hash_word(hash_word(hash, control->widget), control->has_focus);
        hash = hash_bytes(hash, &control->rect, sizeof control->rect);
        hash = hash_bytes(hash, control->label.chars, strlen(control->label.chars));
        hash = hash_bytes(hash, control->detail.chars, strlen(control->detail.chars));
    }
    return hash;
}

void elements_update(Elements *elements, const Ui *ui, const Frame *frame) {
    if (frame->announcement[0] != '\0') {
        page_announce(frame->announcement);
    }
    Outline *outline = &elements->outline;
    ui_describe(ui, outline);
    const uint64_t before = elements->shown;
    elements->shown = fingerprint(outline);
    if (elements->shown != before) {
        for (const Control *control = outline->controls; control < outline->controls + outline->control_count;
             control++) {
            page_add_control(control->widget, control->square, square_row(control->square), control->label.chars,
                             control->detail.chars, &control->rect, control->has_focus);
        }
        page_show_controls(buffer_text(&outline->words), _("Board"));
    }
}
