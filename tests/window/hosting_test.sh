#!/usr/bin/env bash
# The window hosts a game, in a network namespace that this test makes, and a second window joins it by the QR code on
# the screen. It exits with 77, for "skipped", where it cannot make the namespace or lacks a tool.
# usage: hosting_test.sh OUTFLANK
set -euo pipefail

declare -r game=$1 fixtures=${0%/*}/../fixtures

skip() {
    echo "SKIPPED: $1"
    exit 77
}

if [[ ${2:-} != inside ]]; then
    for tool in unshare ip ss zbarimg Xvfb xdotool; do
        command -v "$tool" >/dev/null || skip "this needs $tool"
    done
    unshare --map-root-user --net ip link add lan type veth peer name wan ||
        skip "no network namespace with a pair of interfaces can be made here"
    exec unshare --map-root-user --net "$0" "$game" inside
fi

scratch=$(mktemp -d)
declare -r scratch
declare -a pids=()
declare link=
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export SDL_MOUSE_FOCUS_CLICKTHROUGH=1 ASAN_OPTIONS=detect_leaks=0

clean_up() {
    kill -KILL "${pids[@]:1}" 2>/dev/null || true
    kill "${pids[0]}" || true
    wait 2>/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT

# await WHAT COMMAND...: repeats the command until it succeeds, for up to a minute.
await() {
    local -ri deadline=$((SECONDS + 60))
    until "${@:2}"; do
        if ((SECONDS >= deadline)); then
            echo "FAILED: waited in vain for $1; listening on: $(listeners)" >&2
            exit 1
        fi
        sleep 0.05
    done
}

listeners() { ss -Hltn | awk '{print $4}'; }
listens_on() { [[ $(listeners) == "$1" ]]; }
has_moves() { grep -qsx "line1 = $2" "$scratch/$1/outflank/saves/autosave.ini"; }
scan() { link=$(zbarimg --quiet --raw --nodbus "xwd:$scratch/Xvfb_screen0" 2>/dev/null); }

# launch PLAYER [WORD...]
launch() {
    XDG_DATA_HOME=$scratch/$1 XDG_CONFIG_HOME=$scratch/$1 "$game" "${@:2}" &
    pids+=($!)
}

# press PID KEY...
press() {
    xdotool search --sync --all --onlyvisible --pid "$1" --name '^Outflank$' windowfocus --sync key "${@:2}"
}

ip link set lo up
ip link add wan type veth peer name lan
ip address add 203.0.113.5/24 dev wan
ip address add 192.168.77.2/24 dev lan
ip link set wan up
ip link set lan up

# The namespace hides other displays' sockets, so none is made where they are.
Xvfb -displayfd 3 -screen 0 1280x800x24 -fbdir "$scratch" -nolisten tcp -nolisten unix -noreset -ardelay 60000 \
    3>"$scratch/display" 2>/dev/null &
pids+=($!)
await "the display" test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY

# Ana was at the board of a game that she is to host, so the window opens on the question.
mkdir -p "$scratch"/ana/outflank/{live,saves}
cp "$fixtures/seats-v1.ini" "$scratch/ana/outflank/live/seats.ini"
cp "$fixtures/live-save-v2.ini" "$scratch/ana/outflank/saves/autosave.ini"
launch ana
declare -r ana=${pids[-1]}
press "$ana" Tab
listens_on ""
press "$ana" Return
await "one private address" listens_on 192.168.77.2:8064
await "a QR code" scan
[[ $link =~ ^http://192\.168\.77\.2:8064/#room=[a-z2-7]{26}\&invite=[a-z2-7]{26}$ ]]

press "$ana" Escape f 5 Return
launch ben "$link"
await "the first move to reach the friend" has_moves ben f5
press "${pids[-1]}" d 6 Return
await "the answer" has_moves ana "f5 d6"

# The menu's last item is the title screen.
press "$ana" Escape shift+Tab Return
await "the hosting to end" listens_on ""
kill -0 "$ana"
