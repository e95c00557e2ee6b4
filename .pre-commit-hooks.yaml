# These run the kapu on your PATH; docs/ci.md shows how to use them.
- id: kapu-test
  name: kapu test
  description: Check robots.txt against the expectations in kapu.toml
  entry: kapu test
  language: system
  files: (^|/)(robots\.txt|kapu\.toml)$
  pass_filenames: false

- id: kapu-lint
  name: kapu lint
  description: Find mistakes in robots.txt
  entry: kapu lint
  language: system
  files: (^|/)robots\.txt$

- id: kapu-fmt
  name: kapu fmt
  description: Format robots.txt
  entry: sh -c 'for file; do kapu fmt --write --no-backup -- "$file" || exit; done' --
  language: system
  files: (^|/)robots\.txt$
