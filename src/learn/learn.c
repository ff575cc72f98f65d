#include "learn/learn.h"

#include "base/memory.h"
#include "coach/analyst.h"
#include "coach/review.h"
#include "learn/defence.h"

#include <stdlib.h>

enum {
    MISSED_WIN_MAX_EMPTIES = 14, /* no longer than a shipped puzzle */
    MISSED_WINS_PER_GAME = 2,
};

typedef struct Question {
    Diagram diagram;
    Square move;
    Ruling ruling;
} Question;

typedef struct Search {
    Game game;
    Puzzle found[MISSED_WINS_PER_GAME];
    int found_count;
} Search;

typedef enum Work { WORK_NONE, WORK_QUESTION, WORK_SEARCH } Work;

struct Learn {
    Folders folders;
    Notices *notices;
    Store *store;
    Course course;
    PuzzleList puzzles;
    Analyst *analyst;
    Work work;
    Question question;
    bool has_ruling; /* in `question`, and not yet taken */
    Search search;
    bool is_search_due; /* a question interrupts a search, which then starts again */
    uint32_t seen_serial;
};

static bool take_progress(Ini *ini, void *value, Error *error) {
    return progress_take(ini, value, error);
}

static void write_progress(const void *value, Buffer *out) {
    progress_write(value, out);
}

const StoreFormat PROGRESS_FORMAT = {.name = "learning",
                                     .version = PROGRESS_VERSION,
                                     .value_size = sizeof(LearnProgress),
                                     .take = take_progress,
                                     .write = write_progress};

Learn *learn_create(const Folders *folders, Waker waker, Notices *notices, Error *error) {
    Analyst *analyst = analyst_create(folders, waker, error);
    if (analyst == NULL) {
        return NULL;
    }
    Learn *learn = memory_allocate(1, sizeof *learn);
    learn->folders = *folders;
    learn->notices = notices;
    learn->analyst = analyst;
    learn->store = store_create(folders->data.chars, &PROGRESS_FORMAT, notices);
    return learn;
}

void learn_destroy(Learn *learn) {
    if (learn != NULL) {
        analyst_destroy(learn->analyst);
        store_destroy(learn->store);
        course_release(&learn->course);
        puzzle_list_release(&learn->puzzles);
        free(learn);
    }
}

const Course *learn_course(Learn *learn) {
    Error error;
    if (learn->course.count == 0 && !course_load(&learn->folders, &learn->course, &error)) {
        notices_add(learn->notices, NOTICE_PROBLEM, "The lessons cannot be read. %s", error.message);
        return NULL;
    }
    return &learn->course;
}

const PuzzleList *learn_puzzles(Learn *learn) {
    Error error;
    if (learn->puzzles.count == 0 && !puzzle_file_load(&learn->folders, &learn->puzzles, &error)) {
        notices_add(learn->notices, NOTICE_PROBLEM, "The puzzles cannot be read. %s", error.message);
        return NULL;
    }
    return &learn->puzzles;
}

const LearnProgress *learn_progress(const Learn *learn) {
    return store_value(learn->store);
}

LearnProgress *learn_edit_progress(Learn *learn) {
    return store_edit(learn->store);
}

void learn_commit_progress(Learn *learn) {
    store_commit(learn->store);
}

static void answer_question(void *job, Engine *engine, const atomic_bool *stop) {
    Question *question = job;
    question->ruling = defence_rule(engine, &question->diagram, question->move, stop);
}

void learn_ask(Learn *learn, const Diagram *diagram, Square move) {
    analyst_cancel(learn->analyst);
    learn->question = (Question){.diagram = *diagram, .move = move};
    learn->has_ruling = false;
    learn->work = WORK_QUESTION;
    analyst_start(learn->analyst, answer_question, &learn->question);
}

static void collect_ruling(Learn *learn) {
    if (learn->work != WORK_QUESTION || analyst_is_busy(learn->analyst)) {
        return;
    }
    const char *problem = analyst_problem(learn->analyst);
    if (problem != NULL) {
        learn->question.ruling = (Ruling){.kind = RULING_REFUSED, .text = text_short(problem)};
    }
    learn->has_ruling = true;
    learn->work = WORK_NONE;
}

bool learn_take_ruling(Learn *learn, Ruling *out) {
    collect_ruling(learn);
    if (!learn->has_ruling) {
        return false;
    }
    *out = learn->question.ruling;
    learn->has_ruling = false;
    return true;
}

