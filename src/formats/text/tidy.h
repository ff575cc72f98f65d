/* Takes off what carried a text here (markup, terminal colours, a link, a keyboard's wide letters), so that the readers
 * meet one spelling of each thing. Every line stays where it was. */
#pragma once

#include "base/buffer.h"

/* Stands in for a link, before the part of it that holds moves. */
#define TIDY_LINK "://"

void tidy_text(Buffer *text);

/* Blanks the marks that open comments and variations, for a text whose only moves stand in one. */
void tidy_uncomment(Buffer *text);
