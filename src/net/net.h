/* The desktop's network. With its TLS library, libwebsockets would add 1.9 MiB and 5 ms to every start of the window,
 * so this folder is built as a module, which is loaded when somebody first plays live. */
#pragma once

#include "live/network.h"

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    extern const Network OUTFLANK_NETWORK;
