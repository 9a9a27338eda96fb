#!/bin/sh
# Fails if frontend/wailsjs is not what the Go code generates. Changes nothing.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

go build -tags bindings -o "$scratch/generate" .
cp wails.json "$scratch"
(cd "$scratch" && ./generate >log 2>&1) || { cat "$scratch/log" >&2; exit 1; }
node build/scripts/sort-enums.mjs "$scratch/frontend/wailsjs/go/models.ts"
if ! diff -ru frontend/wailsjs "$scratch/frontend/wailsjs"; then
  echo 'The bindings are out of date: run `make bindings`.' >&2
  exit 1
fi
