# The program knows its verbs and options, and the shell adds files.
complete --command wayglass --arguments '(wayglass --complete (commandline -opc)[2..] (commandline -ct | string collect -a) | string match -r ".+")'
