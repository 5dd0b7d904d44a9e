# shellcheck shell=bash
# The program knows its verbs and options. Where it offers nothing, the shell offers files.
_wayglass() {
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | grep .)
}
complete -o default -F _wayglass wayglass
