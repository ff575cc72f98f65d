#include "learn/lesson.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_VERSION = 1, MAX_STEPS = 50 };

static const char *const CHAPTER_NAMES[CHAPTER_COUNT] = {"rules", "strategy", "perfect-play", "club", "fewest"};
static const char *const MARK_KEYS[STEP_MARK_COUNT] = {"light", "star", "risky"};
static const char *const TASK_NAMES[TASK_COUNT] = {
    [TASK_READ] = "read",   [TASK_WATCH] = "watch",       [TASK_PLAY] = "play", [TASK_PICK] = "pick",
    [TASK_CROSS] = "cross", [TASK_PARALLEL] = "parallel", [TASK_WIN] = "win",   [TASK_CHALLENGE] = "challenge"};

/* One [step N] section on its way into a Step. */
typedef struct Reader {
    Ini *ini;
    const char *section;
    Place place;
    Error *error;
} Reader;

static bool take_squares(const Reader *reader, const char *key, SquareSet *out) {
    Sequence listed = {0};
    if (!sequence_take(reader->ini, reader->section, key, &listed, reader->error)) {
        return false;
    }
    *out = sequence_squares(&listed);
    return true;
}

static bool take_text(const Reader *reader, const char *key, ShortText *out) {
    return ini_take_short_text(reader->ini, reader->section, key, out, reader->error);
}

static bool advance(const Reader *reader, const Sequence *moves, Step *step) {
    for (int i = 0; i < moves->count; i++) {
        step->earlier = step->diagram.position;
        step->last_move = moves->moves[i];
        if (!sequence_play(&(Sequence){{step->last_move}, 1}, &step->diagram.variant, &step->diagram.position,
                           reader->place, reader->error)) {
            return false;
        }
    }
    return true;
}

/* A step with no board of its own goes on from where the one before it ended. */
static bool continue_from(const Reader *reader, const Step *previous, Step *step) {
    const bool is_one_move = previous != NULL && previous->task == TASK_PLAY && squares_count(previous->answers) == 1;
    if (previous == NULL ||
        !(is_one_move || previous->task == TASK_READ || previous->task == TASK_WATCH || previous->task == TASK_PICK)) {
        return error_set(reader->error, reader->place,
                         "[%s] needs a size or rows, because no step before it ends in one known position",
                         reader->section);
    }
    step->diagram = previous->diagram;
    step->last_move = previous->last_move;
    const Sequence answer = {{squares_nth(previous->answers, 0)}, is_one_move ? 1 : 0};
    return advance(reader, &answer, step) && advance(reader, &previous->line, step);
}

static bool take_board(const Reader *reader, const Step *previous, Step *step) {
    bool is_given = false;
    Sequence moves = {0};
    step->last_move = SQUARE_NONE;
    if (!diagram_take(reader->ini, reader->section, &step->diagram, &is_given, reader->error) ||
        !(is_given || continue_from(reader, previous, step)) ||
        !sequence_take(reader->ini, reader->section, "moves", &moves, reader->error)) {
        return false;
    }
    step->opens_with_move = moves.count > 0;
    return advance(reader, &moves, step);
}

static bool check_line(const Reader *reader, const Step *step, Square first, const Sequence *line) {
    const Sequence opening = {{first}, first == SQUARE_NONE ? 0 : 1};
    Position position = step->diagram.position;
    return sequence_play(&opening, &step->diagram.variant, &position, reader->place, reader->error) &&
           sequence_play(line, &step->diagram.variant, &position, reader->place, reader->error);
}

static bool take_task(const Reader *reader, Step *step) {
    int task = TASK_READ;
    int side = (int)step->diagram.position.to_move;
    if (!ini_take_choice(reader->ini, reader->section, "task", TASK_NAMES, TASK_COUNT, &task, reader->error) ||
        !ini_take_choice(reader->ini, reader->section, "side", SIDE_NAMES, SIDE_COUNT, &side, reader->error) ||
        !take_squares(reader, "answers", &step->answers) ||
        !sequence_take(reader->ini, reader->section, "line", &step->line, reader->error)) {
        return false;
    }
    step->task = (Task)task;
    step->side = (Side)side;
    if ((task == TASK_PLAY || task == TASK_PICK || task == TASK_WIN) && squares_is_empty(step->answers)) {
        return error_set(reader->error, reader->place, "[%s] needs answers", reader->section);
    }
    if (task != TASK_PLAY) {
        return check_line(reader, step, SQUARE_NONE, &step->line);
    }
    SquareSet answers = step->answers;
    for (Square answer; (answer = squares_take(&answers)) != SQUARE_NONE;) {
        if (!check_line(reader, step, answer, &step->line)) {
            return false;
        }
    }
    return true;
}

static bool take_marks(const Reader *reader, Step *step) {
    for (StepMark mark = 0; mark < STEP_MARK_COUNT; mark++) {
        if (!take_squares(reader, MARK_KEYS[mark], &step->marks[mark])) {
            return false;
        }
    }
    step->shows_moves = step->task != TASK_READ && step->task != TASK_PICK && step->task != TASK_CHALLENGE;
    return ini_take_bool(reader->ini, reader->section, "show_moves", &step->shows_moves, reader->error) &&
           ini_take_bool(reader->ini, reader->section, "show_replies", &step->shows_replies, reader->error) &&
           ini_take_bool(reader->ini, reader->section, "show_stable", &step->shows_stable, reader->error);
}

