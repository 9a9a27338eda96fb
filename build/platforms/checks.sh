# shellcheck shell=sh
# What the trials share. They source it.

fail() {
  echo "FAIL: $*" >&2
  exit 1
}

# expect WHAT GOT WANT
expect() {
  [ "$2" = "$3" ] || fail "$1: got '$2', want '$3'"
  echo "ok  $1"
}

# files_in FOLDER names its files on one line.
files_in() {
  [ ! -d "$1" ] || (cd "$1" && find . ! -type d -printf '%P\n' | LC_ALL=C sort | paste -sd ' ')
}
