#!/bin/sh
# Runs a command for which `wine` is a Windows 10 of its own, in build/out/wine. Your ~/.wine is not touched.
# Usage: with-wine.sh COMMAND...
set -eu
export WINEPREFIX="$PWD/build/out/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine would offer to download Mono and Gecko, and copy the installer's shortcuts to your desktop's menu.
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
mkdir -p "$WINEPREFIX"

# Wine's services start here and stay, or they would start with a test and hold its output open.
wineserver --persistent
trap 'wineserver --kill' EXIT
trap 'exit 1' INT TERM
wine wineboot --init >"$WINEPREFIX/boot.log" 2>&1 </dev/null
wine winecfg -v win10

random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$random" ] || x86_64-w64-mingw32-gcc -shared -o "$random" build/platforms/process_prng.c -ladvapi32

"$@"
