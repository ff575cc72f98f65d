#include "ui/screens/new_game/editor_history.h"

#include "session/variant_editor.h"

void editor_history_note(EditorHistory *history, const Variant *variant) {
    if (variant_editor_differs(variant, &history->kept[history->current % EDITOR_HISTORY_LENGTH])) {
        history->newest = ++history->current;
        history->oldest = int_max(history->oldest, history->newest - EDITOR_HISTORY_LENGTH + 1);
        history->kept[history->current % EDITOR_HISTORY_LENGTH] = *variant;
    }
}

const Variant *editor_history_step(EditorHistory *history, int step) {
    history->current = int_clamp(history->current + step, history->oldest, history->newest);
    return &history->kept[history->current % EDITOR_HISTORY_LENGTH];
}
