# shellcheck shell=bash disable=SC2154
# For installer/check: uses the program that `wayglass` runs in $root, and judges the outcome from outside.

# A missing plugin, font or data file often shows only as a warning, so any warning fails.
succeeds_silently() {
    if ! "${wayglass[@]}" "$@" >"$results/output.txt" 2>"$results/warnings.txt" || [[ -s $results/warnings.txt ]]; then
        fail "$case: wayglass $*: $(<"$results/warnings.txt")"
    fi
}

# has_data IMAGE: the frame and an empty map are grey, and data is in colour.
has_data() {
    [[ $(convert "$1" -alpha off -colorspace HCL -channel G -separate -threshold 25% -format '%[fx:mean>0.005]' info:) == 1 ]]
}

use_command_line() {
    local home=$root/home/user
    succeeds_silently demo sample.wayglass
    succeeds_silently figure sample.wayglass routes/map --out map.png
    succeeds_silently report sample.wayglass --out report.pdf
    WAYGLASS_LANGUAGE=zh_CN succeeds_silently figure sample.wayglass routes/map --out chinese.pdf
    cp "$home"/{map.png,report.pdf,chinese.pdf} "$results"
    has_data "$results/map.png" || fail "$case: the map figure is empty"
    [[ $(pdftotext "$results/report.pdf" -) == *Routes* ]] || fail "$case: the report lacks its text"
    [[ $(pdffonts "$results/chinese.pdf") == *WenQuanYi* ]] || fail "$case: the Chinese font is missing"

    # This needs the files of PROJ, of the time zones and of the encodings.
    printf 'name,time,x,y\n张三,2024-09-02 08:00,500000,0\n' | iconv -f UTF-8 -t GBK >"$home/projected.csv"
    succeeds_silently import other.wayglass projected.csv --name points --kind tracks --column person=name \
        --encoding GBK --coordinates EPSG:32650 --timezone Asia/Shanghai
    succeeds_silently table other.wayglass points/records --reveal
    grep -q '张三.*08:00:00+08:00.*,117' "$results/output.txt" || fail "$case: misread as $(<"$results/output.txt")"
}

# wait_for_map NAME [OTHER]: until the middle of the window holds still and shows data, unlike in the shot OTHER.
wait_for_map() {
    local middle=$scratch/$1.png last='' now
    for _ in {1..60}; do
        sleep 1
        import -window "$window" "$results/$1.png"
        convert "$results/$1.png" -gravity center -crop 30%x30%+0-80 +repage -strip "$middle"
        now=$(cksum <"$middle")
        [[ $now == "$last" ]] && has_data "$middle" && ! cmp -s "$middle" "$scratch/${2:-}.png" && return
        last=$now
    done
    fail "$case: the window has no working map; see $results/$1.png"
}

use_window() {
    local window
    succeeds_silently sample.wayglass &
    local -i program=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --all --class --name 'wayglass' | head -1) || fail "$case: no window opened"
    xdotool windowmove "$window" 0 0 windowsize "$window" 1440 900 windowfocus --sync "$window"
    wait_for_map opened
    xdotool mousemove 720 370 click --repeat 2 4 mousemove 5 895
    wait_for_map zoomed opened
    xdotool mousemove 720 370 mousedown 1 sleep 0.2 mousemove 740 380 sleep 0.2 mousemove 790 400 sleep 0.5 mouseup 1 mousemove 5 895
    wait_for_map dragged zoomed
    xdotool key ctrl+q
    timeout 60 tail --pid "$program" -f /dev/null || fail "$case: the window did not close"
    wait "$program"
}
