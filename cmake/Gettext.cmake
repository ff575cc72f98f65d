# gettext is part of the C library on Linux, and a library of its own elsewhere.
find_package(Intl REQUIRED)

# The target `pot` gathers every sentence for translators in outflank.pot, in the build folder.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" src/*.c src/*.h)
file(GLOB perk_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" assets/perks/*.ini)
add_custom_target(pot
    COMMAND xgettext --from-code=UTF-8 --add-comments=Translators: --package-name=Outflank
        --keyword=_ --keyword=N_ --keyword=PLURAL:1,2 --keyword=error_set:3 --keyword=notices_add:3
        --keyword=N_PLURAL:1,2 --keyword=N_SEVERAL:1,1
        "--output=${PROJECT_BINARY_DIR}/outflank.pot" ${translated_sources}
    COMMAND xgettext --from-code=UTF-8 --package-name=Outflank --join-existing
        --language=Desktop --keyword --keyword=name --keyword=text
        "--output=${PROJECT_BINARY_DIR}/outflank.pot" ${perk_files}
    COMMAND xgettext --from-code=UTF-8 --package-name=Outflank --join-existing --its=packaging/web/page.its
        "--output=${PROJECT_BINARY_DIR}/outflank.pot" src/web/index.html
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
