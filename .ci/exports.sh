#!/usr/bin/env bash
# Tries both export formats with the real tools. Usage: .ci/exports.sh PATH-TO-YUT
set -euo pipefail
yut=$1
solutions=$PWD/solutions
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Builds a solution and runs `oj test` on it, with the log in oj.log.
oj_test() {
  case $1 in
  *.c) gcc -O2 "$1" -o program ;;
  *.cpp) g++ -O2 "$1" -o program ;;
  esac
  oj test -N -j 2 -c ./program >oj.log 2>&1
}

"$yut" export test --format oj
oj_test "$solutions/accepted/routes.cpp" || { tail oj.log && exit 1; }
echo "oj passes routes.cpp"
for wrong in "$solutions"/wrong_answer/{finished_piece.cpp,jump_typo.c}; do
  rm -f program
  # A failure for any other reason than a wrong answer proves nothing.
  if oj_test "$wrong" || ! grep -qw WA oj.log || grep -qwE 'RE|TLE' oj.log; then
    echo "oj did not find the wrong answer in $wrong" >&2
    exit 1
  fi
  echo "oj fails ${wrong##*/}"
done

"$yut" export diceyut --format kattis
verifyproblem diceyut -p config data validators submissions
