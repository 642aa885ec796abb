#!/usr/bin/env bash
# Builds what .ci/install.sh and .ci/windows.sh use. Usage: .ci/packages.sh TOOLS [linux] [windows]
set -euo pipefail
tools=$1
shift
# Unoptimised, since these builds only show that each source is whole.
export CARGO_PROFILE_DEV_OPT_LEVEL=0

for_linux() (
  rm -rf target/{wheels,archives}/*linux* target/installed
  "$tools/python/bin/python" packaging/build.py linux-x86_64

  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cargo package --quiet --no-verify --allow-dirty
  tar -xzf "$CARGO_TARGET_DIR"/package/yut-judge-*.crate -C "$scratch"
  cargo install --quiet --locked --debug --root target/installed/from-git --git "file://$PWD"
  cargo install --quiet --locked --debug --root target/installed/from-package --path "$scratch"/yut-judge-*/
)

for_windows() (
  # conda-forge has no standard library for MinGW, so it is built from its source.
  export PATH=$tools/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
  rm -f target/{wheels,archives}/*win[d_]* "$CARGO_TARGET_DIR"/x86_64-pc-windows-gnu/debug/deps/it-*.exe
  # A release's own settings would take minutes longer.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    "$tools/python/bin/python" packaging/build.py windows-x86_64
  cargo test --quiet --locked --no-run --target x86_64-pc-windows-gnu --test it
)

for system in "$@"; do
  CARGO_TARGET_DIR=$PWD/target/$system "for_$system"
done
