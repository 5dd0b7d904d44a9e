# write_notices(FOLDER PATH...): copies the notice of each Debian package that owns one of the paths, and lists their
# sources. It fails on a path that no package owns, so nothing is shipped without its licence.
function(write_notices folder)
    execute_process(COMMAND realpath ${ARGN} COMMAND xargs -d "\n" dpkg-query --search
        OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "[^\n]*diversion [^\n]*|(:[a-z0-9]+)?: /[^\n]*|:[a-z0-9]+" "" owners "${owners}")
    string(REGEX MATCHALL "[^, \n]+" packages "${owners}")
    list(REMOVE_DUPLICATES packages)
    foreach(package IN LISTS packages)
        file(COPY_FILE /usr/share/doc/${package}/copyright ${folder}/${package}.txt)
    endforeach()
    # The notices refer to these.
    file(COPY /usr/share/common-licenses DESTINATION ${folder})
    execute_process(COMMAND dpkg-query --show [[--showformat=${Package}\t${source:Package}\t${source:Version}\n]] ${packages}
        OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE ${folder}/sources.tsv "Debian package\tsource package\tsource version\n${sources}")
endfunction()
