#!/usr/bin/env bash
# Installs yut in each way that it can be, and uses it outside the checkout.
# Usage: .ci/run install
set -euo pipefail
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp solutions/wrong_answer/shared_30.cpp solutions/accepted/routes.cpp "$scratch"
cd "$scratch"

names_the_bug() {
  env -i PATH="$1:$scratch/compilers" yut check shared_30.cpp --expect WA | tee report
  grep -qF 'fault shared-30' report
}
# A path with a C++ compiler on it, and no Rust.
mkdir compilers
for tool in g++ as ld; do ln -s "$(command -v "$tool")" compilers/; done

python3 -m venv empty
empty/bin/pip install --quiet --no-index --find-links "$checkout/target/wheels" yut-judge
names_the_bug "$scratch/empty/bin"
newest=$(objdump -T empty/bin/yut | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
[[ $(printf '%s\n' "$newest" GLIBC_2.17 | sort -V | tail -n 1) == GLIBC_2.17 ]]

# As the GitHub Action would, from a release.
version=$(empty/bin/yut --version | cut -d ' ' -f 2)
mkdir releases
ln -s "$checkout/target/archives" "releases/v$version"
"$checkout/packaging/download.sh" "file://$scratch/releases" from-archive
names_the_bug "$scratch/from-archive"

for folder in from-archive empty/lib/*/site-packages/yut_judge-*.dist-info/licenses; do
  grep -q '^tree-sitter ' "$folder/LICENSE-CRATES.txt"
  [[ -s $folder/LICENSE && -s $folder/LICENSE-RUST.html ]]
done

for root in "$checkout"/target/installed/from-{path,git}; do
  [[ $(ls "$root/bin") == yut ]]
  "$root/bin/yut" check routes.cpp --quick
  "$root/bin/yut" export diceyut --format kattis --force
done
