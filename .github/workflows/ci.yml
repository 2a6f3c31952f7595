name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --workspace --locked --no-fail-fast

  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: ~/.cache/grid-arcade-ci/semver
          key: semver-${{ hashFiles('.ci/compatible') }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  archive:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: .ci/archive
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup target add wasm32-unknown-unknown
          cargo xtask web
          cp target/web/index.html grid-arcade-web.html
      - uses: actions/upload-artifact@v4
        with:
          name: dist-page
          path: grid-arcade-web.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  publish-page:
    if: github.ref == 'refs/heads/main'
    needs: [test, checks, page]
    runs-on: ubuntu-latest
    environment: github-pages
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: [test, checks, archive, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
      - run: |
          sha256sum grid-arcade-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes grid-arcade-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
