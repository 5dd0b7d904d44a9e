# shellcheck shell=bash disable=SC2154
# For installer/check: a minimal Debian under $root, which sees nothing of this system but the display and the network.

# make_clean_root 12|13
make_clean_root() {
    local -A suites=([12]=bookworm [13]=trixie)
    bootstrap_debian "${suites[$1]}" "$root"
    install -d -o 1000 -g 1000 "$root/home/user"
    install -d -m 700 -o 1000 -g 1000 "$root/run/user/1000"
    install -d -m 700 "$root/run/user/0"
}

# With CCACHE_DIR set, a clone's build shares that cache.
enter_root() {
    local -a options=(--dev-bind "$root" / --dev /dev --proc /proc --ro-bind /sys /sys --unshare-pid --die-with-parent
        --ro-bind "/tmp/.X11-unix/X${DISPLAY#:}" "/tmp/.X11-unix/X${DISPLAY#:}" --chdir /home/user)
    [[ ${CCACHE_DIR:-} ]] && options+=(--bind "$CCACHE_DIR" /root/.cache/ccache)
    bwrap "${options[@]}" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root XDG_RUNTIME_DIR=/run/user/0 \
        DISPLAY="$DISPLAY" DEBIAN_FRONTEND=noninteractive WAYGLASS_LANGUAGE="${WAYGLASS_LANGUAGE:-en}" \
        WAYGLASS_MIRROR="${WAYGLASS_MIRROR:-}" ${http_proxy:+"http_proxy=$http_proxy"} "$@" </dev/null
}

as_user() {
    enter_root setpriv --reuid 1000 --regid 1000 --clear-groups env HOME=/home/user XDG_RUNTIME_DIR=/run/user/1000 "$@"
}

# WAYGLASS_DISPLAY chooses the display's number; otherwise it is the first that is free.
start_display() {
    local number
    mkfifo "$scratch/display"
    Xvfb ${WAYGLASS_DISPLAY:+"$WAYGLASS_DISPLAY"} -displayfd 3 -screen 0 1440x900x24 -nolisten tcp -noreset 3>"$scratch/display" &
    read -r number <"$scratch/display" || fail "Xvfb did not start"
    export DISPLAY=:$number
}
