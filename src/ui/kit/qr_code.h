/* A QR code, for a phone's camera. */
#pragma once

#include "paint/draw.h"

/* Enough for any ShortText. */
enum { QR_CODE_MAX_SIZE = 69 };

typedef struct QrCode {
    int size; /* in modules; 0 if the text could not be encoded */
    bool is_dark[QR_CODE_MAX_SIZE][QR_CODE_MAX_SIZE];
} QrCode;

void qr_code_make(const ShortText *text, QrCode *out);

/* Black on white in any theme, with its quiet margin, and as large as whole pixels allow within the square `rect`. */
void qr_code_draw(DrawList *list, Rect rect, const QrCode *code);
