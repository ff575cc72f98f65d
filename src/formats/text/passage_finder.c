/* Finds where each game of a free text starts and ends. */
#include "formats/text/passage.h"

#include "formats/notation/phrases.h"
#include "formats/text/diagram.h"

enum { MOST_NUMBER = 1000 };

/* The last game found, which later lines may belong to. */
typedef struct OpenGame {
    bool is_open;
    bool is_after_gap; /* a blank line has come since */
    bool has_gaps;     /* it has gone on after one */
    bool is_told, is_link;
    bool wants_turn; /* it is a picture, and no caption has said whose turn it is */
    bool is_sheet;
    SquareSet drawn; /* a picture's discs */
    SquareSet squares;
    int line_count; /* of moves, or a position */
    bool is_numbered;
    uint8_t numbers[MOST_NUMBER / 8];
    bool is_replayed, is_broken; /* it is replayed only if a later line makes that necessary */
} OpenGame;

typedef struct Finder {
    Archive *archive;
    Span rest;
    const char *caption; /* a line that states a turn or a result, and that no game above has taken */
    bool is_caption_turn;
    OpenGame game;
    Replay replay;
    Part part;
} Finder;

static void extend_game(Finder *finder) {
    Span *text = &finder->archive->entries[finder->archive->count - 1].text;
    text->length = (size_t)(finder->part.text.chars + finder->part.text.length - text->chars);
    finder->caption = NULL;
}

static void note_moves(OpenGame *game, const MoveLine *line) {
    game->squares = squares_union(game->squares, line->squares);
    game->has_gaps |= game->is_after_gap && game->line_count > 0;
    game->is_after_gap = false;
    game->is_link |= line->is_link;
    game->line_count++;
    for (int i = 0; i < line->moves.count; i++) {
        const int number = line->moves.items[i].number;
        if (number != UNNUMBERED) {
            game->is_numbered = true;
            game->numbers[number / 8] |= (uint8_t)(1U << number % 8);
        }
    }
}

static bool begin_game(Finder *finder, Error *error) {
    const Part *part = &finder->part;
    const bool is_picture = part->kind == PART_PICTURE;
    const bool has_caption = finder->caption != NULL && (is_picture || !finder->is_caption_turn);
    finder->game = (OpenGame){.is_open = true,
                              .is_told = part->line.is_embedded && part->line.weight == 1,
                              .wants_turn = is_picture && !(has_caption && finder->is_caption_turn)};
    if (is_picture) {
        finder->game.drawn = squares_union(part->picture.grid.discs[SIDE_BLACK], part->picture.grid.discs[SIDE_WHITE]);
        finder->game.is_sheet = !squares_is_empty(part->picture.numbered);
    } else {
        note_moves(&finder->game, &part->line);
    }
    if (!archive_add(finder->archive, (Span){has_caption ? finder->caption : part->text.chars, 0}, error)) {
        return false;
    }
    extend_game(finder);
    return true;
}

static void replay_game(Finder *finder) {
    if (!finder->game.is_replayed) {
        const char *fault = NULL;
        Error ignored;
        const Span text = finder->archive->entries[finder->archive->count - 1].text;
        finder->game.is_broken = !passage_replay(finder->archive, text, &finder->replay, &fault, &ignored);
        finder->game.is_replayed = true;
    }
}

/* Plays the line in the game above, if that has been replayed. Gives how many of its moves were legal. */
static int play_on(Finder *finder) {
    const WrittenMoves *moves = &finder->part.line.moves;
    const int before = finder->replay.record.count;
    for (int i = 0; i < moves->count && finder->game.is_replayed && !finder->game.is_broken; i++) {
        Error ignored;
        const Square square = moves->items[i].square;
        const bool is_legal = square != SQUARE_NONE && replay_play(&finder->replay, square, &ignored);
        finder->game.is_broken = !is_legal && !moves->items[i].is_aside;
    }
    return finder->replay.record.count - before;
}

/* Whether the line's numbers count moves, not games, and its first is new to the game above. */
static bool is_numbered_on(const OpenGame *game, const MoveLine *line) {
    const int first = line->moves.items[0].number;
    int unnumbered = 0;
    for (int i = 0; i < line->moves.count && unnumbered < 2; i++) {
        const WrittenMove *move = &line->moves.items[i];
        unnumbered = move->number != UNNUMBERED ? 0 : unnumbered + (move->square != SQUARE_PASS && !move->is_aside);
    }
    return game->is_numbered && first != UNNUMBERED && (game->numbers[first / 8] >> first % 8 & 1) == 0 &&
           unnumbered < 2 && !line->is_embedded;
}

