#include "cli/game_sink.h"

#include "base/span.h"
#include "cli/flags.h"

bool game_sink_write(const SavedGame *saved, GameFormat format, const Variant *given, const char *path, bool is_forced,
                     Error *error) {
    if (format == FORMAT_SAVE && is_forced) {
        return save_file_write(path, saved, error);
    }
    Buffer bytes = {0};
    const bool is_written = game_file_export(saved, format, given, &bytes, error)
                                ? flags_write_file(is_forced, path, &bytes, error)
                                : error_set(error, (Place){path, 0}, "%s", error->message);
    buffer_release(&bytes);
    return is_written;
}

void game_sink_note_losses(Console *console, const SavedGame *saved, GameFormat format) {
    const LongText losses = game_file_describe_losses(saved, format);
    for (Span rest = span_of(losses.chars); rest.length > 0;) {
        console_note(console, "%s", span_text(span_take_line(&rest)).chars);
    }
}
