#include "server/system.h"

#ifndef _WIN32

#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

int system_list_interfaces(Interface out[MOST_INTERFACES]) {
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) {
        return -1;
    }
    int count = 0;
    for (const struct ifaddrs *each = list; each != NULL && count < MOST_INTERFACES; each = each->ifa_next) {
        if (each->ifa_addr != NULL && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_POINTOPOINT)) == IFF_RUNNING) {
            const struct sockaddr_in *address = (const void *)each->ifa_addr;
            out[count++] = (Interface){text_short(each->ifa_name), address_from_ipv4(&address->sin_addr)};
        }
    }
    freeifaddrs(list);
    return count;
}

int system_allow_files(int wanted) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= (rlim_t)wanted) {
        return wanted;
    }
    const struct rlimit raised = {.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted,
                                  .rlim_max = limit.rlim_max};
    return (int)(setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur);
}

bool system_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

int system_write_private(const char *path, const Buffer *contents) {
    const LongText unfinished = text_format_long("%s" UNFINISHED_SUFFIX, path);
    /* While the old file is open, the rename does not free it. Freeing it there would hold the folder's lock for a trip
     * to the disk, and so put every room's writes in one line. */
    const int old = open(path, O_RDONLY | O_CLOEXEC);
    const int descriptor = open(unfinished.chars, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    const bool is_written = file != NULL && fwrite(contents->bytes, 1, contents->length, file) == contents->length &&
                            fflush(file) == 0 && platform_sync(file) && platform_rename(unfinished.chars, path);
    const int cause = is_written ? 0 : errno;
    if (file != NULL) {
        fclose(file);
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    if (!is_written) {
        unlink(unfinished.chars);
    }
    if (old >= 0) {
        close(old);
    }
    return cause;
}

#endif
