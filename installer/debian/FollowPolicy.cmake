# Brings the files under `prefix` into line with Debian's policy.
set(manual ${prefix}/share/doc/wayglass)

# Debian keeps one copy of the GPL, to which the copyright file points.
file(REMOVE ${manual}/LICENSE)
file(RENAME ${prefix}/share/zsh/site-functions ${prefix}/share/zsh/vendor-completions)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${manual}/changelog "wayglass (${CPACK_PACKAGE_VERSION}) trixie; urgency=medium

  * The changes are listed in CHANGELOG.md.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}
")
file(CHMOD ${manual}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${manual}/changelog ${prefix}/share/man/man1/wayglass.1 COMMAND_ERROR_IS_FATAL ANY)
