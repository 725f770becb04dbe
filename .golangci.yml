version: "2"

linters:
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nilnil
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # It checks the refusal itself, and returns it only for a closer look.
        - (*github.com/banmen/banmen/hub/client/clienttest.Viewer).Refused
  exclusions:
    # Closing what was only read, and printing to a terminal, have no error worth handling.
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - gci
  settings:
    gci:
      sections: [standard, default, localmodule]
