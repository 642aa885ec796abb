#!/usr/bin/env bash
# Uses the Windows archive under Wine, and runs the tests that bear on Windows against its binary.
# Usage: .ci/windows.sh TOOLS, after .ci/packages.sh
set -euo pipefail
tools=$1
built=$PWD/target/windows/x86_64-pc-windows-gnu/debug
# shellcheck source=.ci/wine/prefix.sh
source .ci/wine/prefix.sh
scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT

unzip -q target/archives/yut-*-windows-x86_64.zip -d "$scratch"
cp solutions/wrong_answer/shared_35.c "$scratch"

# Under Wine, one process in some thousands goes wrong as it starts. So what fails gets one more try.
names_the_bug() {
  # Python for Windows starts only if all three streams are pipes.
  (cd "$scratch" && true | wine yut.exe check shared_35.c --quick --expect WA 2>&1 | tee report)
  grep -qF '(shared-35)' "$scratch/report"
}
passes() { true | YUT_TEST_WITHOUT=rustc wine "$built"/deps/it-*.exe "$@" 2>&1 | tee "$scratch/log"; }

names_the_bug || names_the_bug

cp --remove-destination "$scratch/yut.exe" "$built"
# A process takes long to start under Wine, so the tests that start thousands are left to the workflow.
chosen=(windows:: limits:: outputs:: archives:: ci_reports:: korean:: code_page_949 the_retry_command runs_at_once)
if ! passes "${chosen[@]}"; then
  mapfile -t failed < <(sed -n 's/^test \(.*\) \.\.\. FAILED.*/\1/p' "$scratch/log")
  ((${#failed[@]}))
  passes --exact "${failed[@]}"
fi
