#include "formats/losses.h"

#include "formats/link.h"

static bool has(const ShortText *text) {
    return text->chars[0] != '\0';
}

/* PGN's one name for a game is its event. A title that only repeats the event, as an archive's does, is no loss. */
static bool loses_title(const SavedGame *saved, GameFormat format) {
    const ShortText *event = &saved->game.details[DETAIL_EVENT];
    const ShortText dated = text_format("%s %s", event->chars, saved->game.details[DETAIL_DATE].chars);
    const bool is_own = has(&saved->title) && !text_equals(saved->title.chars, event->chars) &&
                        !text_equals(saved->title.chars, dated.chars);
    return is_own && format != FORMAT_SAVE && format != FORMAT_SGF && format != FORMAT_LINK &&
           (format != FORMAT_PGN || has(event));
}

LongText losses_describe(const SavedGame *saved, GameFormat format) {
    const Game *game = &saved->game;
    const GameTerms *terms = &game->terms;
    const bool is_foreign = format != FORMAT_SAVE;
    const bool is_bare = format == FORMAT_TRANSCRIPT || format == FORMAT_OBF;
    const bool lacks_events = is_bare || format == FORMAT_GGF;
    const ShortText tags = text_format("These tags are left out: %s.", game->skipped_tags.chars);
    const struct {
        bool is_lost;
        const char *sentence;
    } losses[] = {
        {format == FORMAT_OBF && game->played > 0, "The moves are left out: only the last position is written."},
        {is_bare && game->forfeit != ENDING_NONE, "The result is left out, so the game will open as unfinished."},
        {format == FORMAT_PGN && game->stated_lead % 2 != 0, "The winner's lead is left out, as no score gives it."},
        {(game->skipped & SKIPPED_RESULT) != 0, "The stated result is left out, as the finished board overrules it."},
        {(game->skipped & SKIPPED_VARIATIONS) != 0, "The variations are left out."},
        {(game->skipped & SKIPPED_COMMENTS) != 0, "The comments are left out."},
        {(game->skipped & SKIPPED_EVALUATIONS) != 0, "The evaluations of moves are left out."},
        {(game->skipped & SKIPPED_TIMES) != 0, "The recorded times are left out."},
        {is_bare && (has(&terms->players[SIDE_BLACK].name) || has(&terms->players[SIDE_WHITE].name)),
         "The players' names are left out."},
        {loses_title(saved, format), "The title is left out."},
        {is_bare && has(&game->details[DETAIL_DATE]), "The date is left out."},
        {lacks_events && has(&game->details[DETAIL_EVENT]), "The event is left out."},
        {is_bare && has(&game->details[DETAIL_PLACE]), "The place is left out."},
        {lacks_events && has(&game->details[DETAIL_ROUND]), "The round is left out."},
        {format == FORMAT_LINK && link_drops_text(saved), "Names or titles that are too long for a link are left out."},
        {is_foreign && game_is_timed(game), "The clocks are left out."},
        {is_foreign && game->played < game->record.count, "The moves that were taken back are left out."},
        {is_foreign && !game_is_shared(game), "The computer's level is left out."},
        {is_foreign && terms->series.length > 0, "The score of the series is left out."},
        {is_foreign && terms->mode.kind == MODE_ARCADE, "The arcade stage is left out."},
        {has(&game->skipped_tags), tags.chars},
    };
    LongText text = {{0}};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        if (losses[i].is_lost) {
            text = text_format_long("%s%s\n", text.chars, losses[i].sentence);
        }
    }
    return text;
}
