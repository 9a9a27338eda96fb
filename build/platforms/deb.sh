#!/bin/sh
# Upgrades from an older .deb, removes, installs and removes again. It needs root, and works in a layer
# over this system that only it can see and that ends with it.
# Usage: deb.sh OLD_DEB NEW_DEB
set -eu
. build/platforms/checks.sh
[ "${TABIYA_OWN_MOUNTS:-}" ] || TABIYA_OWN_MOUNTS=1 exec unshare --mount --propagation private "$0" "$@"

layer=$PWD/build/out/deb-root root=$PWD/build/out/deb-root/root
mkdir -p "$layer"
mount -t tmpfs none "$layer"
mkdir "$layer/changes" "$layer/work" "$root"
mount -t overlay none -o "lowerdir=/,upperdir=$layer/changes,workdir=$layer/work" "$root"
mount -t proc none "$root/proc"
mount --rbind /dev "$root/dev"
mkdir "$root/trial"
cp "$1" "$root/trial/old.deb"
cp "$2" "$root/trial/new.deb"
cp build/platforms/game.pgn "$root/trial"

inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/trial "$@"; }
quietly() { inside "$@" >"$layer/log" 2>&1 || fail "$*: $(cat "$layer/log")"; }
left_behind() { (cd "$layer/changes" && find . -path ./trial -prune -o -iname '*tabiya*' ! -type c -print); }
version=$(dpkg-deb --field "$2" Version)

quietly dpkg --purge tabiya
quietly dpkg --install /trial/old.deb
quietly tabiya-cli import /trial/game.pgn
games=$(inside tabiya-cli export)
expect "the old release stores a game" "$(echo "$games" | grep -c Morphy)" 1

dpkg --compare-versions "$version" gt "$(dpkg-deb --field "$1" Version)" || fail "apt would not take $version for an upgrade"
quietly dpkg --install /trial/new.deb
expect "version after the upgrade" "$(inside tabiya-cli version | grep -o '[0-9][0-9.]*' | head -1)" "$version"
expect "the old release's game" "$(inside tabiya-cli export)" "$games"
# Only a command that writes brings the data to the new format.
quietly tabiya-cli import /trial/game.pgn
expect "the game in the new format" "$(inside tabiya-cli export)" "$games"

quietly dpkg --remove tabiya
expect "nothing is left after removing the upgrade" "$(left_behind)" ""

quietly dpkg --install /trial/new.deb
expect "the files are as packed" "$(inside dpkg --verify tabiya)" ""
expect "the app finds its libraries" "$(inside ldd /usr/bin/tabiya | grep -c -e 'not found' -e libwebkit2gtk)" 1
expect "the user's data has stayed" "$(inside tabiya-cli export)" "$games"
quietly dpkg --remove tabiya
expect "nothing is left after removing" "$(left_behind)" ""
