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
        rules:
          files: ["**/rules/*.go", "!$test"]
          allow: [$gostd]
        engine:
          files: ["**/engine/**", "!**/engine/internal/training/**", "!$test"]
          allow:
            - $gostd
            - golang.org/x/sys/cpu
            - github.com/tabiya-chess/tabiya/rules
            - github.com/tabiya-chess/tabiya/engine
            - github.com/tabiya-chess/tabiya/internal/chess/line
            - github.com/tabiya-chess/tabiya/internal/platform/hugepage
        feature:
          files: ["**/internal/feature/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/app
        features-do-not-know-each-other:
          files: ["**/internal/feature/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/tabiya-chess/tabiya/internal/feature/view
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/feature/
              desc: declare what you need in a Config; app.Session joins the features
        coach:
          files: ["**/internal/coach/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/app
            - pkg: github.com/tabiya-chess/tabiya/internal/feature
        players:
          files: ["**/internal/players/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/app
            - pkg: github.com/tabiya-chess/tabiya/internal/feature
            - pkg: github.com/tabiya-chess/tabiya/internal/coach
        chess:
          files: ["**/internal/chess/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/app
            - pkg: github.com/tabiya-chess/tabiya/internal/feature
            - pkg: github.com/tabiya-chess/tabiya/internal/coach
            - pkg: github.com/tabiya-chess/tabiya/internal/players
        platform:
          files: ["**/internal/platform/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/app
            - pkg: github.com/tabiya-chess/tabiya/internal/feature
            - pkg: github.com/tabiya-chess/tabiya/internal/coach
            - pkg: github.com/tabiya-chess/tabiya/internal/players
            - pkg: github.com/tabiya-chess/tabiya/internal/chess
        tools-are-not-shipped:
          files: ["!**/internal/tools/**", "!**/engine/internal/training/**", "!$test"]
          deny:
            - pkg: github.com/tabiya-chess/tabiya/internal/tools
  exclusions:
    presets: [std-error-handling, comments]

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
