name: tests

on:
  pull_request:
  # By pages.yml on each push to main, and by release.yml.
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        step: [lint, test, web, install, windows]
    runs-on: ubuntu-24.04
    timeout-minutes: 50
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v6
        with:
          # The install step clones this checkout.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt
      - run: .ci/run ${{ matrix.step }}

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-26]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 50
    env:
      RUSTUP_TOOLCHAIN: stable
      # These runners lack them. The Linux job covers them.
      YUT_TEST_WITHOUT: chromium,kotlinc,go,mcs,mono
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.10
            3.12
      - run: rustup toolchain install stable --profile minimal
      - run: cargo test --locked

  generated-files:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal
      - run: cargo run --release --locked -- regenerate
      - run: git diff --exit-code

  action:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal
      - uses: ./
      - run: yut check solutions/wrong_answer/shared_30.cpp --expect WA
