# What a freedesktop.org desktop and a Unix shell look for.
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/wayglass.desktop DESTINATION ${share}/applications)
install(FILES desktop/wayglass.xml DESTINATION ${share}/mime/packages)
install(FILES desktop/invalid.wayglass.Wayglass.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ../resources/icons/wayglass.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES completion/wayglass.bash DESTINATION ${share}/bash-completion/completions RENAME wayglass)
install(FILES completion/wayglass.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES completion/wayglass.zsh DESTINATION ${share}/zsh/site-functions RENAME _wayglass)

# Written on installing, so that building the program alone is enough.
set(man_page ${CMAKE_CURRENT_BINARY_DIR}/wayglass.1)
install(CODE "execute_process(COMMAND [[${CMAKE_COMMAND}]] -E env WAYGLASS_LANGUAGE=en [[$<TARGET_FILE:wayglass>]] --man-page
    OUTPUT_FILE [[${man_page}]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
