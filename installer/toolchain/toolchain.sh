# shellcheck shell=bash
# Shared by the project's scripts: installs the Debian 13 toolchain and runs commands with it.
# Standard output belongs to the command that is run, so everything here writes to standard error.

declare -r source_dir=${BASH_SOURCE[0]%/installer/toolchain/*}
declare -r build_dir=$source_dir/build/release
# shellcheck disable=SC2034 # For installer/package and installer/check.
declare -r packages_dir=$build_dir/packages
declare -r cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/wayglass
declare -r root_dir=$cache_dir/debian13

fail() {
    echo "wayglass: $*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo --preserve-env=http_proxy,https_proxy,no_proxy "$@"
    else
        fail "installing packages needs root, and sudo is not installed"
    fi
}

system_has_toolchain() {
    local release=
    [[ -r /etc/debian_version ]] && read -r release </etc/debian_version
    [[ $release =~ ^(1[3-9]|[2-9][0-9])\. ]] || [[ $release == */sid && $(. /etc/os-release && echo "$ID") == debian ]]
}

# apt_install ROOT PACKAGE...: installs those packages that the system under ROOT lacks.
apt_install() {
    local root=$1 installed
    shift
    installed=$(dpkg-query --admindir="$root/var/lib/dpkg" -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed || true)
    ((installed >= $#)) && return
    echo "wayglass: installing packages" >&2
    as_root chroot "$root" env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 TMPDIR=/tmp \
        sh -c 'apt-get -q update; apt-get -qy install --no-install-recommends "$@"' - "$@" </dev/null >&2
}

# bootstrap_debian SUITE FOLDER
bootstrap_debian() {
    as_root env TMPDIR=/tmp mmdebstrap --variant=apt --dpkgopt=force-unsafe-io \
        "$1" "$2" ${WAYGLASS_MIRROR:+"$WAYGLASS_MIRROR"} </dev/null >&2
}

make_private_root() {
    command -v apt-get >/dev/null || fail "this script needs apt; elsewhere, build with CMake as docs/building.md describes"
    apt_install / mmdebstrap bubblewrap debian-archive-keyring
    [[ -d $root_dir ]] && return
    echo "wayglass: making a private Debian 13 root in $root_dir" >&2
    as_root rm -rf --one-file-system "$root_dir.partial"
    bootstrap_debian trixie "$root_dir.partial"
    as_root mv "$root_dir.partial" "$root_dir"
}

# install_packages LIST: a copy of the list is kept once it is installed, which makes the next call instant.
install_packages() {
    local list=$source_dir/installer/toolchain/$1 record=$cache_dir/installed-$1
    [[ -f $record && $(<"$record") == "$(<"$list")" ]] && { system_has_toolchain || [[ -d $root_dir ]]; } && return
    mkdir -p "$cache_dir"
    local -a packages
    mapfile -t packages < <(grep -E '^[a-z]' "$list")
    if system_has_toolchain; then
        apt_install / "${packages[@]}"
    else
        make_private_root
        apt_install "$root_dir" "${packages[@]}"
    fi
    cp "$list" "$record"
}

# Only the system's own folders are replaced, so the user's files, display and temporary folder stay where they are.
in_private_root() {
    local folder
    local -a options=(--dev-bind / / --die-with-parent --setenv PATH /usr/bin --setenv FONTCONFIG_PATH "$root_dir/etc/fonts")
    for folder in /usr/{bin,include,lib,lib64,libexec,share} /etc/{alternatives,ld.so.cache} /var/lib/dpkg; do
        [[ -e $folder && -e $root_dir$folder ]] && options+=(--ro-bind "$root_dir$folder" "$folder")
    done
    for folder in /usr/local/{include,lib}; do
        [[ -d $folder ]] && options+=(--tmpfs "$folder")
    done
    # bwrap passes no signal on, so it runs in the background, where it ignores Ctrl-C, and we do.
    bwrap "${options[@]}" env --default-signal=INT LC_ALL=C.UTF-8 LANGUAGE="${LANGUAGE:-${LC_ALL:-${LANG:-}}}" "$@" <&0 &
    local -i bwrap_pid=$! status=0
    # shellcheck disable=SC2064
    trap "kill -INT \$(</proc/$bwrap_pid/task/$bwrap_pid/children) 2>/dev/null || true" INT
    while :; do
        wait "$bwrap_pid" && status=0 || status=$?
        kill -0 "$bwrap_pid" 2>/dev/null || break
    done
    trap - INT
    return "$status"
}

with_toolchain() {
    if system_has_toolchain; then "$@"; else in_private_root "$@"; fi
}

# build TARGET: skips CMake altogether while no source file is newer than the last build.
build() {
    local stamp=$build_dir/$1.stamp
    if [[ -f $stamp && -z $(cd "$source_dir" && find CMake* app core docs widgets resources translations tests installer -newer "$stamp" -print -quit) ]]; then
        return
    fi
    mkdir -p "$build_dir"
    (
        flock 9
        cd "$source_dir" || exit
        touch "$stamp.new"
        [[ -f $build_dir/build.ninja ]] || with_toolchain cmake --preset release
        with_toolchain cmake --build --preset release --target "$1" --parallel "$(nproc)"
        mv "$stamp.new" "$stamp"
    ) 9>"$build_dir/build.lock" </dev/null >&2
}
