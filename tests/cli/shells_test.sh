#!/usr/bin/env bash
# The completion scripts, in each shell that is installed.
# shellcheck source=tests/cli/script_support.sh
source "$(dirname "$0")/script_support.sh"

# shellcheck disable=SC2317 # called by name below
offers_in_bash() {
    # shellcheck source=/dev/null
    source <(outflank-cli completion bash)
    COMP_LINE=$1 COMP_POINT=${#1} _outflank_cli outflank-cli "${1##*[ =]}"
    echo "${COMPREPLY[*]}"
}

# Zsh completes only inside its line editor, so this stands in for the functions that the script hands its offers to.
# shellcheck disable=SC2317
offers_in_zsh() {
    zsh -fc '
        compdef() { :; }; compset() { :; }
        _describe() { print -rn -- ${${(P)2}%%:*}; }
        _files() { print -rn -- $PREFIX*; }
        source <(outflank-cli completion zsh)
        words=(${=1}) && CURRENT=$#words && PREFIX=$words[-1] && _outflank-cli' zsh "$1"
}

# shellcheck disable=SC2317
offers_in_fish() {
    # shellcheck disable=SC2016 # fish expands it
    fish --no-config -c 'outflank-cli completion fish | source; complete -C $argv[1]' "$1" |
        cut -f 1 | sed 's/.*=//' | paste -s -d ' ' -
}

for shell in bash zsh fish; do
    if ! command -v "$shell" >/dev/null; then
        echo "$shell is not installed, and was not tried"
        continue
    fi
    expect "$shell: a command" "$("offers_in_$shell" 'outflank-cli sol')" "solve"
    expect "$shell: a flag" "$("offers_in_$shell" 'outflank-cli solve --all')" "--all-moves"
    expect "$shell: a choice" "$("offers_in_$shell" 'outflank-cli play --undo b')" "before-reply"
    expect "$shell: a variant" "$("offers_in_$shell" 'outflank-cli perft 3 --variant=oct')" "octagon"
    expect "$shell: a variant's file" "$("offers_in_$shell" 'outflank-cli gtp --variant variants/ti')" "*/tiny.ini"
    expect "$shell: a file" "$("offers_in_$shell" 'outflank-cli show CMakeL')" "CMakeLists.txt"
done

exit $((failures > 0))
