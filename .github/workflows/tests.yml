name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    name: Linux, ${{ matrix.script }}
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, .ci/slow]
    runs-on: ubuntu-24.04
    # The scripts install Debian's packages. `--init` collects the processes that the tests kill.
    container:
      image: rust:1-bookworm
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: apt-get update && apt-get install -y python3-dev python3-venv
      - run: rustup component add clippy rustfmt
      - run: ${{ matrix.script }}

  tests:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          rustflags: ""
      # These machines lack some of the tools that .ci/run installs. Tests that need one say so.
      - run: CI=false cargo test --locked --no-fail-fast
        shell: bash
