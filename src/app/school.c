#include "app/school.h"

#include "app/analyst.h"
#include "app/results.h"
#include "base/memory.h"
#include "study/defence.h"
#include "study/review.h"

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

struct School {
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

static bool take_learning(Ini *ini, void *value, Error *error) {
    return learning_take(ini, value, error);
}

static void write_learning(const void *value, Buffer *out) {
    learning_write(value, out);
}

const StoreFormat LEARNING_FORMAT = {.name = "learning",
                                     .version = LEARNING_VERSION,
                                     .value_size = sizeof(Learning),
                                     .take = take_learning,
                                     .write = write_learning};

School *school_create(const Folders *folders, Waker waker, Notices *notices, Error *error) {
    Analyst *analyst = analyst_create(folders, waker, error);
    if (analyst == NULL) {
        return NULL;
    }
    School *school = memory_allocate(1, sizeof *school);
    school->folders = *folders;
    school->notices = notices;
    school->analyst = analyst;
    school->store = store_create(folders->data.chars, &LEARNING_FORMAT, notices);
    return school;
}

void school_destroy(School *school) {
    if (school != NULL) {
        analyst_destroy(school->analyst);
        store_destroy(school->store);
        course_release(&school->course);
        puzzle_list_release(&school->puzzles);
        free(school);
    }
}

const Course *school_course(School *school) {
    Error error;
    if (school->course.count == 0 && !course_load(&school->folders, &school->course, &error)) {
        notices_add(school->notices, NOTICE_PROBLEM, "The lessons cannot be read. %s", error.message);
        return NULL;
    }
    return &school->course;
}

const PuzzleList *school_puzzles(School *school) {
    Error error;
    if (school->puzzles.count == 0 && !puzzle_file_load(&school->folders, &school->puzzles, &error)) {
        notices_add(school->notices, NOTICE_PROBLEM, "The puzzles cannot be read. %s", error.message);
        return NULL;
    }
    return &school->puzzles;
}

const Learning *school_learning(const School *school) {
    return store_value(school->store);
}

Learning *school_edit(School *school) {
    return store_edit(school->store);
}

void school_commit(School *school) {
    store_commit(school->store);
}

static void answer_question(void *job, Engine *engine, const atomic_bool *stop) {
    Question *question = job;
    question->ruling = defence_rule(engine, &question->diagram, question->move, stop);
}

void school_ask(School *school, const Diagram *diagram, Square move) {
    analyst_cancel(school->analyst);
    school->question = (Question){.diagram = *diagram, .move = move};
    school->has_ruling = false;
    school->work = WORK_QUESTION;
    analyst_start(school->analyst, answer_question, &school->question);
}

static void collect_ruling(School *school) {
    if (school->work != WORK_QUESTION || analyst_is_busy(school->analyst)) {
        return;
    }
    const char *problem = analyst_problem(school->analyst);
    if (problem != NULL) {
        school->question.ruling = (Ruling){.kind = RULING_REFUSED, .text = text_short(problem)};
    }
    school->has_ruling = true;
    school->work = WORK_NONE;
}

bool school_take_ruling(School *school, Ruling *out) {
    collect_ruling(school);
    if (!school->has_ruling) {
        return false;
    }
    *out = school->question.ruling;
    school->has_ruling = false;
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
        if (game_is_person(&search->game, side)) {
            collect_missed_wins(search, review, side, engine, stop);
        }
    }
    review_destroy(review);
}

Game school_make_challenge(const Step *step, int64_t seed) {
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

static void check_challenges(School *school, const Game *game) {
    const Outcome outcome = game_outcome(game);
    if (!outcome.has_winner || results_is_practice(game) || !game_is_person(game, outcome.winner) ||
        game->terms.players[side_other(outcome.winner)].level != LEVEL_COUNT) {
        return;
    }
    const Course *course = school_course(school);
    for (size_t i = 0; course != NULL && i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (!meets_challenge(game, outcome.winner, &lesson->steps[lesson->step_count - 1])) {
            continue;
        }
        if (game->hints_used > 0) {
            notices_add(school->notices, NOTICE_NEWS, "To meet the challenge, win it without the coach’s help.");
        } else {
            learning_finish_lesson(school_edit(school), lesson->id.chars);
            school_commit(school);
            notices_add(school->notices, NOTICE_NEWS, "Challenge met: you beat perfect play!");
        }
    }
}

static void notice_game_over(School *school, const Session *session) {
    const Change *change = session_last_change(session);
    if (session_phase(session) != PHASE_OVER || change->serial == school->seen_serial || change->kind == CHANGE_START ||
        game_count_people(session_game(session)) == 0) {
        return;
    }
    if (school->work == WORK_SEARCH) {
        analyst_cancel(school->analyst);
        school->work = WORK_NONE;
    }
    school->seen_serial = change->serial;
    school->search = (Search){.game = *session_game(session)};
    school->is_search_due = true;
    check_challenges(school, &school->search.game);
}

static void keep_missed_wins(School *school) {
    if (school->search.found_count > 0) {
        Learning *learning = school_edit(school);
        for (int i = 0; i < school->search.found_count; i++) {
            learning_add_missed_win(learning, &school->search.found[i]);
        }
        school_commit(school);
    }
}

void school_update(School *school, const Session *session) {
    notice_game_over(school, session);
    collect_ruling(school);
    if (school->work == WORK_SEARCH && !analyst_is_busy(school->analyst)) {
        keep_missed_wins(school);
        school->work = WORK_NONE;
        school->is_search_due = false;
    } else if (school->work == WORK_NONE && school->is_search_due) {
        school->work = WORK_SEARCH;
        analyst_start(school->analyst, search_game, &school->search);
    }
}

void school_wait(School *school) {
    analyst_wait(school->analyst);
}
