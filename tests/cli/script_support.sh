# shellcheck shell=bash
# Sourced by the tests that need the real program, whose path is their first argument. It puts the program on the
# PATH, and gives it an empty home in $scratch.
set -u
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH="$(cd "$(dirname "$1")" && pwd):$PATH"
export HOME="$scratch" XDG_DATA_HOME="$scratch/data" XDG_CONFIG_HOME="$scratch/config"
declare -i failures=0

fail() {
    printf 'FAILED: %s\n' "$@" >&2
    failures+=1
}

# expect CLAIM ANSWER PATTERN
expect() {
    # shellcheck disable=SC2053 # the pattern is meant to match as one
    [[ $2 == $3 ]] || fail "$1"$'\n'"expected: $3"$'\n'"got: $2"
}
