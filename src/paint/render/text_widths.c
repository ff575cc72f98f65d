#include "paint/render/text_widths.h"

#include "paint/hash.h"

/* Texts that differ only in their digits are equally wide, so a running clock is measured once. */
static uint64_t width_id(Font font, const char *text) {
    uint64_t id = font;
    for (; *text != '\0'; text++) {
        id = hash_word(id, (unsigned char)(*text >= '0' && *text <= '9' ? '0' : *text));
    }
    return id | UINT64_C(1) << 63;
}

int text_widths_measure(void *context, Font font, int size_px, const char *text) {
    TextWidths *known = context;
    if (known->count > TEXT_WIDTH_SLOTS / 2) {
        memset(known->ids, 0, sizeof known->ids);
        known->count = 0;
    }
    const uint64_t id = width_id(font, text);
    size_t slot = id % TEXT_WIDTH_SLOTS;
    while (known->ids[slot] != id && known->ids[slot] != 0) {
        slot = (slot + 1) % TEXT_WIDTH_SLOTS;
    }
    if (known->ids[slot] == 0) {
        known->ids[slot] = id;
        known->widths[slot] = known->measure_line(known->context, font, text);
        known->count++;
    }
    return text_widths_scale(known->widths[slot], size_px);
}

int text_widths_scale(int width, int size_px) {
    return (int)(((int64_t)width * size_px + MEASURING_PX / 2) / MEASURING_PX);
}
