# Turns the installation under `prefix` into one that needs nothing from the system but a kernel, sh and an X server.
# The C library and its loader come too, since Debian 13's libraries do not run on Debian 12's.
include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)
set(lib ${prefix}/lib)

# bundle(FOLDER PATH...): copies files and folders of the system, and notes them for their licences.
function(bundle folder)
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND cp -RL ${ARGN} ${folder} COMMAND_ERROR_IS_FATAL ANY)
    set_property(GLOBAL APPEND PROPERTY bundled ${ARGN})
endfunction()

# No plugin for OpenGL: its driver would be the system's, and might need a newer C library than ours.
foreach(plugin geoservices/libqtgeoservices_itemsoverlay geoservices/libqtgeoservices_osm iconengines/libqsvgicon
        imageformats/libqgif imageformats/libqjpeg imageformats/libqsvg platforms/libqoffscreen platforms/libqxcb
        platforminputcontexts/libcomposeplatforminputcontextplugin platforminputcontexts/libibusplatforminputcontextplugin
        tls/libqopensslbackend)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle(${lib}/plugins/${kind} ${CPACK_WAYGLASS_QT_PLUGINS}/${plugin}.so)
endforeach()

execute_process(COMMAND ${CPACK_WAYGLASS_QML_SCANNER} -rootPath ${CMAKE_CURRENT_LIST_DIR}/../../widgets
    -importPath ${CPACK_WAYGLASS_QT_QML} OUTPUT_VARIABLE imports COMMAND_ERROR_IS_FATAL ANY)
string(JSON count LENGTH "${imports}")
foreach(index RANGE ${count})
    string(JSON module ERROR_VARIABLE absent GET "${imports}" ${index} relativePath)
    if(module)
        file(GLOB files ${CPACK_WAYGLASS_QT_QML}/${module}/qmldir ${CPACK_WAYGLASS_QT_QML}/${module}/*.so)
        bundle(${lib}/qml/${module} ${files})
    endif()
endforeach()

# Qt opens OpenSSL by name, and the C library its converters between encodings.
set(openssl ${CPACK_WAYGLASS_SYSTEM_LIBRARIES}/libssl.so.3)
file(GLOB_RECURSE plugins ${lib}/*.so)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${prefix}/bin/wayglass MODULES ${plugins} ${openssl}
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice)
# A library is found twice where /lib is a link to /usr/lib.
foreach(name IN LISTS twice_FILENAMES)
    list(GET twice_${name} 0 library)
    list(APPEND libraries ${library})
endforeach()
list(FILTER libraries EXCLUDE REGEX "/libssl\\.so")
bundle(${lib} ${libraries} ${openssl} ${CPACK_WAYGLASS_SYSTEM_LIBRARIES}/gconv)

bundle(${prefix}/share /usr/share/gdal /usr/share/proj)
file(GLOB zones /usr/share/zoneinfo/*)
list(FILTER zones EXCLUDE REGEX "/(localtime|posix|right)$")
bundle(${prefix}/share/zoneinfo ${zones})
bundle(${prefix}/share/translations ${CPACK_WAYGLASS_QT_TRANSLATIONS}/qtbase_zh_CN.qm)
bundle(${prefix}/share/fonts /usr/share/fonts/truetype/open-sans /usr/share/fonts/truetype/wqy
    /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf)

# The process takes the name of the file that is run, which is the loader.
file(GLOB loader RELATIVE ${lib} ${lib}/ld-linux*)
file(CREATE_LINK ${loader} ${lib}/wayglass SYMBOLIC)
file(RENAME ${prefix}/bin/wayglass ${lib}/wayglass-program)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${lib})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${prefix}/share)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/wayglass DESTINATION ${prefix}/bin)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/add-to-desktop DESTINATION ${prefix})

get_property(bundled GLOBAL PROPERTY bundled)
write_notices(${prefix}/share/doc/wayglass/third-party ${bundled})
