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
  cargo install --quiet --locked --root target/installed/from-path --path .
  cargo install --quiet --locked --root target/installed/from-git --git "file://$PWD"
)

for_windows() (
  # conda-forge has no standard library for MinGW, so it is built from its source.
  export PATH=$tools/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
  rm -f target/{wheels,archives}/*win[d_]* "$CARGO_TARGET_DIR"/x86_64-pc-windows-gnu/release/deps/it-*.exe
  "$tools/python/bin/python" packaging/build.py windows-x86_64
  # In the same profile, so that the standard library and the dependencies are built once.
  cargo test --quiet --locked --release --no-run --target x86_64-pc-windows-gnu --test it
)

for system in "$@"; do
  CARGO_TARGET_DIR=$PWD/target/$system "for_$system"
done
