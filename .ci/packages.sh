#!/usr/bin/env bash
# Builds what .ci/install.sh and .ci/windows.sh use. Usage: .ci/packages.sh TOOLS [linux] [windows]
set -euo pipefail
tools=$1
shift
# These builds only show that each package is whole. A release's own settings take minutes longer.
export CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off

for_linux() (
  rm -rf target/{wheels,archives}/*linux* target/installed
  "$tools/python/bin/python" packaging/build.py linux-x86_64

  # These two share their dependencies, and the wheel's macros and build scripts.
  export CARGO_PROFILE_RELEASE_OPT_LEVEL=0
  install_from path .
  install_from git "file://$PWD"
)

install_from() {
  # Cargo would take one source's build of our crates for the other's.
  cargo clean --quiet --release --package yut-judge --package yut-core --package yut-source
  cargo install --quiet --locked --root "target/installed/from-$1" "--$1" "$2"
}

for_windows() (
  # conda-forge has no standard library for MinGW, so it is built from its source.
  # With `test` in the list for both builds, they share their dependencies.
  export PATH=$tools/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind,test
  rm -f target/{wheels,archives}/*win[d_]* "$CARGO_TARGET_DIR"/x86_64-pc-windows-gnu/release/deps/it-*.exe
  "$tools/python/bin/python" packaging/build.py windows-x86_64
  cargo test --quiet --locked --release --no-run --target x86_64-pc-windows-gnu --test it
)

for system in "$@"; do
  CARGO_TARGET_DIR=$PWD/target/$system "for_$system"
done
