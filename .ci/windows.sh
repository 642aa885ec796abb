#!/usr/bin/env bash
# Runs the tests that bear on Windows under Wine, then uses its archive there. Usage: .ci/windows.sh TOOLS
set -euo pipefail
tools=$1
# shellcheck source=.ci/wine/prefix.sh
source .ci/wine/prefix.sh
scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT

# conda-forge has no standard library for MinGW, so it is built from its source.
export PATH=$tools/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
export CARGO_TARGET_DIR=$PWD/target/windows CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
# The usual level would take twice as long to build.
export CARGO_PROFILE_DEV_OPT_LEVEL=1

# A process takes long to start under Wine, so the tests that start thousands are left to the workflow.
chosen=(windows:: limits:: outputs:: archives:: ci_reports:: korean:: code_page_949 the_retry_command runs_at_once)
# Python for Windows starts only if all three streams are pipes.
true | YUT_TEST_WITHOUT=rustc cargo test --locked --target x86_64-pc-windows-gnu --test it -- "${chosen[@]}" 2>&1 | cat

"$tools/python/bin/python" packaging/build.py windows-x86_64 --profile dev
unzip -q target/archives/yut-*-windows-x86_64.zip -d "$scratch"
cp solutions/wrong_answer/shared_35.c "$scratch"
cd "$scratch"
true | wine yut.exe check shared_35.c --quick --expect WA 2>&1 | tee report
grep -qF '(shared-35)' report
