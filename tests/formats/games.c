#include "formats/games.h"

#include "support/check.h"

static GameTerms make_terms(Random *random) {
    GameTerms terms = {.undo = UNDO_FREE, .seed = (int64_t)(random_next(random) >> 1)};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        terms.players[side].level = random_below(random, 2) * random_below(random, LEVEL_COUNT + 1);
        terms.players[side].name = text_short(random_below(random, 2) == 0 ? SIDE_TITLES[side] : "");
    }
    if (random_below(random, 2) == 0) {
        terms.time = (TimeControl){1 + random_below(random, CLOCK_MAX_MINUTES), random_below(random, 4) * 20};
    }
    if (random_below(random, 4) == 0) {
        terms.series = (Series){.length = 9, .wins = {random_below(random, 5), 2}, .draws = random_below(random, 3)};
        terms.handicap = random_below(random, 5);
        const int stage = random_below(random, 13);
        terms.mode = (ModeTag){stage > 0 ? MODE_ARCADE : MODE_FREE_PLAY, stage};
    }
    return terms;
}

static Record make_opening(Random *random, const Variant *variant) {
    Record record = record_begin(variant);
    if (random_below(random, 4) == 0) {
        const Record before = record_play_randomly(&record, random_below(random, 12), random);
        record.start = record_position(&before, before.count);
        record.start.to_move = (Side)random_below(random, SIDE_COUNT);
    }
    return record_play_randomly(&record, random_below(random, 2) * 4, random);
}

SavedGame games_make_random(Random *random, const Variant *variant) {
    const Record opening = make_opening(random, variant);
    GameTerms terms = make_terms(random);
    terms.dealt_moves = opening.count;
    Game game = game_begin(&opening, &terms);
    const Record whole =
        record_play_randomly(&opening, random_below(random, 2 * squares_count(variant->squares)), random);
    for (int i = opening.count; i < whole.count; i++) {
        game_spend_time(&game, random_below(random, 20000));
        game_play(&game, whole.moves[i]);
    }
    for (int undos = random_below(random, 8) - 4; undos > 0; undos--) {
        game_undo(&game);
    }
    if (random_below(random, 6) == 0) {
        game_resign(&game, (Side)random_below(random, SIDE_COUNT));
    }
    if (random_below(random, 4) == 0) {
        const Ending ending = (Ending)(ENDING_TIME + random_below(random, ENDING_COUNT - ENDING_TIME));
        game_declare(&game, (Outcome){.ending = ending,
                                      .has_winner = ending != ENDING_STATED_DRAW,
                                      .winner = (Side)random_below(random, SIDE_COUNT),
                                      .stated_lead = ending == ENDING_STATED_WIN ? 2 * random_below(random, 3) : 0});
    }
    static const char *const DETAILS[DETAIL_COUNT] = {"Winter cup", "Århus", "2024-03", "7"};
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        game.details[detail] = text_short(random_below(random, 2) == 0 ? DETAILS[detail] : "");
    }
    game.is_practice = random_below(random, 2) == 0;
    game.terms.undo = (UndoPolicy)random_below(random, UNDO_POLICY_COUNT);
    game.hints_used = random_below(random, 3);
    game.id = random_below(random, INT32_MAX);
    return (SavedGame){.title = text_short(random_below(random, 2) == 0 ? "A title" : ""), .game = game};
}

static void assert_same_terms(const GameTerms *a, const GameTerms *b) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        assert_int_equal(a->players[side].level, b->players[side].level);
        assert_string_equal(a->players[side].name.chars, b->players[side].name.chars);
    }
    assert_memory_equal(&a->time, &b->time, sizeof a->time);
    assert_memory_equal(&a->series, &b->series, sizeof a->series);
    assert_int_equal(a->undo, b->undo);
    assert_int_equal(a->seed, b->seed);
    assert_int_equal(a->dealt_moves, b->dealt_moves);
    assert_int_equal(a->handicap, b->handicap);
    assert_true(squares_equal(a->handicap_corners, b->handicap_corners));
    assert_memory_equal(&a->mode, &b->mode, sizeof a->mode);
}

