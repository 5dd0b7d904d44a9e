include(GNUInstallDirs)
set(manual_dir ${CMAKE_INSTALL_DATADIR}/doc/wayglass)
if(APPLE)
    set(manual_dir wayglass.app/Contents/${manual_dir})
    set_target_properties(wayglass PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Wayglass
        MACOSX_BUNDLE_GUI_IDENTIFIER invalid.wayglass.Wayglass MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()

install(TARGETS wayglass BUNDLE DESTINATION .)
install(DIRECTORY ../docs/ DESTINATION ${manual_dir} FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.svg)
install(FILES ../CHANGELOG.md ../LICENSE copyright DESTINATION ${manual_dir})

# These are compiled into the program, so their notices go wherever it goes.
foreach(package libboost-dev libeigen3-dev libfast-float-dev libspectra-dev libxxhash-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${manual_dir}/third-party RENAME ${package}.txt OPTIONAL)
endforeach()

if(WIN32 OR APPLE)
    include(cmake/DeployQt.cmake)
else()
    include(cmake/InstallDesktopFiles.cmake)
endif()
include(cmake/Packages.cmake)
