# Makes the library `outflank_<folder>` from every C file in src/<folder> except its main.c.
# The other arguments are the libraries that it uses.
function(outflank_add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(outflank_${folder} STATIC ${sources})
    target_include_directories(outflank_${folder} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(outflank_${folder} PUBLIC ${ARGN})
endfunction()

# Makes a program, at the top of the build folder, from src/<folder>/main.c and that folder's layer.
function(outflank_add_program name folder)
    add_executable(${name} "${PROJECT_SOURCE_DIR}/src/${folder}/main.c")
    target_link_libraries(${name} PRIVATE outflank_${folder})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    if(WIN32)
        target_sources(${name} PRIVATE "${PROJECT_SOURCE_DIR}/packaging/windows/outflank.rc")
        # The 8 MiB that other systems give the main thread, where MinGW gives it 2.
        target_link_options(${name} PRIVATE LINKER:--stack,8388608)
    endif()
endfunction()
