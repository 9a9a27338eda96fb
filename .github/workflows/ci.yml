name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: frontend/package-lock.json
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -F "Number = \"${GITHUB_REF_NAME#v}\"" internal/platform/version/version.go
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: screens-of-failed-tests
          path: build/out/failures
          if-no-files-found: ignore

  linux-and-windows:
    if: github.ref_type == 'tag'
    needs: test
    # The older the C library, the more systems the packages run on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make package
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux-and-windows
          path: |
            build/bin/*.deb
            build/bin/*.rpm
            build/bin/*-installer.exe
          if-no-files-found: error

  macos:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build the universal app (darwin/universal)
        run: make package-macos
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          path: build/bin/*.zip
          if-no-files-found: error

  release:
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
