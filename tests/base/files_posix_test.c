/* Crashes, full disks, links and pipes, which only POSIX lets a test arrange. */
#include "base/files.h"
#include "support/check.h"
#include "support/scratch.h"

#ifdef _WIN32
int main(void) {
    return 0;
}
#else

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int count_files(void **state) {
    DIR *folder = opendir(scratch_folders(state)->data.chars);
    int count = 0;
    while (folder != NULL && readdir(folder) != NULL) {
        count++;
    }
    assert_true(folder != NULL && closedir(folder) == 0);
    return count - 2;
}

static void die_at_once(int signal_number) {
    (void)signal_number;
    raise(SIGKILL);
}

/* Writes in another process, whose disk is full after two bytes. Gives its wait status. */
static int write_to_full_disk(const char *path, void (*when_full)(int)) {
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        signal(SIGXFSZ, when_full);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, 2});
        _exit(!files_write(path, "new text", 8, &error) && strstr(error.message, "cannot write it") != NULL ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

static void a_full_disk_leaves_the_old_file_and_nothing_else(void **state) {
    const LongText path = scratch_write(state, "game.ini", "old");
    assert_int_equal(write_to_full_disk(path.chars, SIG_IGN), 0);
    assert_string_equal(scratch_read(path.chars).chars, "old");
    assert_int_equal(count_files(state), 1);
}

static void crashes_leave_the_old_file_and_their_remains_do_not_pile_up(void **state) {
    const LongText path = scratch_write(state, "game.ini", "old");
    for (int crash = 0; crash < 3; crash++) {
        const int status = write_to_full_disk(path.chars, die_at_once);
        assert_true(WIFSIGNALED(status));
        assert_string_equal(scratch_read(path.chars).chars, "old");
        assert_int_equal(count_files(state), 2);
    }
    scratch_write(state, "game.ini", "new");
    assert_int_equal(count_files(state), 1);
}

static void a_write_goes_through_a_link_and_keeps_permissions(void **state) {
    const LongText target = scratch_path(state, "target");
    const LongText link = scratch_path(state, "link");
    assert_int_equal(symlink("target", link.chars), 0);
    scratch_write(state, "link", "made");
    assert_int_equal(chmod(target.chars, 0600), 0);
    scratch_write(state, "link", "changed");
    struct stat status;
    assert_true(lstat(link.chars, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(target.chars, &status) == 0 && (status.st_mode & 0777) == 0600);
    assert_string_equal(scratch_read(target.chars).chars, "changed");
}

static void a_loop_of_links_is_refused(void **state) {
    const LongText link = scratch_path(state, "link");
    Error error;
    assert_int_equal(symlink("link", link.chars), 0);
    assert_false(files_write(link.chars, "x", 1, &error));
}

static void a_pipe_is_written_to_and_not_replaced(void **state) {
    const LongText path = scratch_path(state, "pipe");
    assert_int_equal(mkfifo(path.chars, 0600), 0);
    const int reader = open(path.chars, O_RDONLY | O_NONBLOCK);
    scratch_write(state, "pipe", "abc");
    char received[8] = {0};
    assert_int_equal(read(reader, received, sizeof received - 1), 3);
    assert_string_equal(received, "abc");
    close(reader);
}

static void a_redirected_descriptor_is_appended_to(void **state) {
    const LongText path = scratch_write(state, "log", "a");
    const int descriptor = open(path.chars, O_WRONLY | O_APPEND);
    Error error;
    assert_true(files_write(text_format("/dev/fd/%d", descriptor).chars, "b", 1, &error));
    assert_int_equal(write(descriptor, "c", 1), 1);
    close(descriptor);
    assert_string_equal(scratch_read(path.chars).chars, "abc");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_full_disk_leaves_the_old_file_and_nothing_else),
        FOLDER_TEST(crashes_leave_the_old_file_and_their_remains_do_not_pile_up),
        FOLDER_TEST(a_write_goes_through_a_link_and_keeps_permissions),
        FOLDER_TEST(a_loop_of_links_is_refused),
        FOLDER_TEST(a_pipe_is_written_to_and_not_replaced),
        FOLDER_TEST(a_redirected_descriptor_is_appended_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#endif
