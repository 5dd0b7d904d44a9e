set(READS_BY_SCHEMA ON)
wayglass_module(window USES catalogue)
wayglass_module(cli USES catalogue)

qt_add_executable(wayglass main.cpp)
target_link_libraries(wayglass PRIVATE PkgConfig::sqlcipher wayglass_cli wayglass_window)
target_compile_definitions(wayglass PRIVATE WAYGLASS_VERSION="${PROJECT_VERSION}")

# The target update_translations brings the .ts files up to date with the sources.
file(GLOB_RECURSE translated_sources ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/widgets/*.cpp)
# Its deferred form breaks where the path has a space.
qt_add_translations(wayglass IMMEDIATE_CALL
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/wayglass_zh_CN.ts
    SOURCES ${translated_sources} INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)
