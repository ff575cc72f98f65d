# Cross-compiles for 64-bit Windows with MinGW-w64. OUTFLANK_LIBRARY_PREFIX is where static Windows builds of the
# libraries are installed; see docs/installing.md.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# Debian offers two threading models, and we use POSIX threads.
find_program(CMAKE_C_COMPILER NAMES x86_64-w64-mingw32-gcc-posix x86_64-w64-mingw32-gcc REQUIRED)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES OUTFLANK_LIBRARY_PREFIX)
set(CMAKE_FIND_ROOT_PATH "${OUTFLANK_LIBRARY_PREFIX}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${OUTFLANK_LIBRARY_PREFIX}/lib/pkgconfig")

# The programs then need no DLL that Windows does not have.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
