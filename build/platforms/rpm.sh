#!/bin/sh
# Installs an .rpm into an empty root, which has none of the app's libraries, and removes it. It needs root.
# Usage: rpm.sh RPM
set -eu
. build/platforms/checks.sh
root=$(mktemp -d "$PWD/build/out/rpm-root.XXXXXX")
trap 'rm -rf "$root"' EXIT
in_root() { rpm --root "$root" --dbpath /rpmdb "$@"; }

in_root --initdb
expect "libraries that it asks for" "$(in_root --install --test "$1" 2>&1 | awk '/is needed/ { print $1 }' | paste -sd ' ')" \
  'libgtk-3.so.0()(64bit) libwebkit2gtk-4.1.so.0()(64bit)'
in_root --install --nodeps "$1"
expect "installed files" "$(files_in "$root/usr")" "$(files_in build/out/stage/usr)"
diff -r "$root/usr" build/out/stage/usr || fail "the files are not those that were built"
expect "tabiya-cli runs with nothing else there" "$(chroot "$root" /usr/bin/tabiya-cli perft 3 | tail -1)" 8902
in_root --erase tabiya
expect "nothing is left after removing" "$(files_in "$root/usr")$(find "$root" -iname '*tabiya*' -path "$root/usr/*")" ""
