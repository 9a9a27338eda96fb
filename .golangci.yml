version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - godox
    - misspell
    - nolintlint
    - rowserrcheck
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - (*database/sql.Tx).Rollback
    misspell:
      ignore-rules: [castlers]
    staticcheck:
      # Errors are shown to people as sentences (ST1005); quick fixes are taste.
      checks: [all, -ST1005, -QF*]
    depguard:
      # Imports run one way; docs/architecture.md draws it.
      rules:
        wails-stays-at-the-edge:
          files: ["**/cmd/**", "**/internal/**", "**/engine/**", "!**/internal/desktop/**"]
          deny:
            - pkg: github.com/wailsapp
              desc: only the root package and internal/desktop use Wails
            - pkg: github.com/tabiya-chess/tabiya/internal/desktop
              desc: declare an interface; the root package passes the desktop in
        rules-stand-alone:
          files: ["**/rules/*.go", "!$test"]
          allow: [$gostd]
        engine-knows-only-rules:
          files: ["**/engine/**", "!$test"]
          allow:
            - $gostd
            - golang.org/x/sys/cpu
            - github.com/tabiya-chess/tabiya/rules
            - github.com/tabiya-chess/tabiya/engine
            - github.com/tabiya-chess/tabiya/internal/hugepage
            - github.com/tabiya-chess/tabiya/internal/nnue
            - github.com/tabiya-chess/tabiya/internal/turn
        tree-knows-only-rules:
          files: ["**/internal/tree/**", "!$test"]
          allow: [$gostd, github.com/tabiya-chess/tabiya/rules]
        parts-do-not-know-features:
          files:
            - "**/internal/{clock,drill,human,openings,opponent,pgn,review,store,uci,view}/**"
            - "!$test"
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/play
            - pkg: github.com/tabiya-chess/tabiya/internal/library
            - pkg: github.com/tabiya-chess/tabiya/internal/analysis
            - pkg: github.com/tabiya-chess/tabiya/internal/practice
        only-the-root-binds:
          files: ["**/cmd/**", "**/internal/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/bound
  exclusions:
    presets: [std-error-handling, comments]

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
