#include "ui/kit/qr_code.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4 };

void qr_code_make(const ShortText *text, QrCode *out) {
    /* A screen does not get scratched, so the least correction is best: it gives the largest modules. */
    QRcode *code = QRcode_encodeString8bit(text->chars, 0, QR_ECLEVEL_L);
    out->size = code != NULL && code->width <= QR_CODE_MAX_SIZE ? code->width : 0;
    for (int i = 0; i < out->size * out->size; i++) {
        out->is_dark[i / out->size][i % out->size] = (code->data[i] & 1U) != 0;
    }
    QRcode_free(code);
}

void qr_code_draw(DrawList *list, Rect rect, const QrCode *code) {
    const float module = draw_snap(list, rect.w / (float)(code->size + 2 * QUIET_MODULES));
    const float margin = (rect.w - module * (float)code->size) / 2;
    const Point corner = {draw_snap(list, rect.x + margin), draw_snap(list, rect.y + margin)};
    draw_box(list, rect, (BoxStyle){.fill = COLOUR_WHITE, .radius = 2 * module});
    for (int row = 0; row < code->size; row++) {
        for (int from = 0, to = 0; from < code->size; from = ++to) {
            while (to < code->size && code->is_dark[row][to]) {
                to++;
            }
            const Rect run = {corner.x + module * (float)from, corner.y + module * (float)row,
                              module * (float)(to - from), module};
            draw_box(list, run, (BoxStyle){.fill = COLOUR_BLACK});
        }
    }
}
