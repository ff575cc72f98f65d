#!/usr/bin/env bash
# Runs every "$ command" in the ```console blocks of README.md and docs/*.md, from the checkout's root. Each must
# succeed, and if output is shown below it, that must be what it prints. A "..." between spaces or alone on a line
# stands for anything. Times, node counts and the width of gaps are not compared.
# shellcheck source=tests/cli/script_support.sh
source "$(dirname "$0")/script_support.sh"

# One line of words, with a mark for each line end and a T or an N for what varies.
normalise() {
    sed -E -e 's/[0-9]+(\.[0-9]+)? m?s($|[ ,.;])/T\2/g' \
        -e 's/"(seconds|nodes)": [0-9.]+/"\1": N/g' \
        -e 's/([-+][0-9]+| 0|total) +[0-9,]+ +T$/\1 N T/' \
        -e 's/^nodestats .*/nodestats N T/' -e 's|^(=== .*)/[0-9.]+$|\1/T|' \
        -e '/^ *$/d' -e 's/$/ ¶/' -e 's/^ *\.\.\. *¶$/.../' | tr '\n' ' ' | tr -s ' ' | sed 's/^ //'
}

declare -i examples=0
command="" shown="" place=""

check_example() {
    [[ -n $command ]] || return
    local output pattern
    examples+=1
    if ! output=$(bash -o pipefail -c "$command" 2>&1 </dev/null); then
        fail "$place: $command"$'\n'"$output"
    elif [[ -n $shown ]]; then
        pattern=$(normalise <<<"$shown" | sed -E -e 's/[][*?\\()|]/\\&/g' -e 's/(^| )\.\.\. /\1*/g')
        # shellcheck disable=SC2053 # the pattern is meant to match as one
        [[ $(normalise <<<"$output") == $pattern ]] || fail "$place: $command printed"$'\n'"$output"
    fi
    command="" shown=""
}

for page in README.md docs/*.md; do
    [[ -f $page ]] || continue
    is_in_block=false
    declare -i number=0
    while IFS= read -r line; do
        number+=1
        if [[ $line == '```'* ]]; then
            check_example
            [[ $line == '```console' ]] && is_in_block=true || is_in_block=false
        elif $is_in_block && [[ $line == '$ '* ]]; then
            check_example
            command=${line#'$ '} place="$page:$number"
        elif $is_in_block && [[ $command == *\\ ]]; then
            command+=$'\n'$line
        elif $is_in_block; then
            shown+=$line$'\n'
        fi
    done <"$page"
done

echo "$examples examples, $failures failed"
exit $((failures > 0 || examples == 0))
