# Builds and tries every download. On a tag such as v0.1.0, it attaches them to a GitHub release.
# Started by hand, it is a rehearsal that releases nothing.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: See that the tag names the version
        if: github.event_name == 'push'
        run: |
          version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::Cargo.toml has version $version, so the tag must be v$version."
            exit 1
          fi

  native:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        # scripts/action/install lists the same platforms.
        include:
          - { name: linux-x64, runner: ubuntu-24.04, glibc: "2.17" }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, glibc: "2.17" }
          - { name: macos-x64, runner: macos-15-intel }
          - { name: macos-arm64, runner: macos-15 }
          - { name: windows-x64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - name: Keep line ends and symbolic links as they are committed
        if: runner.os == 'Windows'
        run: |
          git config --global core.autocrlf false
          git config --global core.symlinks true
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - run: bash scripts/dist python cli
        env:
          KAPU_DIST_GLIBC: ${{ matrix.glibc }}
      - run: bash scripts/try-dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  web:
    # Its tests compare the page and the npm package with the command.
    needs: native
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Install Rust for WebAssembly
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          rustup default stable
      - run: bash scripts/dist page npm
      - uses: actions/download-artifact@v5
        with:
          name: linux-x64
          path: target/command
      - name: Try kapu.html and the npm package
        run: |
          tar -xzf target/command/kapu-*.tar.gz -C target/command --strip-components 1
          KAPU_CHROMIUM=$(command -v google-chrome)
          export KAPU_CHROMIUM
          export KAPU_BINARY=$PWD/target/command/kapu
          export KAPU_PAGE=$PWD/target/dist/kapu.html
          npm --prefix js test
          npm --prefix web test
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: [native, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the downloads and their checksums
        run: |
          sha256sum -- kapu* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- kapu* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
