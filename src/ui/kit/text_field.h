/* A line that the player types. It takes typing wherever the focus is, so a screen has at most one, and no letters
 * as shortcuts. */
#pragma once

#include "ui/kit/gui.h"

typedef struct TextField {
    ShortText text;
    bool is_selected;    /* the text is only a suggestion, which typing replaces */
    bool wants_keyboard; /* it was pressed, or typing is all that its screen is for */
} TextField;

/* Or as many as a ShortText holds: 85 in Chinese. */
enum { TEXT_FIELD_MAX_CHARACTERS = 120 };

/* `prompt` shows while it is empty. Returns whether the text has changed. */
bool text_field_run(Gui *gui, Rect rect, TextField *field, const char *prompt);

/* What typing and Backspace do. Typed text stops at its first line break, or any other control character. */
void text_field_type(TextField *field, const char *typed);
void text_field_erase(TextField *field);
