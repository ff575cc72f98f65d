# Each <name>_fuzz.c is a fuzz target, and corpus/<name>/ holds its inputs. The test fuzz/<name> replays them in every
# build. With OUTFLANK_FUZZ the program <name>_fuzz is a libFuzzer, which can also search for new inputs.
add_library(fuzz_support STATIC fuzz.c conversation.c)
target_include_directories(fuzz_support PUBLIC ..)
target_compile_definitions(fuzz_support PUBLIC OUTFLANK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_support PUBLIC outflank_cli outflank_paint)

if(OUTFLANK_FUZZ)
    target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer)
    set(replay_only -runs=0)
else()
    target_sources(fuzz_support PRIVATE replay_main.c)
endif()

file(GLOB targets CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS targets)
    get_filename_component(stem ${source} NAME_WE)
    string(REGEX REPLACE "_fuzz$" "" name ${stem})
    add_executable(${stem} ${source})
    target_link_libraries(${stem} PRIVATE fuzz_support)
    add_test(NAME fuzz/${name} COMMAND ${stem} ${replay_only} "${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name}")
endforeach()
target_link_libraries(room_fuzz PRIVATE outflank_server)
