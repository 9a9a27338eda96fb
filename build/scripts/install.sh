#!/bin/sh
# Copies the built files under PREFIX, or removes them. The Linux packages are
# staged with this script too, so every way of installing gives the same files.
# Usage: install.sh install|uninstall VERSION PREFIX [DESTDIR]
set -eu
umask 022
action=$1 version=$2 prefix=$3 destdir=${4:-}

# shellcheck disable=SC2088
case $prefix in
  '') echo "PREFIX is empty." >&2; exit 1 ;;
  '~' | '~/'*) prefix=$HOME${prefix#'~'} ;;
  /*) ;;
  *) prefix=$PWD/$prefix ;;
esac
root=$destdir$prefix

files='
755 build/bin/tabiya                   bin/tabiya
755 build/bin/tabiya-cli               bin/tabiya-cli
644 build/out/tabiya.desktop           share/applications/tabiya.desktop
644 build/out/metainfo.xml             share/metainfo/io.github.tabiya_chess.Tabiya.metainfo.xml
644 build/icon.svg                     share/icons/hicolor/scalable/apps/tabiya.svg
644 build/linux/icon.png               share/icons/hicolor/128x128/apps/tabiya.png
644 build/out/THIRD-PARTY-NOTICES.txt  share/doc/tabiya/THIRD-PARTY-NOTICES.txt'

existing=$root/bin
until [ -e "$existing" ]; do existing=$(dirname "$existing"); done
sudo=
if [ ! -w "$existing" ]; then
  command -v sudo >/dev/null || { echo "$existing is not writable. Try PREFIX=~/.local" >&2; exit 1; }
  echo "$existing is not writable, so this uses sudo."
  sudo=sudo
fi

if [ "$action" = install ]; then
  # The desktop's PATH need not include PREFIX/bin.
  case $prefix in
    *[!A-Za-z0-9/._-]*) program="\"$prefix/bin/tabiya\"" ;;
    *) program=$prefix/bin/tabiya ;;
  esac
  { grep -v '^Exec=' build/linux/tabiya.desktop; printf 'Exec=%s %%F\n' "$program"; } >build/out/tabiya.desktop
  date=$(git log -1 --format=%cs 2>/dev/null || date +%F)
  sed "s/@VERSION@/$version/; s/@DATE@/$date/" build/linux/metainfo.xml >build/out/metainfo.xml
fi

echo "$files" | while read -r mode source target; do
  [ -n "$target" ] || continue
  case $action in
    install) $sudo install -D -m "$mode" "$source" "$root/$target" && echo "Installed $root/$target" ;;
    uninstall) $sudo rm -fv "$root/$target" ;;
  esac || exit 1
done

# A package manager refreshes these caches itself.
[ -z "$destdir" ] || exit 0
applications=$root/share/applications
if [ -d "$applications" ] && command -v update-desktop-database >/dev/null; then
  $sudo update-desktop-database -q "$applications" || true
fi
if [ -f "$root/share/icons/hicolor/icon-theme.cache" ] && command -v gtk-update-icon-cache >/dev/null; then
  $sudo gtk-update-icon-cache -qtf "$root/share/icons/hicolor" || true
fi
if [ "$action" = uninstall ]; then
  grep -qs = "$applications/mimeinfo.cache" || $sudo rm -f "$applications/mimeinfo.cache"
  $sudo rmdir "$root/share/doc/tabiya" 2>/dev/null || true
fi
