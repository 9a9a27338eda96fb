#!/bin/sh
# Stops `make run` early on a Linux machine that cannot open a window.
[ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && exit 0

cat >&2 <<'END'
There is no display (DISPLAY and WAYLAND_DISPLAY are unset), so Tabiya cannot open its window.
You can:
  - run `make run` in a desktop session, or over `ssh -X`;
  - run it on a virtual screen, with the xvfb package: `xvfb-run make run`;
  - run `make test`, which drives the real window on a virtual screen of its own;
  - run `make build` and use build/bin/tabiya-cli, which needs no display.
END
exit 1
