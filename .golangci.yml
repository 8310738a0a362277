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
    # The borders of docs/architecture.md. In a lax list, the longest prefix that matches an import decides.
    depguard:
      rules:
        katas:
          # Every package that is not named here counts as a kata or its support, a new one too.
          files:
            - "**/internal/**"
            - "**/features/[1-3]-*/**"
            - "!**/internal/{acceptance/shell,checker,cli,draw,interrupt,list,livingdoc,starter,terminal}/**"
          deny:
            - { pkg: dari/internal/tool/checker, desc: a kata stands alone }
            - { pkg: dari/internal/draw, desc: a kata stands alone }
            - { pkg: dari/internal/tool/docs, desc: a kata stands alone }
            - { pkg: dari/internal/tool/list, desc: a kata stands alone }
            - { pkg: dari/internal/tool/starter, desc: a kata stands alone }
            - { pkg: dari/internal/cli, desc: a kata knows no command }
            - { pkg: dari/internal/cli/terminal, desc: a kata talks through its ports }
        objects:
          files:
            - "**/internal/**"
            - "!**/internal/{acceptance,checker,cli,console,course,draw,interrupt,livingdoc,player,scripted,starter,terminal,testkit}/**"
            - "!$test"
          deny:
            - { pkg: os, desc: a kata does no I/O }
        steps:
          files: ["**/features/**", "**/internal/testkit/acceptance/**"]
          deny:
            - { pkg: dari/internal/tool/checker, desc: the specification and the checker share only the rules' ids and titles }
        dari:
          files: ["**/internal/**", "**/cmd/dari/**", "!**/internal/{acceptance,checker,cli/kata,course,feature,list,livingdoc,player,starter,vocabulary}/**", "!$test"]
          deny:
            - { pkg: dari/internal/tool/checker, desc: dari links none of kata's tools }
            - { pkg: dari/internal/tool/docs, desc: dari links none of kata's tools }
            - { pkg: dari/internal/tool/list, desc: dari links none of kata's tools }
            - { pkg: dari/internal/tool/starter, desc: dari links none of kata's tools }
            - { pkg: dari/internal/harness/feature, desc: dari reads no Gherkin }
            - { pkg: github.com/cucumber, desc: dari reads no Gherkin }
        tools:
          # They work on anybody's kata, so they know none of ours. Only the commands put them together.
          files: ["**/internal/{checker,list,livingdoc,starter}/**", "!$test"]
          deny:
            - { pkg: dari/internal/game/bridge, desc: a tool knows no kata's code }
            - { pkg: dari/internal/game/numbered, desc: a tool knows no kata's code }
            - { pkg: dari/internal/game/named, desc: a tool knows no kata's code }
            - { pkg: dari/internal/game/ladder, desc: a tool knows no kata's code }
            - { pkg: dari/internal/game/console, desc: a tool knows no kata's code }
            - { pkg: dari/internal/draw, desc: a tool does not need the draw }
            - { pkg: dari/internal/cli, desc: a tool knows no command }
        checker:
          files: ["**/internal/tool/checker/**", "!$test"]
          list-mode: lax
          allow: [dari/internal/tool/junit, dari/internal/tool/publish]
          deny:
            - { pkg: dari/internal/tool/docs, desc: the checker takes only the JUnit writer and the look of the pages from the site }
            - { pkg: dari/internal/tool/starter, desc: the checker judges any program }
        others:
          files: ["**/internal/{list,livingdoc,starter}/**", "!$test"]
          deny:
            - { pkg: dari/internal/tool/checker, desc: only kata check needs the checker }
        gherkin:
          files: ["$all", "!**/internal/harness/feature/*.go"]
          deny:
            - { pkg: github.com/cucumber/gherkin, desc: internal/harness/feature is the one reader of Gherkin }
        copied:
          # kata init copies these into a learner's module, so they need nothing else of dari.
          files: ["**/internal/{course,feature,player,screen,scripted,vocabulary}/*.go", "**/internal/tool/starter/layers/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: dari/, desc: a starter stands alone }
          allow: [dari/internal/harness/course, dari/internal/harness/scripted, dari/internal/harness/feature, dari/internal/harness/player, dari/internal/harness/screen, dari/internal/harness/vocabulary, dari/internal/tool/starter/layers]
        programs:
          files: ["$all", "!**/internal/{acceptance,console/mock,course,draw/workbook/workbooktest,ladder/laddertest,player,testkit}/**", "!**/{game/mock,features/*}/*.go", "!$test"]
          deny:
            - { pkg: dari/internal/game/console/mock, desc: no program links a mock }
            - { pkg: dari/internal/game/ladder/laddertest, desc: no program links a mock }
            - { pkg: go.uber.org/mock, desc: no program links a mock }
            - { pkg: github.com/cucumber/godog, desc: no program links a test library }
            - { pkg: github.com/stretchr/testify, desc: no program links a test library }
            - { pkg: dari/internal/harness/player, desc: no program links test helpers }
            - { pkg: dari/internal/harness/course, desc: no program links test helpers }
            - { pkg: dari/internal/testkit/acceptance, desc: no program links test helpers }
            - { pkg: dari/internal/testkit, desc: no program links test helpers }
            - { pkg: dari/internal/draw/workbook/workbooktest, desc: no program links test helpers }
  exclusions:
    generated: strict
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [dari]
