# These use Linux's epoll, and its many loopback addresses. The benchmark shares their players.
add_library(server_players STATIC peer.c child.c crowd.c ../benchmark/samples.c)
target_include_directories(server_players PUBLIC ..)
target_compile_definitions(server_players PUBLIC OUTFLANK_SERVER="$<TARGET_FILE:outflank-server>")
target_link_libraries(server_players PUBLIC outflank_server)
add_dependencies(server_players outflank-server)

foreach(name lobby server hosting)
    add_executable(server_${name}_test ${name}_test.c)
    target_link_libraries(server_${name}_test PRIVATE server_players test_support)
    set_target_properties(server_${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    add_test(NAME server/${name} COMMAND server_${name}_test)
endforeach()

add_executable(benchmark_server ../benchmark/server.c)
target_link_libraries(benchmark_server PRIVATE server_players)
set_target_properties(benchmark_server PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/benchmark")
