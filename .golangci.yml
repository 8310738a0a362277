version: "2"

run:
  build-tags: [breaks, browser, slow, starter]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - testifylint
    - unconvert
    - unparam
  settings:
    errcheck:
      exclude-functions:
        # A bufio.Writer keeps its first error for Flush, and crypto/rand.Read never fails.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
        - crypto/rand.Read
    testifylint:
      disable: [require-error]
    # What each layer may import. In a lax list, the longest prefix that matches an import decides.
    depguard:
      rules:
        text:
          files: ["**/internal/text/**", "!$test"]
          list-mode: lax
          allow: [dari/internal/text]
          deny: [{ pkg: dari/, desc: text imports no other layer }]
        save:
          files: ["**/internal/save/**", "!$test"]
          list-mode: lax
          allow: [dari/internal/text]
          deny: [{ pkg: dari/, desc: save imports only text }]
        game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          allow: [dari/internal/text, dari/internal/game]
          deny: [{ pkg: dari/, desc: a kata imports only text }, { pkg: os, desc: a kata does no I/O }]
        harness:
          files: ["**/internal/harness/**", "!$test"]
          list-mode: lax
          allow: [dari/internal/text/phrase, dari/internal/harness]
          deny: [{ pkg: dari/, desc: "a starter copies the harness, and only phrase with it" }]
        draw:
          files: ["**/internal/draw/**", "!$test"]
          list-mode: lax
          allow: [dari/internal/text, dari/internal/game, dari/internal/draw]
          deny:
            - { pkg: dari/, desc: the draw imports only text and what the katas share }
            - { pkg: dari/internal/game/named, desc: the draw needs no kata }
        tool:
          files: ["**/internal/tool/**", "!$test"]
          list-mode: lax
          allow: [dari/internal/text, dari/internal/save, dari/internal/harness, dari/internal/tool]
          deny: [{ pkg: dari/, desc: "a tool knows no game, no command and not the draw" }]
        checker:
          files: ["**/internal/tool/checker/**", "!$test"]
          deny: [{ pkg: dari/internal/tool/docs, desc: what tools share has a package beside them }]
        gherkin:
          files: ["$all", "!**/internal/harness/feature/*.go"]
          deny: [{ pkg: github.com/cucumber/gherkin, desc: harness/feature is the one reader of Gherkin }]
  exclusions:
    generated: strict
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [dari]
