/* Small questions and messages over the dimmed screen. */
#pragma once

#include "ui/kit/screen_stack.h"

/* For a dialog of any kind: draws its centred panel and title, and returns the room inside. The size is that of the
 * room wanted, and is cut down to the window. */
Rect dialog_draw_frame(Gui *gui, const char *title, float width, float height);

/* The width that the room inside will have. */
float dialog_fit_width(const Gui *gui, float width);

void dialog_tell(ScreenStack *stack, const char *title, const char *text);

/* Each handler is called after its dialog has closed, with the `context` given: usually the state of the screen
 * below, which outlives the dialog. */
typedef struct Question {
    const char *title, *text;
    const char *yes, *no; /* untranslated labels; No is the one that Enter and Esc press, as it is safe */
    void (*on_yes)(ScreenStack *stack, void *context);
    void *context;
    const char *subject; /* if not NULL, a copy of this text is the context instead */
} Question;

void dialog_ask(ScreenStack *stack, const Question *question);

/* Untranslated labels. With no `yes` there is one button. */
typedef struct Answers {
    const char *yes, *no;
} Answers;

/* One pass of a question, for a dialog that keeps its own state. Either answer closes it, and a yes gives true. */
bool dialog_run_question(ScreenStack *stack, const char *title, const char *text, Answers answers);

/* Whether a message or a question is on top. Another would replace it. */
bool dialog_is_telling(const ScreenStack *stack);

typedef struct TextQuestion {
    const char *title;
    const char *suggestion;                                               /* may be "" */
    const char *accept;                                                   /* the main button's, untranslated */
    void (*on_text)(ScreenStack *stack, void *context, const char *text); /* trimmed, and perhaps empty */
    void *context;
} TextQuestion;

/* A player who asks for it with a gamepad or a finger gets keys on the screen. */
void dialog_ask_text(ScreenStack *stack, const TextQuestion *question);
