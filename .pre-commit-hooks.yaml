# These run the kapu on your PATH; docs/ci.md shows how to use them.
# `verbose` keeps pre-commit from hiding the warnings of a hook that passes.
- id: kapu-test
  name: kapu test
  description: Check robots.txt against the expectations in each kapu.toml
  entry: scripts/pre-commit-hook test
  language: script
  files: (^|/)(robots\.txt|kapu\.toml)$
  pass_filenames: false
  # `files` misses a file that is deleted, or that kapu.toml knows by another name.
  always_run: true
  verbose: true

- id: kapu-lint
  name: kapu lint
  description: Find mistakes in robots.txt
  entry: scripts/pre-commit-hook lint
  language: script
  files: (^|/)robots\.txt$
  verbose: true

- id: kapu-fmt
  name: kapu fmt
  description: Format robots.txt
  entry: scripts/pre-commit-hook fmt
  language: script
  files: (^|/)robots\.txt$
