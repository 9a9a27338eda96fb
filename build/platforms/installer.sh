#!/bin/sh
# Installs, upgrades and uninstalls silently. Run it through with-wine.sh.
# Usage: installer.sh INSTALLER VERSION
set -eu
. build/platforms/checks.sh
installer=$1 version=$2

from_windows() { wine cmd /c "echo $1" | tr -d '\r'; }
local_data=$(from_windows %LOCALAPPDATA%)
usual="$(wine winepath -u "$local_data")/Programs/Tabiya"
data="$(wine winepath -u "$local_data")/tabiya"
menu="$(wine winepath -u "$(from_windows %APPDATA%)")/Microsoft/Windows/Start Menu/Programs"
chosen="$WINEPREFIX/drive_c/My chess"
classes='HKCU\Software\Classes' entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabiya'
installed='THIRD-PARTY-NOTICES.txt appicon.ico tabiya-cli.exe tabiya.exe uninstall.exe'

# value KEY [NAME] is empty for a value that is not there.
value() {
  if [ $# = 1 ]; then wine reg query "$1" /ve; else wine reg query "$1" /v "$2"; fi | tr -d '\r' | sed -n 's/.*REG_SZ *//p'
}
set_value() { wine reg add "$@" /f >/dev/null; }
status() { "$@" && echo 0 || echo $?; }

# The uninstaller hands over to a copy of itself and ends at once, so this does the same and waits.
uninstall() {
  cp "$1/uninstall.exe" "$WINEPREFIX/drive_c/uninstall.exe"
  printf '@C:\\uninstall.exe /S _?=%s\r\n' "$(wine winepath -w "$1")" >"$WINEPREFIX/drive_c/run.bat"
  wine cmd /c 'C:\run.bat'
}

rm -rf "$usual" "$chosen" "$data"
wine reg delete "$entry" /f >/dev/null 2>&1 || true
# With this the installer takes WebView2 to be there, and does not try to fetch it.
set_value 'HKCU\Software\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}' /v pv /d 120.0.0.0
set_value "$classes\.pgn" /ve /d Other.pgn

wine "$installer" /S
expect "installed files" "$(files_in "$usual")" "$installed"
expect "Start menu entry" "$(status grep -aq 'tabiya\.exe' "$menu/Tabiya.lnk")" 0
expect "version among the installed apps" "$(value "$entry" DisplayVersion)" "$version"
expect "owner of .pgn" "$(value "$classes\.pgn")" Tabiya.pgn
expect "command for .pgn" "$(value "$classes\Tabiya.pgn\shell\open\command")" "\"$local_data\\Programs\\Tabiya\\tabiya.exe\" \"%1\""
expect "name of the file type" "$(value "$classes\Tabiya.pgn")" "Chess games (PGN)"
wine "$usual/tabiya-cli.exe" import build/platforms/game.pgn >/dev/null

# The engine runs until its input ends, which is when the two attempts are over.
ready=$WINEPREFIX/ready
rm -f "$ready" && mkfifo "$ready"
{
  echo isready
  read -r _ <"$ready"
  echo "$(status wine "$installer" /S) $(status uninstall "$usual")" >"$WINEPREFIX/statuses"
} | wine "$usual/tabiya-cli.exe" >"$ready"
expect "installing and uninstalling refuse while the engine runs" "$(cat "$WINEPREFIX/statuses")" "2 2"
expect "files after the refusals" "$(files_in "$usual")" "$installed"

wine "$installer" /S
expect "games after installing again" "$(wine "$usual/tabiya-cli.exe" export | grep -c Morphy)" 1
stored=$(cksum <"$data/tabiya.db")

uninstall "$usual"
expect "folder is gone" "$(status test -e "$usual")" 1
expect "Start menu entry is gone" "$(status test -e "$menu/Tabiya.lnk")" 1
expect "registry keys are gone" "$(value "$entry" DisplayName)$(value "$classes\Tabiya.pgn")" ""
expect ".pgn is given back" "$(value "$classes\.pgn")" Other.pgn
expect "the user's data stays" "$(cksum <"$data/tabiya.db")" "$stored"

# Wine would put quotes round an argument with a space, which /D does not allow.
printf '@"%s" /S /D=C:\\My chess\r\n' "$(wine winepath -w "$installer")" >"$WINEPREFIX/drive_c/run.bat"
wine cmd /c 'C:\run.bat'
wine "$installer" /S
expect "an upgrade stays in a chosen folder" "$(files_in "$chosen")$(files_in "$usual")" "$installed"
touch "$chosen/mine.pgn"
set_value "$classes\.pgn" /ve /d Later.pgn
uninstall "$chosen"
expect "other files stay" "$(files_in "$chosen")" mine.pgn
expect "a later owner keeps .pgn" "$(value "$classes\.pgn")" Later.pgn

# Wine takes its language from the locale when it starts.
for language in 'es_MX Partidas de ajedrez' 'pt_PT Partidas de xadrez' 'de_AT Schachpartien' 'fr_CA Parties d’échecs' \
  'ru_RU Шахматные партии' 'ja_JP Chess games'; do
  LC_ALL=${language%% *}.UTF-8 wine "$installer" /S
  wine reg export "$classes\Tabiya.pgn" 'C:\type.reg' /y >/dev/null
  expect "language for ${language%% *}" "$(iconv -f UTF-16 "$WINEPREFIX/drive_c/type.reg" | grep -m1 -o '[^"]* (PGN)')" "${language#* } (PGN)"
done
uninstall "$usual"
