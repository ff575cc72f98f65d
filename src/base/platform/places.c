/* Where the program and the player's folders are, on Linux, the BSDs and macOS. */
#include "base/platform.h"

#ifndef _WIN32

#include "base/path.h"

#include <stdlib.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>

#define DATA_IN_HOME "Library/Application Support"
#define CONFIG_IN_HOME "Library/Application Support"

static LongText link_to_program(void) {
    LongText path = {{0}};
    uint32_t size = sizeof path.chars;
    return _NSGetExecutablePath(path.chars, &size) == 0 ? path : (LongText){{0}};
}
#else
#define DATA_IN_HOME ".local/share"
#define CONFIG_IN_HOME ".config"

#ifdef __FreeBSD__
#include <sys/types.h>

#include <sys/sysctl.h>

/* It does not mount /proc. */
static LongText link_to_program(void) {
    const int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    LongText path = {{0}};
    size_t size = sizeof path.chars;
    return sysctl(question, COUNT_OF(question), path.chars, &size, NULL, 0) == 0 ? path : (LongText){{0}};
}
#else
static LongText link_to_program(void) {
    return text_long(files_inspect("/proc/self/exe").exists ? "/proc/self/exe" : "/proc/curproc/file");
}
#endif
#endif

LongText platform_program_path(void) {
    char *resolved = realpath(link_to_program().chars, NULL);
    const LongText path = text_long(resolved != NULL ? resolved : "");
    free(resolved);
    return path;
}

/* A relative value would move with the working folder, so the XDG rules have it ignored, like an empty one. */
static const char *find_absolute_variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL && value[0] == '/' ? value : "";
}

static LongText find_user_folder(const char *variable, const char *place_in_home) {
    const char *chosen = find_absolute_variable(variable);
    return chosen[0] != '\0' ? text_long(chosen) : path_join(find_absolute_variable("HOME"), place_in_home);
}

LongText platform_home_folder(void) {
    const char *home = getenv("HOME");
    return text_long(home != NULL ? home : "");
}

LongText platform_data_folder(void) {
    return find_user_folder("XDG_DATA_HOME", DATA_IN_HOME);
}

LongText platform_config_folder(void) {
    return find_user_folder("XDG_CONFIG_HOME", CONFIG_IN_HOME);
}

#endif
