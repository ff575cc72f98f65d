# Makes the target Outflank::SDL, which stands for SDL2 and its font and image libraries, with fontconfig.
add_library(Outflank::SDL INTERFACE IMPORTED)

if(WIN32)
    # Static builds of these libraries describe themselves only to CMake.
    find_package(SDL2 2.0.22 CONFIG REQUIRED)
    find_package(SDL2_ttf 2.20 CONFIG REQUIRED)
    find_package(SDL2_image 2.6 CONFIG REQUIRED)
    pkg_check_modules(FONTCONFIG REQUIRED fontconfig)
    target_include_directories(Outflank::SDL INTERFACE ${FONTCONFIG_INCLUDE_DIRS})
    target_link_libraries(Outflank::SDL INTERFACE
        SDL2::SDL2main SDL2_ttf::SDL2_ttf-static SDL2_image::SDL2_image-static
        SDL2::SDL2-static ${FONTCONFIG_STATIC_LDFLAGS})
else()
    pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_ttf>=2.20 SDL2_image>=2.6 fontconfig)
    # Their flags include those of libraries that they only use themselves, such as an _XOPEN_SOURCE.
    set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS "")
    target_link_libraries(Outflank::SDL INTERFACE PkgConfig::SDL)
endif()