/* Moves below a diagram led to it, or go on from it. */
static bool follows_picture(Finder *finder, bool opens) {
    OpenGame *game = &finder->game;
    const MoveLine *line = &finder->part.line;
    if (game->line_count > 0) {
        return !squares_is_empty(game->drawn) && squares_is_empty(squares_without(line->squares, game->drawn)) &&
               squares_is_empty(squares_common(line->squares, game->squares));
    }
    if (squares_has(game->drawn, line->moves.items[0].square)) {
        return true;
    }
    return !line->is_embedded && !(opens && game->is_after_gap && squares_count(game->drawn) > SETUP_DISCS);
}

/* A line that is legal in the game above continues it. So does one that goes wrong there but could not open a game
 * either, so that a slip is reported under its true number and does not leave half a game that looks sound. */
static bool continues_game(Finder *finder, bool opens) {
    OpenGame *game = &finder->game;
    const MoveLine *line = &finder->part.line;
    const bool starts_again = opens && !squares_is_empty(squares_common(game->squares, line->squares));
    const bool is_short_list = game->line_count == 1 && opens && (starts_again || line->is_glued);
    if (!game->is_open || game->is_sheet) {
        return false;
    }
    if (follows_picture(finder, opens) && (game->line_count > 0 || !squares_is_empty(game->drawn))) {
        game->is_replayed &= game->line_count > 0;
        play_on(finder);
        return true;
    }
    if (is_numbered_on(game, line) && !is_short_list) {
        play_on(finder);
        return true;
    }
    const bool is_set_apart = (game->is_after_gap && !game->has_gaps) || (line->is_embedded && !game->is_told) ||
                              (line->is_labelled && line->is_glued && !squares_is_empty(game->squares));
    if (game->line_count == 0 || starts_again || (opens && is_set_apart)) {
        return false;
    }
    replay_game(finder);
    if (game->is_broken) {
        return !opens && !is_set_apart;
    }
    const int played = play_on(finder);
    const bool is_lone = line->weight == 1 && !opens;
    const bool belongs = played > 0 || (game->line_count > 1 && !is_set_apart);
    return !game->is_broken || is_lone ||
           (belongs && !opens && !(game->is_after_gap && line->is_glued) &&
            !position_is_over(&finder->replay.position, &finder->replay.record.variant));
}

/* Reads the next line that has moves, if it is near. */
static bool peek(const Finder *finder, MoveLine *out) {
    enum { MOST_LINES_AHEAD = 3 };
    Span rest = finder->rest;
    for (int i = 0; i < MOST_LINES_AHEAD && rest.length > 0; i++) {
        move_line_read(span_take_line(&rest), out);
        if (out->weight > 0) {
            return true;
        }
    }
    return false;
}

/* Whether a square with words after it ends the game above, though the next game follows at once. */
static bool is_last_move(Finder *finder) {
    if (!finder->game.is_open || finder->game.is_after_gap) {
        return false;
    }
    replay_game(finder);
    const Replay *replay = &finder->replay;
    return finder->game.line_count > 1 || phrases_find_result(finder->part.text).ending != ENDING_NONE ||
           move_line_count_legal(&finder->part.line, 0, &replay->record.variant, replay->position, 1) == 1;
}

/* Whether a line of words and a few squares stands above a game, and says at most how that game opens. */
static bool is_title(Finder *finder, bool opens) {
    enum { MOST_SQUARES = 3 };
    const MoveLine *line = &finder->part.line;
    MoveLine next;
    if (!line->has_words || line->weight > MOST_SQUARES || line->is_labelled || finder->game.is_told ||
        (!line->is_embedded && line->moves.items[0].number != UNNUMBERED) || !peek(finder, &next) || next.weight < 2 ||
        !move_line_opens_game(&next, &finder->archive->variant)) {
        return false;
    }
    if (line->weight == 1) {
        return line->is_embedded || !is_last_move(finder);
    }
    const int start = move_line_find_start(line, &finder->archive->variant);
    bool is_repeated = opens && !next.has_words;
    for (int i = start; i < line->moves.count && is_repeated; i++) {
        is_repeated = i - start < next.moves.count && line->moves.items[i].square == next.moves.items[i - start].square;
    }
    return is_repeated || (line->longest.weight == 1 && !opens);
}

