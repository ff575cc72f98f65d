# Makes the library `outflank_<folder>` from every C file in src/<folder> except its main.c.
# The other arguments are the libraries that it uses.
function(outflank_add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(outflank_${folder} STATIC ${sources})
    target_include_directories(outflank_${folder} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(outflank_${folder} PUBLIC ${ARGN})
endfunction()
