# The .deb and the .rpm. `make package` stages their files with install.sh.
name: tabiya
version: ${VERSION}
arch: ${GOARCH}
section: education
priority: optional
maintainer: The Tabiya authors <tabiya-chess@users.noreply.github.com>
changelog: build/out/changelog.yaml
description: |-
  Play, review and practise chess, offline
  Play the computer or a friend, have each mistake explained in plain words,
  and practise your own mistakes. Includes tabiya-cli, a UCI chess engine
  with tools for PGN and FEN.
contents:
  - src: build/out/stage/usr/
    dst: /usr
  - src: build/linux/lintian-overrides
    dst: /usr/share/lintian/overrides/tabiya
    packager: deb
    file_info: { mode: 0644 }
  # rpm removes only the folders that a package owns.
  - dst: /usr/share/doc/tabiya
    type: dir
    packager: rpm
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
