add_library(wayglass_options INTERFACE)
target_include_directories(wayglass_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wayglass_options INTERFACE QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII)
if(MSVC)
    target_compile_options(wayglass_options INTERFACE /W3 /utf-8)
else()
    # Without fused multiply-add, vector and scalar code round alike on every processor.
    target_compile_options(wayglass_options INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno -fno-trapping-math)
endif()

# Adds every source under FOLDER to TARGET. In a unity build each folder is one translation unit, so Qt's headers are
# parsed once a folder, and private names can only clash with their neighbours'.
function(wayglass_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME group)
        # Highway compiles a file by including it once for each instruction set.
        if(NOT source MATCHES "_simd\\.cpp$")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_link_libraries(${target} PUBLIC wayglass_options)
    set(sources ${sources} PARENT_SCOPE)
endfunction()

# wayglass_module(FOLDER [NAME name] [USES module...] [PUBLIC library...] [PRIVATE library...] [APART folder...])
# Makes the library wayglass_FOLDER, or wayglass_NAME. Its build fails if it includes a header from a module it does not use.
# Within the module, a subfolder that is APART may be included only from itself and from the module's registry.cpp.
# Where READS_BY_SCHEMA is set, it also fails if a table, column, fact or parameter is looked up by a literal name.
function(wayglass_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME" "USES;PUBLIC;PRIVATE;APART")
    if(NOT arg_NAME)
        set(arg_NAME ${folder})
    endif()
    set(target wayglass_${arg_NAME})
    add_library(${target} STATIC)
    wayglass_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    list(TRANSFORM arg_USES PREPEND wayglass_)
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    if(READS_BY_SCHEMA)
        target_compile_definitions(${target} PRIVATE WAYGLASS_NO_NAMES_AS_LITERALS)
    endif()

    file(RELATIVE_PATH own ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set(visible ${own})
    foreach(used IN LISTS arg_USES)
        get_target_property(inherited ${used} VISIBLE_FOLDERS)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES VISIBLE_FOLDERS "${visible}")
    list(JOIN visible "|" pattern)
    list(JOIN arg_APART "|" apart)
    add_custom_command(OUTPUT ${folder}.imports
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${own} -DMODULE=${own} -DVISIBLE=${pattern} -DAPART=${apart}
                -DREADS_BY_SCHEMA=${READS_BY_SCHEMA} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckImports.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${folder}.imports
        DEPENDS ${sources} COMMENT "Checking the imports of ${own}" VERBATIM)
    target_sources(${target} PRIVATE ${folder}.imports)
endfunction()
