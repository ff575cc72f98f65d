/* The Statistics as record.ini. */
#include "arcade/statistics.h"

#include "base/translate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MARKS_PER_LINE = 8, MARK_DIGITS = 8, MOST_GAMES = 999999 };

static const char *const RESULT_NAMES[RESULT_COUNT] = {
    [RESULT_WIN] = "won", [RESULT_DRAW] = "drawn", [RESULT_LOSS] = "lost"};

static ShortText name_count(int level, GameResult result) {
    return text_format("level%d_%s", level, RESULT_NAMES[result]);
}

static bool take_board(Ini *ini, int number, Statistics *statistics, Error *error) {
    const ShortText section = text_format("board %d", number);
    const IniEntry *name = ini_take(ini, section.chars, "name");
    if (name == NULL) {
        return true;
    }
    BoardStatistics *board = &statistics->boards[statistics->board_count++];
    board->id = text_short(name->value);
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        for (GameResult result = 0; result < RESULT_COUNT; result++) {
            if (!ini_take_int(ini, section.chars, name_count(level, result).chars, 0, MOST_GAMES,
                              &board->levels[level - 1].of[result], error)) {
                return false;
            }
        }
    }
    return true;
}

/* "won 5". */
static bool take_recent(Ini *ini, int number, Statistics *statistics, Error *error) {
    const IniEntry *entry = ini_take(ini, "recent", text_format("game%d", number).chars);
    if (entry == NULL) {
        return true;
    }
    const ShortText words = ini_word(entry);
    const size_t length = strcspn(words.chars, " ");
    const int result = text_find_word(text_format("%.*s", (int)length, words.chars).chars, RESULT_NAMES, RESULT_COUNT);
    int64_t level = 0;
    if (result < 0 ||
        !text_parse_int(words.chars + length + strspn(words.chars + length, " "), 1, LEVEL_COUNT, &level)) {
        return ini_reject(entry, _("use won, drawn or lost, and then a level"), error);
    }
    statistics->recent[statistics->recent_count++] = (RecentGame){(int)level, (GameResult)result};
    return true;
}

static bool take_marks(Ini *ini, int number, Statistics *statistics, Error *error) {
    const IniEntry *entry = ini_take(ini, "counted", text_format("games%d", number).chars);
    const ShortText words = entry != NULL ? ini_word(entry) : text_short("");
    const char *word = words.chars;
    for (int i = 0; *word != '\0'; i++) {
        if (i == MARKS_PER_LINE || strspn(word, "0123456789abcdefABCDEF") != MARK_DIGITS) {
            return ini_reject(entry, _("use up to eight numbers of eight hexadecimal digits"), error);
        }
        statistics->known[statistics->known_count++] = (uint32_t)strtoul(word, NULL, 16);
        word += MARK_DIGITS + strspn(word + MARK_DIGITS, " ");
    }
    return true;
}

static bool take(Ini *ini, void *value, Error *error) {
    static const struct {
        bool (*take_one)(Ini *ini, int number, Statistics *statistics, Error *error);
        int count;
    } LISTS[] = {{take_board, STATISTICS_MAX_BOARDS},
                 {take_recent, STATISTICS_MAX_RECENT},
                 {take_marks, STATISTICS_MAX_KNOWN / MARKS_PER_LINE}};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        for (int number = 1; number <= LISTS[i].count; number++) {
            if (!LISTS[i].take_one(ini, number, value, error)) {
                return false;
            }
        }
    }
    return true;
}

static void write_board(const BoardStatistics *board, int number, Buffer *out) {
    ini_write_section(out, text_format("board %d", number).chars);
    ini_write_text(out, "name", board->id.chars);
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        for (GameResult result = 0; result < RESULT_COUNT; result++) {
            if (board->levels[level - 1].of[result] > 0) {
                ini_write_int(out, name_count(level, result).chars, board->levels[level - 1].of[result]);
            }
        }
    }
}

static void write_statistics(const void *value, Buffer *out) {
    const Statistics *statistics = value;
    for (int i = 0; i < statistics->board_count; i++) {
        write_board(&statistics->boards[i], i + 1, out);
    }
    ini_write_section(out, "recent");
    for (int i = 0; i < statistics->recent_count; i++) {
        const RecentGame game = statistics->recent[i];
        ini_write_text(out, text_format("game%d", i + 1).chars,
                       text_format("%s %d", RESULT_NAMES[game.result], game.level).chars);
    }
    ini_write_section(out, "counted");
    for (int first = 0; first < statistics->known_count; first += MARKS_PER_LINE) {
        buffer_print(out, "games%d =", first / MARKS_PER_LINE + 1);
        for (int i = first; i < int_min(first + MARKS_PER_LINE, statistics->known_count); i++) {
            buffer_print(out, " %08" PRIx32, statistics->known[i]);
        }
        buffer_append_text(out, "\n");
    }
}

const StoreFormat STATISTICS_FORMAT = {
    .name = "record", .version = 1, .value_size = sizeof(Statistics), .take = take, .write = write_statistics};
