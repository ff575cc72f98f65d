#!/bin/sh
# Installs the build folder $2 with the cmake $1, moves the installation, and uses it from somewhere else.
# $3 is 1 if the window was built.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch/data" XDG_CONFIG_HOME="$scratch/config"
prefix="$scratch/moved to Zoë's"

fail() {
    echo "not true: $1"
    exit 1
}

"$1" --install "$2" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$prefix"
cd /

# Only the installation has this variant, so a program that read the checkout would not find it.
mv "$prefix/share/outflank/variants/octagon.ini" "$prefix/share/outflank/variants/installed.ini"
ln -s "$prefix/bin/outflank-cli" "$scratch/link"
"$prefix/bin/outflank-cli" perft 1 --variant installed || fail "the tool finds its variants"
PATH="$scratch" link perft 1 --variant installed || fail "it finds them through a link on the PATH"
[ -s "$prefix/share/man/man6/outflank-cli.6" ] || fail "the tool has a manual page"
[ -s "$prefix/share/bash-completion/completions/outflank-cli" ] || fail "it has Tab completion"
[ -s "$prefix/share/outflank/server/nginx.conf" ] || fail "the server's configuration is installed"
for flag in $("$prefix/bin/outflank-server" --help | grep -o '^  --[a-z-]*'); do
    tr -d '\134' <"$prefix/share/man/man6/outflank-server.6" | grep -q -e "$flag" || fail "its manual page has $flag"
done
mkdir -p "$prefix/share/outflank/web"
echo installed.html >"$prefix/share/outflank/web/files.txt"
timeout 20 "$prefix/bin/outflank-server" --port 0 2>&1 | grep -q installed.html || fail "it looks for the installed page"

[ "$3" = 1 ] || exit 0
export SDL_VIDEODRIVER=dummy SDL_RENDER_DRIVER=software SDL_AUDIODRIVER=dummy
"$prefix/bin/outflank" --variant installed --black 1 --mute &
game=$!
tries=0
until "$prefix/bin/outflank-cli" show "$XDG_DATA_HOME/outflank/saves/autosave.ini" --json 2>/dev/null |
    grep -q '"moves": *\["'; do
    tries=$((tries + 1))
    if [ "$tries" -gt 300 ]; then
        kill "$game"
        fail "the installed game opens its window and the computer moves"
    fi
    sleep 0.2
done
kill "$game"
wait "$game" || fail "the installed game quits cleanly"
