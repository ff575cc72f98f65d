#include "formats/csv.h"

#include "formats/move_text.h"

/* Spreadsheets choose among these by language. */
static const char DELIMITERS[] = ",;\t|";

typedef struct Field {
    Span text; /* without its quotes */
    bool ends_row;
} Field;

/* 0 if it is not quoted, or the quote is never closed. Inside, a quote is doubled. */
static size_t measure_quoted(Span text) {
    for (size_t i = 1; i < text.length && text.chars[0] == '"'; i++) {
        if (text.chars[i] == '"' && !span_starts_with(span_after(text, ++i), "\"")) {
            return i;
        }
    }
    return 0;
}

static Field take_field(Span *text, char delimiter) {
    while (text->length > 0 && text->chars[0] == ' ') {
        *text = span_after(*text, 1);
    }
    const size_t quoted = measure_quoted(*text);
    size_t end = quoted;
    while (end < text->length && text->chars[end] != delimiter && text->chars[end] != '\n') {
        end++;
    }
    const bool is_quoted = quoted > 0 && span_trim((Span){text->chars + quoted, end - quoted}).length == 0;
    const Field field = {.text = span_trim(is_quoted ? (Span){text->chars + 1, quoted - 2} : (Span){text->chars, end}),
                         .ends_row = end == text->length || text->chars[end] == '\n'};
    *text = span_after(*text, end + 1);
    return field;
}

static bool names_the_moves(Span name) {
    return span_equals(name, "game_moves") || span_equals(name, "game moves") || span_equals(name, "game-moves") ||
           span_equals(name, "gamemoves");
}

typedef struct Layout {
    char delimiter;
    size_t column;
} Layout;

static bool read_header(Span line, Layout *out) {
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++) {
        Span rest = line;
        for (size_t column = 0; rest.length > 0; column++) {
            if (names_the_moves(take_field(&rest, *delimiter).text)) {
                *out = (Layout){*delimiter, column};
                return true;
            }
        }
    }
    return false;
}

bool csv_recognise(Span text) {
    Layout layout;
    return read_header(span_first_line(text), &layout);
}

/* Gives the row's moves. A row that is too short gives none, and neither does an empty one or a comment. */
static Span take_row(Span *text, const Layout *layout) {
    Span moves = {text->chars, 0};
    if (text->chars[0] == '#') {
        span_take_line(text);
        return moves;
    }
    Field field = {.ends_row = false};
    for (size_t column = 0; !field.ends_row; column++) {
        field = take_field(text, layout->delimiter);
        moves = column == layout->column ? field.text : moves;
    }
    return moves;
}

static bool index_games(Archive *archive, Error *error) {
    Span text = archive_contents(archive);
    Layout layout = {.delimiter = ','};
    while (text.length > 0 && !read_header(span_take_line(&text), &layout)) {
    }
    while (text.length > 0) {
        const Span moves = take_row(&text, &layout);
        /* Files that were joined repeat their header. */
        if (moves.length > 0 && !names_the_moves(moves) && !archive_add(archive, moves, error)) {
            return false;
        }
    }
    return true;
}

static bool replay_entry(const Archive *archive, const Entry *entry, Replay *out, Error *error) {
    Span text = entry->text;
    *out = archive_begin_replay(archive);
    if (!move_text_replay(&text, out, error)) {
        return entry_locate(entry, text.chars, error);
    }
    return out->record.count > 0 ||
           error_set(error, entry->place, "game_moves should hold moves such as f5d6c3, not \"%s\"",
                     span_excerpt(entry->text).chars);
}

const Reader CSV_READER = {.index = index_games, .replay = replay_entry};
