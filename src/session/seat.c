#include "session/seat.h"

#include "base/clock.h"
#include "engine/level.h"

typedef struct MoveQuestion {
    Position position;
    MoveRequest request;
} MoveQuestion;

typedef struct MoveSearch {
    const JobTools *tools;
    SeatAnswer *answer;
    int64_t began_ms;
} MoveSearch;

/* Every report holds a legal move, since a browser's worker is hurried by settling for its last one. */
static void report_move(void *context, const Analysis *so_far) {
    const MoveSearch *search = context;
    *search->answer = (SeatAnswer){so_far->move, so_far->depth, clock_now_ms() - search->began_ms};
    search->tools->report(search->tools->context);
}

static void find_move(const JobTools *tools, const void *question, void *answer) {
    const MoveQuestion *asked = question;
    MoveSearch search = {tools, answer, clock_now_ms()};
    report_move(&search, &(Analysis){.move = squares_nth(position_find_moves(&asked->position, tools->variant), 0)});
    const SearchWatch watch = {.stop = tools->stop, .on_progress = report_move, .context = &search};
    const Analysis chosen = level_choose_move(tools->engine, tools->variant, &asked->position, &asked->request, &watch);
    report_move(&search, &chosen);
}

static const JobType MOVE_JOB = {
    .lane = LANE_OPPONENT, .question_size = sizeof(MoveQuestion), .answer_size = sizeof(SeatAnswer), .run = find_move};

static Job *ask_computer(JobQueue *jobs, const Game *game) {
    const Side mover = game->position.to_move;
    const MoveQuestion question = {game->position,
                                   {.level = game->terms.players[mover].level,
                                    .seed = (uint64_t)game->terms.seed,
                                    .clock_ms = game->clock_ms[mover],
                                    .increment_ms = (int64_t)game->terms.time.increment_seconds * 1000}};
    return job_create(jobs, &MOVE_JOB, &game->record.variant, &question);
}

void seat_ask(Seat *seat, const Game *game) {
    seat_cancel(seat);
    switch (game_seat_kind(game, game->position.to_move)) {
    case SEAT_PERSON:
        break;
    case SEAT_FRIEND:
        seat->has_move = game_has_unseen_move(game);
        seat->move = seat->has_move ? game->record.moves[game->played] : SQUARE_NONE;
        break;
    case SEAT_COMPUTER:
        seat->search = ask_computer(seat->jobs, game);
        break;
    }
}

JobState seat_poll(const Seat *seat, SeatAnswer *answer, Error *error) {
    *answer = (SeatAnswer){0};
    if (seat->has_move) {
        answer->move = seat->move;
        return JOB_DONE;
    }
    return seat->search != NULL ? job_poll(seat->search, answer, error) : JOB_RUNNING;
}

void seat_cancel(Seat *seat) {
    job_destroy(seat->search);
    seat->search = NULL;
    seat->has_move = false;
}

void seat_hurry(const Seat *seat) {
    if (seat->search != NULL) {
        job_hurry(seat->search);
    }
}

void seat_wait(const Seat *seat) {
    if (seat->search != NULL) {
        job_wait(seat->search);
    }
}
