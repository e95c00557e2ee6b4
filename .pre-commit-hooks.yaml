# These run the kapu on your PATH; docs/ci.md shows how to use them.
- id: kapu-test
  name: kapu test
  description: Check robots.txt against the expectations in kapu.toml
  entry: kapu test
  language: system
  files: (^|/)(robots\.txt|kapu\.toml)$
  pass_filenames: false
