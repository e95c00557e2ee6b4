# Runs this repository's own Action on the example, as a user's workflow would.
name: Action

on:
  pull_request:
    paths: [action.yml, "scripts/action/**", examples/robots.txt, examples/kapu.toml]

permissions:
  contents: read
  pull-requests: write

jobs:
  example:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Build kapu
        run: |
          rustup toolchain install stable --profile minimal
          cargo +stable build --locked --package kapu-cli
          echo "$PWD/target/debug" >> "$GITHUB_PATH"
      - id: kapu
        uses: ./
        with:
          robots: examples/robots.txt
          expectations: examples/kapu.toml
          diff: comment
      - name: See that it compared the file
        run: test -n "$VERDICTS"
        env:
          VERDICTS: ${{ steps.kapu.outputs.verdicts }}
