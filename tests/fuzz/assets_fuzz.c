/* The shipped files, and the trainer's. An input goes to each reader whose mark it holds. Those readers take paths, so
 * it is stored first: with TMPDIR on a memory disk, that costs little. */
#include "arcade/opponent.h"
#include "base/files.h"
#include "base/path.h"
#include "engine/book.h"
#include "engine/opening_book.h"
#include "engine/packing.h"
#include "fuzz/fuzz.h"
#include "learn/lesson.h"
#include "learn/puzzle.h"
#include "paint/theme.h"
#include "train/corpus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_GAMES_SAMPLED = 4, LARGEST_UNPACKED = 1 << 17 };

static bool read_theme(const Folders *folders, const char *path, Error *error) {
    (void)folders;
    Theme theme;
    return theme_read(path, &theme, error);
}

static bool read_opponent(const Folders *folders, const char *path, Error *error) {
    (void)path;
    const LongText variants = path_join(folders->shipped.chars, "variants");
    fuzz_require(symlink(OUTFLANK_SOURCE_DIR "/variants", variants.chars) == 0, "the boards can be found");
    Opponent opponent;
    const bool is_read = opponent_read(folders, 1, &opponent, error);
    if (is_read) {
        const Game game = opponent_make_game(&opponent, 1);
        fuzz_require(game.terms.mode.number == 1, "its stage can begin");
    }
    remove(variants.chars);
    return is_read;
}

static bool read_lesson(const Folders *folders, const char *path, Error *error) {
    (void)folders;
    Lesson lesson;
    if (!lesson_read(path, &lesson, error)) {
        return false;
    }
    fuzz_require(lesson.cover >= 0 && lesson.cover < lesson.step_count, "the cover is one of the steps");
    lesson_release(&lesson);
    return true;
}

static bool read_puzzles(const Folders *folders, const char *path, Error *error) {
    PuzzleList first;
    if (!puzzle_file_load(folders, &first, error)) {
        return false;
    }
    Buffer text = {0};
    PuzzleList second = {0};
    puzzle_file_format(&first, &text);
    fuzz_require(files_write(path, text.bytes, text.length, error) && puzzle_file_load(folders, &second, error) &&
                     second.count == first.count,
                 "written puzzles open");
    for (size_t i = 0; i < second.count; i++) {
        fuzz_require(text_equals(first.puzzles[i].id.chars, second.puzzles[i].id.chars), "they keep their ids");
    }
    buffer_release(&text);
    puzzle_list_release(&first);
    puzzle_list_release(&second);
    return true;
}

static bool read_book(const Folders *folders, const char *path, Error *error) {
    (void)folders;
    Book book;
    if (!book_read(path, &book, error)) {
        return false;
    }
    const Variant variant = variant_standard(6, 6);
    const Position start = position_start(&variant);
    Analysis found;
    fuzz_require(!book_find(&book, &variant, &start, &found) ||
                     position_check_move(&start, &variant, found.move) == MOVE_LEGAL,
                 "a book move is legal");
    book_release(&book);
    return true;
}

static bool read_opening_book(const Folders *folders, const char *path, Error *error) {
    (void)folders;
    OpeningBook book;
    if (!opening_book_read(path, &book, error)) {
        return false;
    }
    const Variant variant = variant_standard(8, 8);
    const Position start = position_start(&variant);
    Analysis found;
    fuzz_require(!opening_book_choose(&book, &variant, &start, &(Random){0}, &found) ||
                     position_check_move(&start, &variant, found.move) == MOVE_LEGAL,
                 "an opening move is legal");
    opening_book_release(&book);
    return true;
}

static bool read_weights(const Folders *folders, const char *path, Error *error) {
    (void)folders;
    Network *network = network_create_from_file(path, NETWORK_MINI, error);
    const bool is_read = network != NULL;
    network_destroy(network);
    return is_read;
}

static bool read_self_play(const Folders *folders, const char *path, Error *error) {
    (void)folders;
    Corpus *corpus = corpus_create(path_folder(path).chars, NETWORK_MOST, error);
    if (corpus == NULL) {
        return false;
    }
    for (size_t i = 0; i < corpus_count_games(corpus) && i < MOST_GAMES_SAMPLED; i++) {
        Sample samples[SQUARE_COUNT];
        fuzz_require(corpus_sample_game(corpus, i, samples) <= SQUARE_COUNT, "a game's samples fit");
    }
    corpus_destroy(corpus);
    return true;
}

static bool store_text(const uint8_t *data, size_t size, const char *path, Error *error) {
    return files_write(path, data, size, error);
}

/* No mutation would find the checksum, so it is added. Weights are far longer than any input, so "~" and two bytes
 * stand for that many zeros. */
static bool store_packed(const uint8_t *data, size_t size, const char *path, Error *error) {
    static const char ZEROS[1 << 16] = {0};
    Buffer bytes = {0};
    for (size_t i = 0; i < size && bytes.length < LARGEST_UNPACKED; i++) {
        if (data[i] == '~' && i + 2 < size) {
            buffer_append(&bytes, ZEROS, (size_t)(data[i + 1] | data[i + 2] << 8));
            i += 2;
        } else {
            buffer_append(&bytes, data + i, 1);
        }
    }
    return packing_finish(&bytes, path, error);
}

typedef struct Asset {
    const char *mark;
    const char *name; /* within assets/ */
    bool (*store)(const uint8_t *data, size_t size, const char *path, Error *error);
    bool (*read)(const Folders *folders, const char *path, Error *error);
} Asset;

static const Asset ASSETS[] = {
    {"= theme", "themes/felt.ini", store_text, read_theme},
    {"= opponent", "opponents/01.ini", store_text, read_opponent},
    {"= lesson", "lessons/01-rules.ini", store_text, read_lesson},
    {"= puzzles", "puzzles/puzzles.ini", store_text, read_puzzles},
    {"OFLKBOOK", "weights/" BOOK_FILE_NAME, store_packed, read_book},
    {"OFLKOPEN", "weights/" OPENING_BOOK_FILE_NAME, store_packed, read_opening_book},
    {"OFLKNETW", "weights/mini.net", store_packed, read_weights},
    {"OFLKPLAY", "games/1." BATCH_EXTENSION, store_packed, read_self_play},
};

static void try_asset(const Asset *asset, const uint8_t *data, size_t size) {
    const char *temporary = getenv("TMPDIR");
    Folders folders = {.shipped = text_format_long("%s/outflank-fuzz-XXXXXX", temporary != NULL ? temporary : "/tmp")};
    const char *root = mkdtemp(folders.shipped.chars);
    const LongText path = folders_asset(&folders, asset->name);
    Error error;
    fuzz_require(root != NULL && files_make_folder(path_folder(path.chars).chars, &error) &&
                     asset->store(data, size, path.chars, &error),
                 "the input is stored");
    fuzz_require(asset->read(&folders, path.chars, &error) || strstr(error.message, folders.shipped.chars) != NULL,
                 "a message names its file");
    for (LongText left = path; strlen(left.chars) >= strlen(folders.shipped.chars); left = path_folder(left.chars)) {
        remove(left.chars);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    buffer_append(&text, data, size);
    for (size_t i = 0; i < COUNT_OF(ASSETS); i++) {
        if (strstr(buffer_text(&text), ASSETS[i].mark) != NULL) {
            try_asset(&ASSETS[i], data, size);
        }
    }
    buffer_release(&text);
    return 0;
}
