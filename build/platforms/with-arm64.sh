#!/bin/sh
# Runs a command for which arm64 programs start under QEMU. Tests start copies of themselves, so it is
# the kernel that must know of QEMU, and `go test -exec` is not enough.
# Usage: with-arm64.sh COMMAND...
set -eu
formats=/proc/sys/fs/binfmt_misc
[ ! -e $formats/qemu-aarch64 ] || exec "$@"

# Where no service has told the kernel, as in a container, Linux 6.7 lets a namespace have its own formats.
# The command then stops being root there, since some tests need to be refused a file.
# shellcheck disable=SC2016
exec unshare --map-root-user --mount sh -ec '
  mount -t binfmt_misc none "$0"
  grep ^: /usr/lib/binfmt.d/qemu-aarch64.conf >"$0/register"
  exec unshare --map-user=1000 --map-group=1000 "$@"' $formats "$@"
