#include "train/train.h"

#include "base/files.h"
#include "base/path.h"
#include "engine/book.h"

typedef struct Maker {
    Engine *engine;
    const BookPlan *plan;
    Monitor monitor;
    Error *error;
    LongText path;
    Book book;
    double done;
    atomic_bool stop;
} Maker;

static void report(void *context, const Analysis *so_far) {
    Maker *maker = context;
    const ShortText status = text_format("position %zu, depth %d", maker->book.count + 1, so_far->depth);
    if (!monitor_report(maker->monitor, maker->done, status.chars, maker->error)) {
        atomic_store(&maker->stop, true);
    }
}

static bool find_or_solve(Maker *maker, const Position *position, Analysis *out) {
    const Variant *variant = &maker->plan->variant;
    if (book_find(&maker->book, variant, position, out)) {
        return true;
    }
    const SearchWatch watch = {.stop = &maker->stop, .on_progress = report, .context = maker};
    *out = engine_search(maker->engine, variant, position, (SearchLimits){0}, &watch);
    if (atomic_load(&maker->stop)) {
        return false;
    }
    book_add(&maker->book, variant, position, out);
    return book_write(&maker->book, maker->path.chars, maker->error);
}

/* `share` is this position's part of the whole job, for the progress report. */
static bool cover(Maker *maker, const Position *position, Side side, double share) {
    const Variant *variant = &maker->plan->variant;
    SquareSet moves = position_find_moves(position, variant);
    if (squares_is_empty(moves) || squares_count(position_empties(position, variant)) <= maker->plan->solver_empties) {
        maker->done += share;
        return true;
    }
    if (position->to_move == side) {
        Analysis solution;
        if (!find_or_solve(maker, position, &solution)) {
            return false;
        }
        moves = squares_only(solution.move);
    }
    share /= squares_count(moves);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_advance(position, variant, move);
        if (!cover(maker, &next, side, share)) {
            return false;
        }
    }
    return true;
}

bool book_maker_run(Engine *engine, const BookPlan *plan, Monitor monitor, size_t *count, Error *error) {
    Position start = position_start(&plan->variant);
    start = position_settle(&start, &plan->variant);
    if (!book_can_hold(&plan->variant, &start)) {
        return error_set(error, NOWHERE, "a book needs a board up to 8x8, a fixed opening and shared discs");
    }
    Maker maker = {engine, plan, monitor, error, .path = path_join(plan->weights_folder, BOOK_FILE_NAME)};
    const bool ok = files_make_folder(plan->weights_folder, error) &&
                    (!files_inspect(maker.path.chars).exists || book_read(maker.path.chars, &maker.book, error)) &&
                    cover(&maker, &start, SIDE_BLACK, 0.5) && cover(&maker, &start, SIDE_WHITE, 0.5);
    *count = maker.book.count;
    book_release(&maker.book);
    return ok;
}
