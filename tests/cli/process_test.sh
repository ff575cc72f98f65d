#!/usr/bin/env bash
# What only a real process shows: closed pipes, Ctrl+C, and replies that must arrive while the input is still open.
# shellcheck source=tests/cli/script_support.sh
source "$(dirname "$0")/script_support.sh"

answer=$(yes name 2>/dev/null | outflank-cli gtp 2>"$scratch/errors" | head -n 1; echo "status ${PIPESTATUS[1]}")
expect "a closed pipe ends the program quietly" "$answer $(<"$scratch/errors")" $'= Outflank\nstatus 0 '

outflank-cli play --white human <<<f5 >/dev/null
answer=$(ulimit -f 0; outflank-cli play --continue <<<d6 2>&1; echo "status $?")
expect "a limit on file sizes is only a failed write" "$answer" "*file too large*Moves: f5 d6*status 0"
answer=$(ulimit -f 0; outflank-cli play <<<d3 2>&1; echo "status $?")
expect "a script does not replace a game that cannot be kept" "$answer" "*no game was started*status 1"

# The first result shows that the program is past its start; the second position is far too hard to finish.
mkfifo "$scratch/results"
printf 'e6f4e3f6g5d6e7f5c5\n\nf5\n' >"$scratch/games.txt"
outflank-cli solve "$scratch/games.txt" --json --threads 2 >"$scratch/results" 2>"$scratch/errors" &
exec 3<"$scratch/results"
read -r answer <&3
kill -INT $!
wait $!
expect "Ctrl+C ends a solve" "$? $(<"$scratch/errors")" "130 outflank-cli: stopped unsolved after *"
expect "what was solved before Ctrl+C stands" "$answer$(cat <&3)" '{"game": 1, "move": null, "score": -64, *[0-9]}'

# converse COMMAND LINE: the first reply, read before the input ends.
converse() {
    local reply=""
    rm -f "$scratch/in" "$scratch/out"
    mkfifo "$scratch/in" "$scratch/out"
    outflank-cli "$1" --level 1 <"$scratch/in" >"$scratch/out" &
    exec 4>"$scratch/in" 5<"$scratch/out"
    echo "$2" >&4
    read -r -t 60 reply <&5
    exec 4>&-
    wait $!
    echo "$reply, status $?"
}
expect "GTP flushes its reply" "$(converse gtp 'genmove b')" "= [c-f][3-6], status 0"
expect "NBoard flushes its reply" "$(converse nboard 'go')" "nodestats *, status 0"

exit $((failures > 0))
