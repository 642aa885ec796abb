#!/usr/bin/env bash
# Installs yut in each way that it can be, and uses it outside the checkout. Usage: .ci/install.sh TOOLS
set -euo pipefail
tools=$1
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$tools/python/bin/python" packaging/build.py linux-x86_64
cargo package --quiet --no-verify --allow-dirty
cp solutions/wrong_answer/shared_30.cpp solutions/accepted/routes.cpp "$scratch"
cd "$scratch"

names_the_bug() {
  env -i PATH="$1:$scratch/compilers" yut check shared_30.cpp --expect WA | tee report
  grep -qF '(shared-30)' report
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

# Unoptimised, since this only shows that each is whole.
export CARGO_TARGET_DIR=$checkout/target/installs CARGO_PROFILE_DEV_OPT_LEVEL=0
tar -xzf "$checkout/target/package/yut-judge-$version.crate"
cargo install --quiet --locked --debug --root from-git --git "file://$checkout"
cargo install --quiet --locked --debug --root from-package --path "yut-judge-$version"
rm -r "yut-judge-$version"
for root in from-git from-package; do
  [[ $(ls "$root/bin") == yut ]]
  "$root/bin/yut" check routes.cpp --quick
  "$root/bin/yut" export "$root/diceyut" --format kattis
done
