name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2022, macos-14]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 50
    env:
      RUSTUP_TOOLCHAIN: stable
      # Not every runner has these. `.ci/run` covers them.
      YUT_TEST_WITHOUT: chromium,kotlinc,go,mcs,mono
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-python@v5
        with:
          python-version: |
            pypy3.10
            3.12
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libc++-dev libc++abi-dev
      - run: rustup toolchain install stable --profile minimal
      - run: cargo test --locked

  generated-files:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: cargo run --release --locked -- regenerate
      - run: git diff --exit-code

  action:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - uses: ./
      - run: yut check solutions/wrong_answer/shared_30.cpp --expect WA
