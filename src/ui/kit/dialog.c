#include "ui/kit/dialog.h"

#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

static float find_padding(const Gui *gui) {
    return gui_pick(gui, 28, gui->page.is_phone ? 12 : 14);
}

float dialog_fit_width(const Gui *gui, float width) {
    return fminf(width, gui->page.area.w - 2 * (gui->page.margin + find_padding(gui)));
}

Rect dialog_draw_frame(Gui *gui, const char *title, float width, float height) {
    const float padding = find_padding(gui);
    const float title_height = gui_pick(gui, 40, 28);
    const float whole_height = height + title_height + gui->page.gap + 2 * padding;
    const Rect panel = rect_around(rect_centre(gui->page.area), dialog_fit_width(gui, width) + 2 * padding,
                                   fminf(whole_height, gui->page.area.h - 2 * gui->page.margin));
    panel_draw(gui, panel, 0);
    Rect inside = rect_inset(panel, padding, padding);
    label_line(gui, rect_cut_top(&inside, title_height, gui->page.gap), text_upper(title).chars,
               label_headline(gui, gui_pick(gui, 34, 24), ALIGN_CENTRE));
    return inside;
}

typedef struct Message {
    ShortText title, yes, no, subject;
    LongText text;
    void (*on_yes)(ScreenStack *stack, void *context);
    void *context;
} Message;

bool dialog_run_question(ScreenStack *stack, const char *title, const char *text, Answers answers) {
    Gui *gui = stack->gui;
    const float width = dialog_fit_width(gui, gui_pick(gui, 560, 440));
    const TextStyle style = label_style(FONT_MEDIUM, gui_pick(gui, 18, 15), gui->theme->text, ALIGN_CENTRE);
    const float text_height = label_paragraph_height(gui, width, text, style);
    Rect rest = dialog_draw_frame(gui, title, width, text_height + 1.5F * gui->page.gap + gui->page.row_height);
    const Rect buttons = rect_cut_bottom(&rest, gui->page.row_height, gui->page.gap);
    label_paragraph(gui, rest, text, style);
    const bool is_question = answers.yes != NULL;
    const bool is_yes =
        is_question && button_run(gui, rect_cell(buttons, 2, 1, gui->page.gap, 0), (Button){.label = answers.yes});
    const Rect safe = is_question ? rect_cell(buttons, 2, 1, gui->page.gap, 1) : rect_inset(buttons, width / 4, 0);
    if (is_yes || button_run(gui, safe, (Button){.label = answers.no, .is_main = true})) {
        screen_stack_close(stack);
    }
    return is_yes;
}

static void run_message(ScreenStack *stack, void *state) {
    const Message *message = state;
    const Answers answers = {message->on_yes != NULL ? message->yes.chars : NULL, message->no.chars};
    if (dialog_run_question(stack, message->title.chars, message->text.chars, answers) && message->on_yes != NULL) {
        message->on_yes(stack, message->context);
    }
}

static const ScreenType MESSAGE = {
    .name = "message", .state_size = sizeof(Message), .run = run_message, .is_dialog = true};

bool dialog_is_telling(const ScreenStack *stack) {
    return screen_stack_top(stack) == &MESSAGE;
}

void dialog_ask(ScreenStack *stack, const Question *question) {
    Message *message = screen_stack_open(stack, &MESSAGE);
    *message = (Message){.title = text_short(question->title),
                         .yes = text_short(question->yes),
                         .no = text_short(question->no),
                         .text = text_long(question->text),
                         .on_yes = question->on_yes,
                         .context = question->context};
    if (question->subject != NULL) {
        message->subject = text_short(question->subject);
        message->context = message->subject.chars;
    }
}

void dialog_tell(ScreenStack *stack, const char *title, const char *text) {
    dialog_ask(stack, &(Question){.title = title, .text = text, .yes = "", .no = N_("OK")});
}
