name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  # The tests, on the newest Rust.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo xtask run 22
      - run: cargo test --workspace --locked --no-fail-fast

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Check with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install --no-self-update --profile minimal "$version"
          cargo "+$version" check --workspace --all-targets --locked

  # The lints, the ignored tests and the web page. Each new Rust brings new lints, so this job
  # states its version. Ubuntu's Chromium is a snap, hence Debian.
  everything:
    runs-on: ubuntu-latest
    container: rust:1.95
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run
