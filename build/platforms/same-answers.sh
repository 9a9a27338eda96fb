#!/bin/sh
# Checks that another platform's tabiya-cli reviews and plays exactly as this machine's does.
# Usage: same-answers.sh NATIVE_CLI COMMAND...
set -eu
. build/platforms/checks.sh
native=$1 game=build/platforms/game.pgn
shift

# shellcheck disable=SC2046
moves=$("$native" position --json $(grep -v '^\[' $game | sed -E 's/[0-9]+\.|1-0//g') | grep -Eo '"uci":"\w+"' | cut -d'"' -f4)

# every_position asks for a move before each of the game's moves.
every_position() {
  played=
  for move in $moves; do
    printf 'position startpos moves%s\ngo nodes 1000\n' "$played"
    played="$played $move"
  done
}

opponents() {
  echo 'setoption name Seed value 1'
  for level in 1 2 3 4 5 6; do
    echo "setoption name Level value $level"
    every_position
  done
  echo 'setoption name UCI_LimitStrength value true'
  for rating in 200 800 1400 2000 2400; do
    echo "setoption name UCI_Elo value $rating"
    every_position
  done
}

answers() {
  "$@" review --json --nodes 10000 $game
  opponents | "$@"
}

answers "$native" >build/out/answers-here.txt
answers "$@" >build/out/answers-there.txt
expect "moves of the levels and the human-like opponent" "$(grep -c '^bestmove [a-h]' build/out/answers-there.txt)" 363
diff build/out/answers-here.txt build/out/answers-there.txt || fail "$* answers differently"
echo "ok  the review and every move are the same as here"
