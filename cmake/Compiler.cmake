# The language, the warnings and the sanitizers, for every target.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_definitions(OUTFLANK_VERSION="${PROJECT_VERSION}")
# The BSDs and macOS declare everything unless a standard is named, and then hide flock and anonymous mappings.
# Other systems declare nothing beyond C unless it is.
if(NOT CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly|Darwin")
    add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
endif()
add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wundef -Wvla -Wcast-qual
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
    # Nothing reads errno after a maths call, and without this sqrtf cannot become one instruction.
    -fno-math-errno)

if(OUTFLANK_WERROR)
    add_compile_options(-Werror)
endif()

if(OUTFLANK_SANITIZE)
    add_compile_options(-fsanitize=${OUTFLANK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -UNDEBUG)
    add_link_options(-fsanitize=${OUTFLANK_SANITIZE})
endif()

if(OUTFLANK_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -UNDEBUG)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()
