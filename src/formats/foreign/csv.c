/* Tables with a game_moves column, as in the eOthello archive. */
#include "formats/foreign/foreign.h"

#include "formats/notation/move_text.h"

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

static bool read_header(Span line, TableLayout *out) {
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++) {
        Span rest = line;
        for (size_t column = 0; rest.length > 0; column++) {
            if (names_the_moves(take_field(&rest, *delimiter).text)) {
                *out = (TableLayout){.delimiter = *delimiter, .moves_column = column, .winner_column = SIZE_MAX};
                return true;
            }
        }
    }
    return false;
}

static void read_other_columns(Span header, TableLayout *layout) {
    for (size_t column = 0; header.length > 0; column++) {
        const Span name = take_field(&header, layout->delimiter).text;
        const char *others = layout->other_columns.chars;
        if (span_equals(name, "winner")) {
            layout->winner_column = column;
        } else if (column != layout->moves_column && name.length > 0) {
            layout->other_columns =
                text_format("%s%s%s", others, others[0] != '\0' ? ", " : "", span_excerpt(name).chars);
        }
    }
}

bool csv_recognise(Span text) {
    TableLayout layout;
    return read_header(span_first_line(text), &layout);
}

typedef struct Row {
    Span moves, winner;
} Row;

/* A row that is too short has no moves, and neither has an empty one or a comment. */
static Row take_row(Span *text, const TableLayout *layout) {
    Row row = {.moves = {text->chars, 0}, .winner = {text->chars, 0}};
    if (text->chars[0] == '#') {
        span_take_line(text);
        return row;
    }
    Field field = {.ends_row = false};
    for (size_t column = 0; !field.ends_row; column++) {
        field = take_field(text, layout->delimiter);
        row.moves = column == layout->moves_column ? field.text : row.moves;
        row.winner = column == layout->winner_column ? field.text : row.winner;
    }
    return row;
}

static bool index_games(Archive *archive, Error *error) {
    Span text = archive_contents(archive);
    Span header = span_take_line(&text);
    while (!read_header(header, &archive->table) && text.length > 0) {
        header = span_take_line(&text);
    }
    read_other_columns(header, &archive->table);
    while (text.length > 0) {
        const Span before = text;
        const Span moves = take_row(&text, &archive->table).moves;
        const Span row = {before.chars, before.length - text.length};
        /* Files that were joined repeat their header. */
        if (moves.length > 0 && !names_the_moves(moves) && !archive_add(archive, row, error)) {
            return false;
        }
    }
    return true;
}

static bool replay_entry(const Archive *archive, const Entry *entry, Replay *out, Error *error) {
    Span text = entry->text;
    const Row row = take_row(&text, &archive->table);
    Span moves = row.moves;
    *out = archive_begin_replay(archive);
    if (!move_text_replay(&moves, out, error)) {
        return entry_locate(entry, moves.chars, error);
    }
    out->skipped_tags = archive->table.other_columns;
    if (!replay_read_result(row.winner, out)) {
        replay_skip_tag(out, span_of("winner"));
    }
    return out->record.count > 0 ||
           error_set(error, entry->place, "game_moves should hold moves such as f5d6c3, not \"%s\"",
                     span_excerpt(row.moves).chars);
}

const Reader CSV_READER = {.index = index_games, .replay = replay_entry};
