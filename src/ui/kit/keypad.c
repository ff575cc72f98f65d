#include "ui/kit/keypad.h"

#include "ui/kit/button.h"

enum { KEY_COUNT = 36 };

static float find_gap(const Gui *gui) {
    return gui_pick(gui, 10, 5);
}

static int count_rows(const Gui *gui, float width) {
    const float columns = (width + find_gap(gui)) / (LEAST_TARGET + find_gap(gui));
    return columns < 9 ? 6 : columns < 12 || !gui->page.is_phone ? 4 : 3;
}

float keypad_height(const Gui *gui, float width) {
    return (float)count_rows(gui, width) * (gui->page.row_height + find_gap(gui)) - find_gap(gui);
}

char keypad_run(Gui *gui, Rect rect) {
    static const char KEYS[KEY_COUNT + 1] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const int rows = count_rows(gui, rect.w);
    char pressed = '\0';
    for (int i = 0; i < KEY_COUNT; i++) {
        const char key[] = {KEYS[i], '\0'};
        if (button_run(gui, rect_cell(rect, KEY_COUNT / rows, rows, find_gap(gui), i),
                       (Button){.label = key, .text = key})) {
            pressed = KEYS[i];
        }
    }
    return pressed;
}