/* Whether a line with words in it that continues no game is meant as one, even if it has a slip. */
static bool is_meant_as_game(const Finder *finder, bool opens) {
    enum { SURELY_MOVES = 5 };
    const MoveLine *line = &finder->part.line;
    const Variant *variant = &finder->archive->variant;
    const Position start = position_start(variant);
    Side turn;
    if (line->is_remark && !line->is_glued) {
        return line->weight >= 3 && !phrases_find_turn(finder->part.text, &turn) &&
               move_line_count_legal(line, 0, variant, start, line->weight) == line->weight;
    }
    if (line->weight == 1 && line->is_embedded) {
        MoveLine next;
        if (!opens || !peek(finder, &next) || next.weight != 1) {
            return false;
        }
        const Position after = position_advance(&start, variant, line->moves.items[line->longest.start].square);
        return move_line_count_legal(&next, 0, variant, after, 1) == 1;
    }
    const SquareSet near = variant_around(variant, position_occupied(&start));
    const WrittenMove *first = &line->moves.items[line->longest.start];
    const bool is_near = squares_has(near, first->square) || first->square == SQUARE_NONE ||
                         (line->longest.start + 1 < line->moves.count && squares_has(near, first[1].square));
    return opens || line->longest.weight >= SURELY_MOVES ||
           (line->longest.weight >= 2 && (is_near || !line->is_embedded));
}

/* A line with no moves of its own may say whose turn it is or how the game ended, above that game or below it. */
static void read_caption(Finder *finder) {
    OpenGame *game = &finder->game;
    const Part *part = &finder->part;
    if (span_trim(part->text).length == 0) {
        game->is_after_gap = true;
        return;
    }
    Side turn;
    const bool is_turn = phrases_find_turn(part->text, &turn);
    const bool is_result = phrases_find_result(part->text).ending != ENDING_NONE;
    const bool is_remark = part->line.weight > 0 || part->line.skipped != 0;
    if (!is_turn && !is_result && !is_remark) {
        return;
    }
    /* "Game 2: White resigns" is the title of the moves straight below it. */
    MoveLine next;
    move_line_read(span_first_line(finder->rest), &next);
    const bool is_numbered = span_find_any(part->text, "0123456789:") < part->text.length;
    const bool heads_game =
        (game->is_after_gap || is_numbered) && move_line_opens_game(&next, &finder->archive->variant);
    const bool ends_game = game->line_count > 0 && !game->is_after_gap;
    if (game->is_open && (is_turn ? game->wants_turn || ends_game : !heads_game) &&
        (!move_line_is_substantial(&part->line))) {
        game->wants_turn &= !is_turn;
        extend_game(finder);
    } else if ((is_turn || is_result) && part->line.weight == 0) {
        finder->caption = part->text.chars;
        finder->is_caption_turn = is_turn;
    }
}

static bool read_text(Finder *finder, Error *error) {
    OpenGame *game = &finder->game;
    const MoveLine *line = &finder->part.line;
    const bool opens = move_line_opens_game(line, &finder->archive->variant);
    if (line->weight > 0 && is_title(finder, opens)) {
        game->is_open &= !move_line_is_substantial(line);
        return true;
    }
    /* A shared game often comes with a link to itself. */
    if (game->is_open && opens && line->weight >= 2 && line->is_link != game->is_link &&
        squares_equal(line->squares, game->squares)) {
        return true;
    }
    const bool may_continue = move_line_is_substantial(line) || (line->weight > 0 && game->is_told);
    if (may_continue && continues_game(finder, opens)) {
        extend_game(finder);
        note_moves(game, line);
        return true;
    }
    const bool is_announced =
        line->is_labelled || (line->weight > 0 && !line->is_embedded && line->moves.items[0].number != UNNUMBERED);
    if (line->weight > 0 &&
        ((!line->has_words && !line->is_remark) || is_announced || is_meant_as_game(finder, opens))) {
        return begin_game(finder, error);
    }
    game->is_open &= !may_continue;
    read_caption(finder);
    return true;
}

/* A picture of the game above, as it stands, is no new game. */
static bool illustrates_game(Finder *finder) {
    if (!finder->game.is_open || squares_is_empty(finder->game.squares)) {
        return false;
    }
    /* Moves in columns could not be followed line by line. */
    finder->game.is_replayed &= !finder->game.is_broken;
    replay_game(finder);
    return !finder->game.is_broken && diagram_shows(&finder->part.picture, &finder->replay);
}

bool passage_find_all(Archive *archive, Error *error) {
    Finder finder = {.archive = archive, .rest = archive_contents(archive)};
    while (finder.rest.length > 0) {
        passage_take_part(&finder.rest, &finder.part);
        if (finder.part.kind == PART_PICTURE && illustrates_game(&finder)) {
            finder.game.is_after_gap = false;
            extend_game(&finder);
        } else if (!(finder.part.kind == PART_TEXT ? read_text(&finder, error) : begin_game(&finder, error))) {
            return false;
        }
    }
    return true;
}
