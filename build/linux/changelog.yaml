# Debian requires a changelog in its own format. `make package` fills in the version and the date.
- semver: "@VERSION@"
  date: @DATE@
  packager: The Tabiya authors <tabiya-chess@users.noreply.github.com>
  deb: { urgency: medium, distributions: [unstable] }
  changes:
    - note: See docs/changelog.md in the source for what is new.
