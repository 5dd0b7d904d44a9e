# The program knows its verbs and options, and the shell adds files.
function __wayglass_complete
    set -l words (commandline -opc)
    set -l begun (commandline -ct)
    wayglass --complete $words[2..] "$begun" | string match -r '.+'
end
complete --command wayglass --arguments '(__wayglass_complete)'
