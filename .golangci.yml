version: "2"

run:
  build-tags: [browser]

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
    # Imports run one way: cmd → commands → adapters and dialogues → ports and domain.
    depguard:
      rules:
        domain:
          # Every package that is not named here is domain, a new one too.
          files:
            - "**/internal/**"
            - "!**/internal/{cli,game,interrupt,kata,port,roster,save,terminal,testkit,view}/**"
            - "!$test"
          deny:
            - { pkg: dari/internal/cli, desc: the domain knows no command }
            - { pkg: dari/internal/game, desc: the domain knows no dialogue }
            - { pkg: dari/internal/port, desc: the domain declares its own interfaces }
            - { pkg: dari/internal/interrupt, desc: the domain knows no adapter }
            - { pkg: dari/internal/draw/roster, desc: the domain knows no adapter }
            - { pkg: dari/internal/draw/save, desc: the domain knows no adapter }
            - { pkg: dari/internal/terminal, desc: the domain knows no adapter }
            - { pkg: dari/internal/view, desc: the domain has no words }
            - { pkg: os, desc: the domain does no I/O }
        dialogues:
          files: ["**/internal/{game,port}/**", "!$test"]
          deny:
            - { pkg: dari/internal/cli, desc: a dialogue knows no command }
            - { pkg: dari/internal/interrupt, desc: a dialogue knows no adapter }
            - { pkg: dari/internal/draw/roster, desc: a dialogue knows no adapter }
            - { pkg: dari/internal/draw/save, desc: a dialogue knows no adapter }
            - { pkg: dari/internal/terminal, desc: a dialogue knows no adapter }
            - { pkg: dari/internal/view, desc: a dialogue has no words }
            - { pkg: os, desc: a dialogue talks through its ports }
        adapters:
          files: ["**/internal/{interrupt,roster,save,terminal,view}/**", "!$test"]
          deny:
            - { pkg: dari/internal/cli, desc: an adapter knows no command }
        dari:
          files: ["**/internal/**", "**/cmd/dari/**", "!**/internal/kata/**", "!$test"]
          deny:
            - { pkg: dari/internal/kata, desc: dari links no test machinery }
            - { pkg: github.com/cucumber, desc: dari links no test machinery }
        kata:
          files: ["**/internal/kata/**", "!$test"]
          deny:
            - { pkg: dari/internal/game, desc: steps judge from outside }
            - { pkg: dari/internal/view, desc: expected text is never taken from the product }
        programs:
          files: ["$all", "!**/internal/port/mock/**", "!$test"]
          deny:
            - { pkg: dari/internal/port/mock, desc: no program links a mock }
            - { pkg: dari/internal/testkit, desc: no program links test helpers }
            - { pkg: go.uber.org/mock, desc: no program links a mock }
  exclusions:
    generated: strict
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [dari]
