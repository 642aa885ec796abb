#!/usr/bin/env bash
# Uses the Windows archive under Wine, and runs the tests that bear on Windows against its binary.
# Usage: .ci/run windows
set -euo pipefail
tools=$1
built=$PWD/target/windows/x86_64-pc-windows-gnu/release
# shellcheck source=.ci/wine/prefix.sh
source .ci/wine/prefix.sh
scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT

unzip -q target/archives/yut-*-windows-x86_64.zip -d "$scratch"
cp solutions/wrong_answer/shared_35.c "$scratch"

# Python for Windows starts only if all three streams are pipes.
(cd "$scratch" && true | wine yut.exe check shared_35.c --quick --expect WA 2>&1 | tee report)
grep -qF 'fault shared-35' "$scratch/report"

cp --remove-destination "$scratch/yut.exe" "$built"
# A process takes long to start under Wine, so the tests that start thousands are left to the workflow.
chosen=(windows:: limits:: outputs:: archives:: ci_reports:: korean:: code_page_949 the_retry_command runs_at_once)
true | YUT_TEST_WITHOUT=rustc wine "$built"/deps/it-*.exe "${chosen[@]}" 2>&1 | cat
