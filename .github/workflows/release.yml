# Builds what a release holds, and keeps it with the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        runner:
          - ubuntu-24.04
          - ubuntu-24.04-arm
          - macos-15-intel
          - macos-15
          - windows-2025
          - windows-11-arm
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          cache: false
          rustflags: ""
      - run: python -m pip install -r .ci/release/requirements.txt
      - run: python .ci/release/build.py dist
      - run: python .ci/release/check.py dist
      - uses: actions/upload-artifact@v6
        with:
          name: gridwave-${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error
