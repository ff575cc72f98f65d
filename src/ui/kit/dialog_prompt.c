/* The dialog that asks for a name. */
#include "ui/kit/dialog.h"

#include "ui/kit/button.h"
#include "ui/kit/keypad.h"
#include "ui/kit/text_field.h"

#include <string.h>

typedef struct Prompt {
    ShortText title, accept;
    TextField field;
    bool has_keypad;
    void (*on_text)(ScreenStack *stack, void *context, const char *text);
    void *context;
} Prompt;

static ShortText trim(const char *text) {
    ShortText trimmed = text_short(text + strspn(text, " "));
    for (size_t length = strlen(trimmed.chars); length > 0 && trimmed.chars[length - 1] == ' '; length--) {
        trimmed.chars[length - 1] = '\0';
    }
    return trimmed;
}

/* There is no Shift key: each word gets its capital. */
static void type_letter(TextField *field, char capital) {
    const size_t length = strlen(field->text.chars);
    const bool opens_word = field->is_selected || length == 0 || field->text.chars[length - 1] == ' ';
    text_field_type(field, text_format("%c", opens_word ? capital : text_lower_ascii(capital)).chars);
}

static void run_keypad(Gui *gui, Rect rest, TextField *field) {
    const Rect foot = rect_cut_bottom(&rest, rest.h / (KEYPAD_ROWS + 1), gui->page.gap / 2);
    const char letter = keypad_run(gui, rest);
    if (letter != '\0') {
        type_letter(field, letter);
    }
    if (button_run(gui, rect_cell(foot, 2, 1, gui->page.gap, 0), (Button){.label = "Erase", .pad_key = KEY_PAD_X})) {
        text_field_erase(field);
    }
    if (button_run(gui, rect_cell(foot, 2, 1, gui->page.gap, 1), (Button){.label = "Space", .pad_key = KEY_PAD_Y})) {
        text_field_type(field, " ");
    }
}

static void run_prompt(ScreenStack *stack, void *state) {
    Prompt *prompt = state;
    Gui *gui = stack->gui;
    const float row = gui->page.row_height;
    const float gap = 1.5F * gui->page.gap;
    const float keypad_height = prompt->has_keypad ? (KEYPAD_ROWS + 1) * (row + 2) + gap : 0;
    Rect rest = dialog_draw_frame(gui, prompt->title.chars, gui_pick(gui, 560, 440), 2 * row + gap + keypad_height);
    text_field_run(gui, rect_cut_top(&rest, row, gap), &prompt->field, "Type a name");
    const Rect buttons = rect_cut_bottom(&rest, row, gap);
    if (prompt->has_keypad) {
        run_keypad(gui, rest, &prompt->field);
    }
    if (button_run(gui, rect_cell(buttons, 2, 1, gui->page.gap, 0), (Button){.label = "Cancel", .key = KEY_ESCAPE})) {
        screen_stack_close(stack);
    }
    if (button_run(gui, rect_cell(buttons, 2, 1, gui->page.gap, 1),
                   (Button){.label = prompt->accept.chars, .is_main = true})) {
        screen_stack_close(stack);
        prompt->on_text(stack, prompt->context, trim(prompt->field.text.chars).chars);
    }
}

static const ScreenType PROMPT = {.name = "prompt", .state_size = sizeof(Prompt), .run = run_prompt, .is_dialog = true};

void dialog_ask_text(ScreenStack *stack, const TextQuestion *question) {
    const Device device = stack->gui->device;
    const bool has_keypad = device == DEVICE_GAMEPAD || (device == DEVICE_TOUCH && !stack->is_web_page);
    Prompt *prompt = screen_stack_open(stack, &PROMPT);
    *prompt = (Prompt){
        .title = text_short(question->title),
        .accept = text_short(question->accept),
        .field = {.text = text_short(question->suggestion), .is_selected = true, .wants_keyboard = !has_keypad},
        .has_keypad = has_keypad,
        .on_text = question->on_text,
        .context = question->context};
    if (device == DEVICE_GAMEPAD && question->suggestion[0] == '\0') {
        gui_set_focus(stack->gui, KEYPAD_FIRST_KEY);
    }
}
