# Tests of the built game from outside.
find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
if(XVFB_RUN AND XDOTOOL AND NOT CMAKE_CROSSCOMPILING)
    # Without -noreset the server restarts whenever its last client leaves, and refuses the next. With the usual
    # delay, a key would repeat if a busy machine were slow to release it.
    add_test(NAME window/real_window COMMAND ${XVFB_RUN} -a -s "-screen 0 1400x900x24 -noreset -ardelay 60000"
        "${CMAKE_CURRENT_SOURCE_DIR}/real_window_test.sh" $<TARGET_FILE:outflank> $<TARGET_FILE:outflank-cli>)
else()
    message(STATUS "The test of the real window needs xvfb-run and xdotool, and is left out")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME window/hosting COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/hosting_test.sh" $<TARGET_FILE:outflank>)
    set_tests_properties(window/hosting PROPERTIES SKIP_RETURN_CODE 77)
endif()
