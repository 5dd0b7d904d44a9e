# CPack runs this between installing into its staging folder and packing that folder.
cmake_policy(VERSION 3.25)
set(prefix ${CPACK_TEMPORARY_DIRECTORY})
if(CPACK_GENERATOR STREQUAL DEB)
    string(APPEND prefix ${CPACK_PACKAGING_INSTALL_PREFIX})
    include(${CMAKE_CURRENT_LIST_DIR}/../debian/FollowPolicy.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/../bundle/MakeSelfContained.cmake)
endif()
