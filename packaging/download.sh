#!/usr/bin/env bash
# Unpacks this version's archive for this system. Usage: download.sh RELEASES-URL FOLDER
# The status is 4 if there is no such archive.
set -euo pipefail
releases=$1
folder=$2

version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$(dirname "$0")/../Cargo.toml" | head -n 1)
machine=$(uname -m | sed s/arm64/aarch64/)
case $(uname -s) in
Linux) archive=yut-$version-linux-$machine.tar.gz ;;
Darwin) archive=yut-$version-macos-$machine.tar.gz ;;
*) archive=yut-$version-windows-x86_64.zip ;;
esac

mkdir -p "$folder"
cd "$folder"
for file in "$archive" "$archive.sha256"; do
  curl --fail --silent --show-error --location --retry 3 --remote-name "$releases/v$version/$file" || exit 4
done
if command -v sha256sum >/dev/null; then
  sha256sum --check "$archive.sha256"
else
  shasum --algorithm 256 --check "$archive.sha256"
fi
case $archive in
*.zip) unzip -q -o "$archive" ;;
*) tar -xzf "$archive" ;;
esac
rm "$archive" "$archive.sha256"
