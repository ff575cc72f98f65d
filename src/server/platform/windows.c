#include "server/system.h"

#ifdef _WIN32

#include "base/files.h"

#include <errno.h>
#include <ws2tcpip.h>

int system_list_interfaces(Interface out[MOST_INTERFACES]) {
    WSADATA winsock;
    if (WSAStartup(MAKEWORD(2, 2), &winsock) != 0) {
        return -1;
    }
    INTERFACE_INFO list[MOST_INTERFACES];
    DWORD size = 0;
    const SOCKET asker = socket(AF_INET, SOCK_DGRAM, 0);
    int count = WSAIoctl(asker, SIO_GET_INTERFACE_LIST, NULL, 0, list, sizeof list, &size, NULL, NULL) == 0 ? 0 : -1;
    for (size_t i = 0; i < size / sizeof *list && count >= 0; i++) {
        if ((list[i].iiFlags & (IFF_UP | IFF_POINTTOPOINT)) == IFF_UP) {
            out[count++] = (Interface){.address = address_from_ipv4(&list[i].iiAddress.AddressIn.sin_addr)};
        }
    }
    closesocket(asker);
    WSACleanup();
    return count;
}

int system_allow_files(int wanted) {
    return wanted;
}

bool system_is_link(const char *path) {
    WCHAR wide[LONG_TEXT_SIZE] = {0};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONG_TEXT_SIZE - 1);
    const DWORD attributes = GetFileAttributesW(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

/* What is in a user's own folders is private already. */
int system_write_private(const char *path, const Buffer *contents) {
    Error ignored;
    return files_write(path, contents->bytes, contents->length, &ignored) ? 0 : EIO;
}

#endif
