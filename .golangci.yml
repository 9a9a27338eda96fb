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
          files: ["**/cmd/**", "**/internal/**", "**/engine/**", "!**/internal/platform/desktop/**"]
          deny:
            - pkg: github.com/wailsapp
              desc: only the root package and internal/platform/desktop use Wails
            - pkg: github.com/tabiya-chess/tabiya/internal/platform/desktop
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
            - github.com/tabiya-chess/tabiya/internal/platform/hugepage
            - github.com/tabiya-chess/tabiya/engine/internal/nnue
            - github.com/tabiya-chess/tabiya/internal/chess/turn
        tree-knows-only-rules:
          files: ["**/internal/chess/tree/**", "!$test"]
          allow: [$gostd, github.com/tabiya-chess/tabiya/rules]
        parts-do-not-know-features:
          files:
            - "**/internal/{clock,drill,human,openings,opponent,pgn,review,store,uci,view}/**"
            - "!$test"
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/feature/play
            - pkg: github.com/tabiya-chess/tabiya/internal/feature/library
            - pkg: github.com/tabiya-chess/tabiya/internal/feature/analysis
            - pkg: github.com/tabiya-chess/tabiya/internal/feature/practice
        only-the-root-binds:
          files: ["**/cmd/**", "**/internal/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/app
  exclusions:
    presets: [std-error-handling, comments]

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