static void assert_same_record(const Record *a, const Record *b) {
    assert_true(variant_plays_like(&a->variant, &b->variant));
    assert_int_equal(a->variant.has_rows, b->variant.has_rows);
    assert_string_equal(a->variant.name.chars, b->variant.name.chars);
    assert_string_equal(a->variant.tagline.chars, b->variant.tagline.chars);
    assert_string_equal(a->variant.description.chars, b->variant.description.chars);
    assert_true(position_equals(&a->start, &b->start));
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->moves, b->moves, a->count * sizeof a->moves[0]);
}

void games_assert_equal(const SavedGame *a, const SavedGame *b) {
    const Game *first = &a->game;
    const Game *second = &b->game;
    assert_string_equal(a->title.chars, b->title.chars);
    assert_same_record(&first->record, &second->record);
    assert_same_terms(&first->terms, &second->terms);
    assert_int_equal(first->played, second->played);
    assert_true(position_equals(&first->position, &second->position));
    assert_memory_equal(first->clock_ms, second->clock_ms, sizeof first->clock_ms);
    assert_memory_equal(first->clock_at_move_ms, second->clock_at_move_ms, first->record.count * sizeof(int32_t));
    assert_int_equal(first->forfeit, second->forfeit);
    assert_int_equal(first->forfeiter, second->forfeiter);
    assert_int_equal(first->undos_used, second->undos_used);
    assert_int_equal(first->hints_used, second->hints_used);
    assert_int_equal(first->id, second->id);
    assert_int_equal(first->stated_lead, second->stated_lead);
    assert_int_equal(first->is_practice, second->is_practice);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        assert_string_equal(first->details[detail].chars, second->details[detail].chars);
    }
}

LongText games_list_moves(const Game *game) {
    LongText names = {{0}};
    for (int i = 0; i < game->played; i++) {
        names = text_format_long("%s%s", names.chars, square_name(game->record.moves[i]).chars);
    }
    return names;
}

SavedGame games_read(const char *text, size_t index, const Variant *variant) {
    Error error = {.message = "there are too few games"};
    SavedGame saved = {0};
    GameFile *file = game_file_create_from_bytes(text, strlen(text), "test", variant, &error);
    const bool is_read = file != NULL && index < game_file_count(file) && game_file_read(file, index, &saved, &error);
    game_file_destroy(file);
    if (!is_read) {
        fail_msg("%s\n%s", error.message, text);
    }
    return saved;
}

LongText games_summarise(const char *text) {
    Error error;
    GameFile *file = game_file_create_from_bytes(text, strlen(text), "test", NULL, &error);
    LongText summary = text_long(file != NULL ? "" : error.message);
    for (size_t i = 0; file != NULL && i < game_file_count(file); i++) {
        SavedGame saved;
        const LongText moves = game_file_read(file, i, &saved, &error) ? games_list_moves(&saved.game) : text_long("!");
        summary = text_format_long("%s%s%s", summary.chars, i > 0 ? "|" : "", moves.chars);
    }
    game_file_destroy(file);
    return summary;
}

Error games_read_error(const char *text) {
    Error error = {0};
    GameFile *file = game_file_create_from_bytes(text, strlen(text), "test", NULL, &error);
    bool is_sound = file != NULL;
    for (size_t i = 0; is_sound && i < game_file_count(file); i++) {
        SavedGame saved;
        is_sound = game_file_read(file, i, &saved, &error);
    }
    game_file_destroy(file);
    if (is_sound) {
        fail_msg("this was accepted: %s", text);
    }
    return error;
}

void games_edit(const char *text, const char *old, const char *replacement, Buffer *out) {
    assert_contains(text, old);
    const char *found = strstr(text, old);
    buffer_print(out, "%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
}

void games_check_readings(const Reading *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const LongText games = games_summarise(cases[i].text);
        if (!text_equals(games.chars, cases[i].games)) {
            fail_msg("not true: %s; it gave \"%s\"", cases[i].claim, games.chars);
        }
    }
}
