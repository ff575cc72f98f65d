/* Keeps the page's elements for screen readers in step with the interface. */
#pragma once

#include "ui/ui.h"

/* Zeroed, it is ready. */
typedef struct Elements {
    Outline outline;
    uint64_t shown; /* a fingerprint of the outline that the page has */
} Elements;

/* `frame` is the last that `ui` made. */
void elements_update(Elements *elements, const Ui *ui, const Frame *frame);
