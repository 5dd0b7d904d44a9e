set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# The field is required, and the project has no address.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Wayglass <packages@wayglass.invalid>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Wayglass reads WiFi logs, check-ins, GPS tracks and contact logs, shows them
on a map, and finds stays, common routes and social ties. It exports maps,
networks and charts as figures and reports, from its window or from the
command line. It works offline, and shows people under pseudonyms.]])

# dpkg-shlibdeps finds what is linked, and the toolchain's list has the rest.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS toolchain/packages.txt)
file(READ toolchain/packages.txt packages)
string(REGEX MATCH "# Loaded at run time.*" packages "${packages}")
string(REGEX REPLACE "#[^\n]*" "" packages "${packages}")
string(REGEX MATCHALL "[^\n]+" packages "${packages}")
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, hicolor-icon-theme, shared-mime-info")