/* The latest misses come first: they are the shortest, and the ones that finally lost the game. */
static void collect_missed_wins(Search *search, const Review *review, Side side, Engine *engine,
                                const atomic_bool *stop) {
    int moves[RECORD_MAX_MOVES];
    for (int i = review_list_missed_wins(review, side, moves) - 1; i >= 0; i--) {
        if (search->found_count < MISSED_WINS_PER_GAME &&
            defence_prove_puzzle(engine, &review->record.variant, &review->judgements[moves[i]].position, stop,
                                 &search->found[search->found_count])) {
            search->found_count++;
        }
    }
}

static bool is_next_move_late(const Review *review) {
    const Position position = record_position(&review->record, int_max(review->first_judged - 1, 0));
    return squares_count(position_empties(&position, &review->record.variant)) <= MISSED_WIN_MAX_EMPTIES;
}

static void search_game(void *job, Engine *engine, const atomic_bool *stop) {
    Search *search = job;
    const Record record = game_played_record(&search->game);
    Review *review = review_create(&record, STUDY_LEVEL_DEFAULT);
    while (is_next_move_late(review) && review_advance(review, engine, stop)) {
    }
    search->found_count = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (game_is_played_here(&search->game, side)) {
            collect_missed_wins(search, review, side, engine, stop);
        }
    }
    review_destroy(review);
}

Game learn_make_challenge(const Step *step, int64_t seed) {
    const Record record = record_begin(&step->diagram.variant);
    GameTerms terms = {.undo = UNDO_FREE, .seed = seed};
    terms.players[side_other(step->side)].level = LEVEL_COUNT;
    return game_begin(&record, &terms);
}

static bool meets_challenge(const Game *game, Side winner, const Step *step) {
    return step->task == TASK_CHALLENGE && step->side == winner && game->terms.dealt_moves == 0 &&
           game->forfeit == ENDING_NONE && variant_plays_like(&game->record.variant, &step->diagram.variant) &&
           position_equals(&game->record.start, &step->diagram.position);
}

static void check_challenges(Learn *learn, const Game *game) {
    const Outcome outcome = game_outcome(game);
    if (!outcome.has_winner || game_is_practice(game) || !game_is_played_here(game, outcome.winner) ||
        game->terms.players[side_other(outcome.winner)].level != LEVEL_COUNT) {
        return;
    }
    const Course *course = learn_course(learn);
    for (size_t i = 0; course != NULL && i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (!meets_challenge(game, outcome.winner, &lesson->steps[lesson->step_count - 1])) {
            continue;
        }
        if (game->hints_used > 0) {
            notices_add(learn->notices, NOTICE_NEWS, "To meet the challenge, win it without the coach’s help.");
        } else {
            progress_finish_lesson(learn_edit_progress(learn), lesson->id.chars);
            learn_commit_progress(learn);
            notices_add(learn->notices, NOTICE_NEWS, "Challenge met: you beat perfect play!");
        }
    }
}

static void notice_game_over(Learn *learn, const Session *session) {
    const Change *change = session_last_change(session);
    if (session_phase(session) != PHASE_OVER || change->serial == learn->seen_serial || change->kind == CHANGE_START ||
        game_is_watched(session_game(session))) {
        return;
    }
    if (learn->work == WORK_SEARCH) {
        analyst_cancel(learn->analyst);
        learn->work = WORK_NONE;
    }
    learn->seen_serial = change->serial;
    learn->search = (Search){.game = *session_game(session)};
    learn->is_search_due = true;
    check_challenges(learn, &learn->search.game);
}

static void keep_missed_wins(Learn *learn) {
    if (learn->search.found_count > 0) {
        LearnProgress *progress = learn_edit_progress(learn);
        for (int i = 0; i < learn->search.found_count; i++) {
            progress_add_missed_win(progress, &learn->search.found[i]);
        }
        learn_commit_progress(learn);
    }
}

void learn_update(Learn *learn, const Session *session) {
    notice_game_over(learn, session);
    collect_ruling(learn);
    if (learn->work == WORK_SEARCH && !analyst_is_busy(learn->analyst)) {
        keep_missed_wins(learn);
        learn->work = WORK_NONE;
        learn->is_search_due = false;
    } else if (learn->work == WORK_NONE && learn->is_search_due) {
        learn->work = WORK_SEARCH;
        analyst_start(learn->analyst, search_game, &learn->search);
    }
}

void learn_wait(Learn *learn) {
    analyst_wait(learn->analyst);
}
