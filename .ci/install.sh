#!/usr/bin/env bash
# Installs yut from git and from its package, and uses each outside the checkout.
set -euo pipefail
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo package --quiet --no-verify --allow-dirty
tar -xzf target/package/yut-judge-*.crate -C "$scratch"
cp solutions/accepted/routes.cpp "$scratch"
cd "$scratch"
export CARGO_TARGET_DIR=$checkout/target/installs
cargo install --quiet --locked --root from-git --git "file://$checkout"
cargo install --quiet --locked --root from-package --path yut-judge-*/
rm -r yut-judge-*/
for root in from-git from-package; do
  "$root/bin/yut" check routes.cpp
  "$root/bin/yut" export "$root/diceyut" --format kattis
done
