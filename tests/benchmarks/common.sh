# shellcheck shell=bash
# Shared by the benchmarks: builds everything, enters a scratch folder, and times commands. Needs GNU time.
# shellcheck source=installer/toolchain/toolchain.sh
. "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../../installer/toolchain/toolchain.sh"

install_packages packages.txt
build all
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# timed TITLE COMMAND...
timed() {
    command time -f "$(printf '%-46s' "$1")%e s  %M kB" "${@:2}" >/dev/null
}

wayglass() {
    timed "$1" "$source_dir/run" "${@:2}"
}

# random_tracks PEOPLE FIXES: a CSV of random walks with stops, a fix every five seconds, in order of person.
random_tracks() {
    awk -v people="$1" -v fixes="$2" 'BEGIN {
        srand(1)
        print "person,time,lat,lon"
        for (person = 0; person < people; ++person) {
            lat = 47 + rand() / 4; lon = 8 + rand() / 3; left = 0
            for (fix = 0; fix < fixes; ++fix) {
                if (--left <= 0) {
                    moves = !moves; left = 300 + 300 * rand()
                    north = moves * (47.125 - lat + (rand() - .5) / 4) / left
                    east = moves * (8.167 - lon + (rand() - .5) / 3) / left
                }
                lat += north + (rand() - .5) / 3e4; lon += east + (rand() - .5) / 3e4
                printf "p%d,%s,%.6f,%.6f\n", person, strftime("%Y-%m-%d %H:%M:%S", 1725235200 + 5 * fix, 1), lat, lon
            }
        }
    }'
}
