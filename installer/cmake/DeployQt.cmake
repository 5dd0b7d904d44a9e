# Untested. Has windeployqt or macdeployqt put Qt beside the installed program.
# The map's QML is a resource and no module, so the tools are told where to look for its imports.
set(qml_dir ${PROJECT_SOURCE_DIR}/widgets/map)
if(APPLE)
    set(tool_options -qmldir=${qml_dir})
else()
    set(tool_options --qmldir ${qml_dir})
    # windeployqt copies only Qt's own libraries.
    list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE library_dirs)
    install(TARGETS wayglass RUNTIME_DEPENDENCIES DIRECTORIES ${library_dirs}
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^[Qq]t6" POST_EXCLUDE_REGEXES "[Ss]ystem32")
endif()
qt_generate_deploy_app_script(TARGET wayglass OUTPUT_SCRIPT deploy_script DEPLOY_TOOL_OPTIONS ${tool_options})
install(SCRIPT ${deploy_script})
