# The .deb and the .rpm. `make package` stages their files with install.sh.
name: tabiya
version: ${VERSION}
arch: ${GOARCH}
section: games
priority: optional
maintainer: The Tabiya authors
description: |-
  Play, review and practise chess, offline
  Play the computer or a friend, have each mistake explained in plain words,
  and practise your own mistakes. Includes tabiya-cli, a UCI chess engine
  with tools for PGN and FEN.
contents:
  - src: build/out/stage/usr/
    dst: /usr
overrides:
  deb:
    depends:
      - libc6 (>= 2.34)
      - libgtk-3-0t64 | libgtk-3-0
      - libwebkit2gtk-4.1-0
  rpm:
    # By library, because Fedora and openSUSE name the packages differently.
    depends:
      - libgtk-3.so.0()(64bit)
      - libwebkit2gtk-4.1.so.0()(64bit)
