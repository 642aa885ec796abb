#!/usr/bin/env python3
"""Measures the edit-and-check loop beside another build of yut, both in one run. Linux only.

Usage: benches/edit_loop.py OTHER-YUT [ROUNDS]
Needs g++, a JDK and Python. The programs are in benches/programs.
"""

from __future__ import annotations

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
YUT = str(ROOT / "target/release/yut")
EDITS = itertools.count()


@dataclass(frozen=True)
class Work:
    title: str
    program: str
    # The text to replace, and what with, to make it wrong.
    mistake: tuple[str, str] | None = None
    # Words on standard error that end our side's time. The other's ends with its report.
    until: str | None = None
    is_first_check: bool = False


JAVA, PYTHON, CPP = "tuning/JumpTable.java", "tuning/adjacency_lists.py", "tuning/route_arrays.cpp"
WRONG_JAVA = (
    "if (now == 32) continue;",
    "if (now == 32) { backtracking(turn + 1, sum); continue; }",
)
WRONG_PYTHON = (
    "if x == 32 or x not in horses:",
    "if x == 32 or score[x] == 40 or x not in horses:",
)
WRONG_CPP = ("left1 <= 4", "left1 <= 3")
WORKS = [
    Work("a right Java program", JAVA),
    Work("a wrong Java program, until the report", JAVA, WRONG_JAVA),
    Work("a wrong Python program, until the failing input", PYTHON, WRONG_PYTHON, "wrong on"),
    Work("the same, until the probable cause", PYTHON, WRONG_PYTHON, "Probable cause"),
    Work("the same, until the report", PYTHON, WRONG_PYTHON),
    Work("a right Python program, until common bugs are ruled out", PYTHON, None, "ruled out"),
    Work("a right C++ program with `bits/stdc++.h`, edited", CPP),
    Work("the same with an empty cache", CPP, is_first_check=True),
    Work("a wrong C++ program", CPP, WRONG_CPP),
    Work("the same with an empty cache", CPP, WRONG_CPP, is_first_check=True),
]


def edited(work: Work) -> str:
    """Writes the program with a new comment, so that no build of it is in the cache."""
    original = ROOT / "benches/programs" / work.program
    text = original.read_text()
    if work.mistake:
        assert work.mistake[0] in text, work.title
        text = text.replace(*work.mistake)
    comment = "#" if original.suffix == ".py" else "//"
    Path(original.name).write_text(f"{text}{comment} {next(EDITS)}\n")
    return original.name


def seconds(command: list[str], status: int, until: str | None, cache: str) -> float:
    environment = {**os.environ, "YUT_CACHE_DIR": cache, "YUT_LANG": "en"}
    started = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, env=environment
    ) as check:
        assert check.stderr
        for line in check.stderr:
            if until and until in line:
                check.terminate()
                return time.perf_counter() - started
        if until or check.wait() != status:
            sys.exit(f"{command} did not end as it should")
    return time.perf_counter() - started


def measure(yut: str, work: Work, until: str | None) -> float:
    cache = f"cache-{next(EDITS)}" if work.is_first_check else "cache"
    taken = seconds([yut, "check", edited(work)], 1 if work.mistake else 0, until, cache)
    if work.is_first_check:
        time.sleep(10)  # Precompiling must not slow the next measurement.
    return taken


def row(title: str, ours: list[float], theirs: list[float]) -> None:
    mine, other = statistics.median(ours), statistics.median(theirs)
    print(f"| {title} | {mine:.2f} s | {other:.2f} s | {other / mine:.1f}× |", flush=True)


def first_check_ratio(rounds: range) -> float:
    """A first check, against one compile and the runs, which is a check with the cache off."""
    work = Work("", CPP, is_first_check=True)
    first, plain = [], []
    for _ in rounds:
        plain.append(seconds([YUT, "check", edited(work)], 0, None, ""))
        first.append(measure(YUT, work, None))
    return statistics.median(first) / statistics.median(plain)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    other, rounds = os.path.abspath(sys.argv[1]), range(int(sys.argv[2]) if sys.argv[2:] else 3)
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    print("| work | this build | the other | as fast |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        # Somebody who is editing has checked before.
        for program in [JAVA, CPP]:
            seconds([YUT, "check", "--quick", edited(Work("", program))], 0, None, "cache")
        time.sleep(10)  # The header is precompiled in the background.
        others: dict[tuple[str, tuple[str, str] | None], list[float]] = {}
        for work in WORKS:
            # The other build does the same work for several rows, and is timed on it once.
            theirs = others.setdefault((work.program, work.mistake), [])
            ours = []
            for nth in rounds:
                ours.append(measure(YUT, work, work.until))
                if len(theirs) == nth:
                    theirs.append(measure(other, work, None))
            row(work.title, ours, theirs)
        alone = [[seconds([yut, "check"], 0, None, "") for _ in rounds] for yut in (YUT, other)]
        row("`yut check` with no program", *alone)
        ratio = first_check_ratio(rounds)
        print(f"\nA first check of C++ takes {ratio:.2f}× one compile and runs.")


if __name__ == "__main__":
    main()