static bool take_traps(const Reader *reader, Step *step) {
    for (int number = 1; number <= STEP_MAX_TRAPS; number++) {
        Trap trap = {0};
        if (!sequence_take(reader->ini, reader->section, text_format("trap%d", number).chars, &trap.line,
                           reader->error) ||
            !take_text(reader, text_format("trap%d_say", number).chars, &trap.text) ||
            !check_line(reader, step, SQUARE_NONE, &trap.line)) {
            return false;
        }
        if (trap.line.count > 0) {
            step->traps[step->trap_count++] = trap;
        }
    }
    return true;
}

static bool take_words(const Reader *reader, Step *step) {
    for (int number = 1; number <= STEP_MAX_CLAIMS; number++) {
        ShortText *claim = &step->claims[step->claim_count];
        if (!take_text(reader, text_format("claim%d", number).chars, claim)) {
            return false;
        }
        step->claim_count += claim->chars[0] != '\0';
    }
    return take_text(reader, "heading", &step->heading) && take_text(reader, "say", &step->say) &&
           take_text(reader, "right", &step->right) && take_text(reader, "wrong", &step->wrong);
}

static bool take_steps(Ini *ini, const char *path, Lesson *lesson, Error *error) {
    size_t capacity = 0;
    for (int index = 0; index < MAX_STEPS; index++) {
        const ShortText section = text_format("step %d", index + 1);
        const IniEntry *say = ini_take(ini, section.chars, "say");
        if (say == NULL) {
            break;
        }
        const Reader reader = {ini, section.chars, say->place, error};
        Step step = {0};
        if (!take_board(&reader, index > 0 ? &lesson->steps[index - 1] : NULL, &step) || !take_task(&reader, &step) ||
            !take_marks(&reader, &step) || !take_traps(&reader, &step) || !take_words(&reader, &step)) {
            return false;
        }
        lesson->steps = memory_reserve(lesson->steps, &capacity, (size_t)index + 1, sizeof step);
        lesson->steps[lesson->step_count++] = step;
    }
    return lesson->step_count > 0 || error_set(error, (Place){path, 0}, "a lesson needs a [step 1] with \"say\"");
}

static bool take_lesson(Ini *ini, const char *path, Lesson *lesson, Error *error) {
    int version = 0;
    int chapter = CHAPTER_STRATEGY;
    int cover = 1;
    if (ini_take_version(ini, "lesson", FILE_VERSION, &version, error) != INI_VERSION_OK ||
        !ini_take_short_text(ini, "lesson", "title", &lesson->title, error) ||
        !ini_take_short_text(ini, "lesson", "summary", &lesson->summary, error) ||
        !ini_take_choice(ini, "lesson", "chapter", CHAPTER_NAMES, CHAPTER_COUNT, &chapter, error) ||
        !take_steps(ini, path, lesson, error) ||
        !ini_take_int(ini, "lesson", "cover", 1, lesson->step_count, &cover, error)) {
        return false;
    }
    lesson->chapter = (Chapter)chapter;
    lesson->cover = cover - 1;
    return ini_check_all_taken(ini, error);
}

bool lesson_read(const char *path, Lesson *out, Error *error) {
    const ShortText stem = path_stem(path);
    Lesson lesson = {.id = text_short(stem.chars + strspn(stem.chars, "0123456789-")), .title = stem};
    Ini *ini = ini_create_from_file(path, error);
    const bool is_read = ini != NULL && take_lesson(ini, path, &lesson, error);
    ini_destroy(ini);
    if (is_read) {
        *out = lesson;
    } else {
        lesson_release(&lesson);
    }
    return is_read;
}

void lesson_release(Lesson *lesson) {
    free(lesson->steps);
    *lesson = (Lesson){0};
}

bool course_load(const Folders *folders, Course *out, Error *error) {
    const LongText folder = folders_asset(folders, "lessons");
    FolderList files = {0};
    if (!files_list(folder.chars, &files, error)) {
        return false;
    }
    Course course = {.lessons = memory_allocate(files.count + 1, sizeof(Lesson))};
    bool is_read = true;
    for (size_t i = 0; is_read && i < files.count; i++) {
        const char *name = files.entries[i].name.chars;
        if (text_equals(path_extension(name), "ini")) {
            is_read = lesson_read(path_join(folder.chars, name).chars, &course.lessons[course.count++], error);
        }
    }
    files_release_list(&files);
    if (is_read && (course.count > 0 || error_set(error, (Place){folder.chars, 0}, "there are no lessons in it"))) {
        *out = course;
        return true;
    }
    course_release(&course);
    return false;
}

size_t course_find(const Course *course, const char *id) {
    size_t index = 0;
    while (index < course->count && !text_equals(course->lessons[index].id.chars, id)) {
        index++;
    }
    return index;
}

void course_release(Course *course) {
    for (size_t i = 0; i < course->count; i++) {
        lesson_release(&course->lessons[i]);
    }
    free(course->lessons);
    *course = (Course){0};
}
