/* Kills a process that plays and saves as fast as it can, at random moments. usage: app_kill_test [KILLS] */
#include "app/app.h"

#include "base/clock.h"
#include "profile/saved_games.h"
#include "support/check.h"
#include "support/fixture.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_KILLS = 40, LONGEST_LIFE_MS = 25 };

/* What the victim has played, which it reports before it saves. */
typedef struct Progress {
    int64_t seed;
    int64_t played;
} Progress;

static void report(int channel, const Game *game) {
    const Progress progress = {game->terms.seed, game->played};
    if (write(channel, &progress, sizeof progress) != (ssize_t)sizeof progress) {
        _exit(1);
    }
}

static void take_turn(App *app, int channel, Random *random) {
    Session *session = app_session(app);
    const Game *game = session_game(session);
    if (!app_has_unfinished_game(app)) {
        Game next = fixture_game(UNDO_OFF, "");
        next.terms.seed = game->terms.seed + 1;
        report(channel, &next);
        app_start_game(app, &next, 0);
    }
    session_set_paused(session, false, 0);
    const SquareSet moves = position_find_moves(&game->position, &game->record.variant);
    session_play(session, squares_pick(moves, random), 0);
    report(channel, game);
    app_update(app, 0);
    Error error;
    if (random_below(random, 3) == 0 && !app_save_game(app, "Named", &error)) {
        _exit(1);
    }
    app_edit_settings(app)->music_volume = game->played;
    app_commit_settings(app);
}

static void play_until_killed(const Folders *folders, int channel, uint64_t seed) {
    App *app = app_create(folders, 1, (Waker){0});
    for (Random random = {seed};;) {
        take_turn(app, channel, &random);
    }
}

/* Gives the victim's last report, and the one before it. */
static void run_and_kill(const Folders *folders, Random *random, Progress *latest, Progress *previous) {
    int channel[2];
    assert_int_equal(pipe(channel), 0);
    const uint64_t seed = random_next(random);
    const pid_t victim = fork();
    assert_true(victim >= 0);
    if (victim == 0) {
        play_until_killed(folders, channel[1], seed);
    }
    close(channel[1]);
    assert_int_equal(read(channel[0], latest, sizeof *latest), sizeof *latest);
    clock_sleep_ms(random_below(random, LONGEST_LIFE_MS));
    kill(victim, SIGKILL);
    int status = 0;
    waitpid(victim, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    for (Progress next; read(channel[0], &next, sizeof next) == (ssize_t)sizeof next; *latest = next) {
        *previous = *latest;
    }
    close(channel[0]);
}

static Progress open_everything(const Folders *folders) {
    Error error = {0};
    App *app = app_create(folders, 1, (Waker){0});
    assert_string_equal(app_notices(app)->waiting[0].text.chars, "");
    SavedGames saved_games = saved_games_load(app_folders(app), app_autosave_path(app));
    for (size_t i = 0; i < saved_games.count; i++) {
        SavedGame saved;
        save_file_read(saved_games_path(&saved_games, i).chars, &saved, &error);
    }
    saved_games_release(&saved_games);
    assert_string_equal(error.message, "");
    const Game *game = session_game(app_session(app));
    const Progress found = {game->terms.seed, game->played};
    app_destroy(app);
    return found;
}

static bool is_same(Progress a, Progress b) {
    return a.seed == b.seed && a.played == b.played;
}

static void every_file_opens_and_at_most_the_last_move_is_missing(void **state) {
    const int64_t kills = *(const int64_t *)*state;
    const Folders folders = fixture_create_folders();
    Random random = {7};
    Progress found = {0};
    for (int64_t i = 0; i < kills; i++) {
        Progress latest = found;
        Progress previous = found;
        run_and_kill(&folders, &random, &latest, &previous);
        found = open_everything(&folders);
        assert_true(is_same(found, latest) || is_same(found, previous));
    }
    fixture_remove_folders(&folders);
}

int main(int argc, char *argv[]) {
    int64_t kills = DEFAULT_KILLS;
    if (argc > 1 && !text_parse_int(argv[1], 1, INT32_MAX, &kills)) {
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_file_opens_and_at_most_the_last_move_is_missing, &kills)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
