#!/bin/sh
# Installs the system packages that the named groups need and this machine lacks.
# Usage: setup.sh [GROUP...]. With no group it only checks for Go and Node.js.
set -eu

# A probe is a command, lib:NAME for pkg-config, or file:PATH. "-" means the distribution
# has no such package, "a|b" the first that it has, and "?" that tests skip without it.
#  group       probe               apt                                    dnf                       pacman
needs='
app            gcc                 build-essential                        gcc                       gcc
app            pkg-config          pkg-config                             pkgconf-pkg-config        pkgconf
app            lib:gtk+-3.0        libgtk-3-dev                           gtk3-devel                gtk3
app            lib:webkit2gtk-4.1  libwebkit2gtk-4.1-dev                  webkit2gtk4.1-devel       webkit2gtk-4.1
go-tests       gcc                 build-essential                        gcc                       gcc
go-tests       ?stockfish          stockfish                              stockfish                 -
go-tests       ?pgn-extract        pgn-extract                            -                         -
window-tests   WebKitWebDriver     webkit2gtk-driver|webkitgtk-webdriver  /usr/bin/WebKitWebDriver  webkitgtk-6.0
window-tests   Xvfb                xvfb                                   xorg-x11-server-Xvfb      xorg-server-xvfb
window-tests   dbus-daemon         dbus                                   dbus-daemon               dbus
window-tests   openbox             openbox                                openbox                   openbox
window-tests   xdotool             xdotool                                xdotool                   xdotool
window-tests   xclip               xclip                                  xclip                     xclip
window-tests   setpriv             util-linux                             util-linux                util-linux
window-tests   import              imagemagick                            ImageMagick               imagemagick
chromium       chromium            chromium                               chromium                  chromium
chromium       chromedriver        chromium-driver                        chromedriver              chromium
wayland        weston              weston                                 weston                    weston
wayland        wl-copy             wl-clipboard                           wl-clipboard              wl-clipboard
orca           orca                orca                                   orca                      orca
orca           pgrep               procps                                 procps-ng                 procps-ng
installer      makensis            nsis                                   mingw32-nsis              -
icons          rsvg-convert        librsvg2-bin                           librsvg2-tools            librsvg
benchmark      gnome-chess         gnome-chess                            gnome-chess               gnome-chess
wine           wine                wine                                   -                         -
wine           file:/usr/lib/wine/wine64 wine64                           -                         -
wine           x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32          -                         -
wine32         file:/usr/lib/wine/wine wine32:i386                        -                         -
arm64          qemu-aarch64-static qemu-user-static                       -                         -
packages       lintian             lintian                                -                         -
packages       rpm                 rpm                                    -                         -
packages       appstreamcli        appstream                              -                         -
packages       desktop-file-validate desktop-file-utils                   -                         -
'
PATH=$PATH:/usr/games

has() {
  case $1 in
    lib:*) pkg-config --exists "${1#lib:}" 2>/dev/null ;;
    file:*) [ -e "${1#file:}" ] ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    echo "There is no sudo here. As root, run: $*" >&2
    return 1
  fi
}

first_known_to_apt() {
  for name in $(echo "$1" | tr '|' ' '); do
    if apt-cache show "$name" 2>/dev/null | grep -q .; then break; fi
  done
  echo "$name"
}

install_packages() {
  echo "Installing with $manager: $*"
  case $manager in
    apt-get)
      case $* in *:i386*) as_root dpkg --add-architecture i386 ;; esac
      # One unreachable source should not stop the others from being used.
      as_root apt-get update -qq || true
      # shellcheck disable=SC2046
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 $(for choice; do first_known_to_apt "$choice"; done)
      ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
  esac
}

[ "$(uname)" = Linux ] || [ $# = 0 ] ||
  fail "This target is for Linux. On Windows and macOS use the commands in docs/installing.md."
has go || fail "Go is not installed, or not on the PATH. Tabiya needs Go 1.26 or later."
has npm || fail "Node.js and npm are not installed, or not on the PATH. Tabiya needs Node.js 20.19 or later."

manager=
for candidate in pacman dnf apt-get; do
  if has $candidate; then manager=$candidate; fi
done

required='' optional='' unavailable=''
while read -r group probe apt dnf pacman; do
  case " $* " in *" ${group:-none} "*) ;; *) continue ;; esac
  if has "${probe#\?}"; then continue; fi
  case $manager in
    apt-get) package=$apt ;;
    dnf) package=$dnf ;;
    pacman) package=$pacman ;;
    *) package=- ;;
  esac
  case $probe:$package in
    \?*:-) ;;
    \?*) optional="$optional $package" ;;
    *:-) unavailable="$unavailable ${probe#lib:}" ;;
    *) required="$required $package" ;;
  esac
done <<END
$needs
END

[ -z "$unavailable" ] || fail "No package is known here for:$unavailable. Install that yourself and try again."
# shellcheck disable=SC2086
[ -z "$required" ] || install_packages $required || fail "Could not install:$required"
# shellcheck disable=SC2086
[ -z "$optional" ] || install_packages $optional || echo "Could not install$optional; the tests that use it will skip." >&2
