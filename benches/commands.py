#!/usr/bin/env python3
"""Measures whole commands beside their peers, both sides in one run. Linux only.

Usage: benches/commands.py [ratios] [scaling] [bugs]
Needs cargo, gcc, g++, a JDK and GNU time. `quicktest` and `oj` are measured if they are installed.
YUT names another build to measure.
"""

from __future__ import annotations

import array
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT = Path(os.environ.get("YUT", ROOT / "target/release/yut")).resolve()
# A copy is measured, since `cargo bench` replaces the built one with a build of its own.
YUT = "./yut"
INPUTS = 5**10
RUNS = 1000
RANDOM_TRIALS = 20
LONGEST_TRIAL = 60.0

GENERATOR = """#include <stdio.h>
#include <stdlib.h>
int main(int count, char **arguments) {
    srand(count > 1 ? atoi(arguments[1]) : 0);
    for (int turn = 0; turn < 10; turn++) printf("%d%c", rand() % 5 + 1, turn < 9 ? ' ' : '\\n');
}
"""


def run(*command: str, status: int = 0) -> str:
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if done.returncode != status:
        sys.exit(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def seconds(*command: str, status: int = 0) -> float:
    started = time.perf_counter()
    run(*command, status=status)
    return time.perf_counter() - started


def medians(rounds: int, *sides: Callable[[], float]) -> list[float]:
    """Takes turns between the sides, so that a change in the machine's load hits them alike."""
    times = [[side() for side in sides] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))


def shown(time_taken: float) -> str:
    for unit, size in [("h", 3600.0), ("s", 1.0), ("ms", 1e-3)]:
        if time_taken >= size:
            return f"{time_taken / size:.3g} {unit}"
    return f"{time_taken * 1e6:.3g} µs"


def slower(what: str, beside: str, ours: float, theirs: float) -> None:
    row(what, shown(ours), beside, shown(theirs), f"{ours / theirs:.2f}× its time")


def faster(what: str, beside: str, ours: float, theirs: float) -> None:
    row(what, shown(ours), beside, shown(theirs), f"{theirs / ours:,.1f}× as fast")


def line_of(index: int) -> str:
    return " ".join(str(index // 5**turn % 5 + 1) for turn in reversed(range(10))) + "\n"


def prepare() -> array.array[int]:
    """Builds the stand-in programs in the working folder, and returns every answer."""
    with open("table.bin", "wb") as table:
        subprocess.run([YUT, "table"], stdout=table, check=True)
    for name in ["lookup", "bare_loop"]:
        shutil.copy(ROOT / f"benches/{name}.c", ".")
        run("gcc", "-O2", "-static", f"{name}.c", "-o", name)
    Path("trivial.rs").write_text('fn main() { println!("190"); }')
    run("rustc", "-O", "trivial.rs")
    return array.array("H", Path("table.bin").read_bytes())


def inner_ratios() -> None:
    report = run("cargo", "bench", "--manifest-path", str(ROOT / "Cargo.toml"), "--bench", "inner")
    units = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1.0}
    rows = re.findall(r"─ (\S+) +\S+ \S+ +│ \S+ \S+ +│ (\S+) (\S+)", report)
    median = {name: float(amount) * units[unit] for name, amount, unit in rows}
    memcpy, fast, brute = (median.pop(name) for name in ["memcpy", "GraphWalk", "Brute"])
    del median["FourRoutes"]
    slowest = max(median, key=median.__getitem__)
    slower("a table, right rules", "`memcpy`", median["right"], memcpy)
    slower(f"a table, slowest rules (`{slowest}`)", "`memcpy`", median[slowest], memcpy)
    faster("`graph-walk`, one input", "`brute`", fast, brute)


def peer_ratios(answers: array.array[int], indices: list[int], ours: Callable[[], float]) -> None:
    what = f"{RUNS:,} runs, default jobs"
    if shutil.which("quicktest"):
        Path("generator.c").write_text(GENERATOR)
        shutil.copy("lookup.c", "correct.c")
        compare = ["env", f"HOME={os.getcwd()}", "quicktest", "cmp", "-t", "lookup.c"]
        compare += ["-c", "correct.c", "-g", "generator.c", "--test-cases"]
        # It compiles first, which the other sides don't, so a run of one case is taken off.
        mine, whole, compiling = medians(
            3, ours, lambda: seconds(*compare, str(RUNS + 1)), lambda: seconds(*compare, "1")
        )
        faster(what, "`quicktest cmp`", mine, whole - compiling)
    else:
        row(what, "", "`quicktest` is not installed")
    if shutil.which("oj"):
        Path("test").mkdir()
        for nth, index in enumerate(indices):
            Path(f"test/{nth}.in").write_text(line_of(index))
            Path(f"test/{nth}.out").write_text(f"{answers[index]}\n")
        mine, theirs = medians(3, ours, lambda: seconds("oj", "test", "-j", "2", "-c", "./lookup"))
        faster(what, "`oj test -j 2`", mine, theirs)
    else:
        row(what, "", "`oj` is not installed")


def ratios(answers: array.array[int]) -> None:
    heading("what", "time", "beside", "time", "ratio")
    indices = random.Random(1).sample(range(INPUTS), RUNS)
    Path("inputs.txt").write_text("".join(map(line_of, indices)))
    check = [YUT, "check", "lookup", "--require-sandbox"]
    built_in = json.loads(run(*check, "--random", "0", "--format", "json"))["results"][0]
    thousand = [*check, "--random", str(RUNS - built_in["inputs_run"])]
    one_job, bare = medians(
        9,
        lambda: seconds(*thousand, "--jobs", "1"),
        lambda: seconds("sh", "-c", "./bare_loop ./lookup < inputs.txt"),
    )
    slower(f"{RUNS:,} runs, sandbox on, one job", "a bare spawn loop", one_job, bare)
    peer_ratios(answers, indices, lambda: seconds(*thousand))
    inner_ratios()

    # Scattered, like an exhaustive run, since the order decides the program's cache misses.
    halves = [line_of(half)[10:-1] for half in range(5**5)]
    with open("all.txt", "w") as every:
        for position in range(INPUTS):
            left, right = divmod(position * 6_035_489 % INPUTS, 5**5)
            every.write(f"{halves[left]} {halves[right]}\n")
    batch = [*check, "--exhaustive", "--batch"]
    both, alone, piped = medians(
        5,
        lambda: seconds(*batch),
        lambda: seconds(*batch, "--jobs", "1"),
        lambda: seconds("sh", "-c", "cat all.txt | ./lookup | cat > /dev/null"),
    )
    slower("`--batch`, all inputs", "a plain pipe", both, piped)
    slower("the same, one job", "a plain pipe", alone, piped)

    solve, trivial = medians(
        5,
        lambda: seconds("sh", "-c", f'./bare_loop "{YUT}" solve < inputs.txt') / RUNS,
        lambda: seconds("sh", "-c", "./bare_loop ./trivial < inputs.txt") / RUNS,
    )
    slower("`yut solve`, whole process", "a trivial Rust program", solve, trivial)


def scaling(_: array.array[int]) -> None:
    heading("`yut check`", "time", "peak memory of the largest process")

    def measure(*arguments: str, status: int = 0) -> None:
        taken = seconds("time", "-o", "peak", "-f", "%M", YUT, "check", *arguments, status=status)
        peak = int(Path("peak").read_text().split()[-1])
        row(f"`{' '.join(arguments)}`", shown(taken), f"{peak / 1024:.0f} MB")

    shutil.copy(ROOT / "solutions/accepted/routes.cpp", ".")
    measure("routes.cpp")
    for inputs in ["20000", "200000"]:
        measure("lookup", "--random", inputs)
    measure("--exhaustive")
    measure("lookup", "--exhaustive", "--batch")
    for size in [30, 300]:
        with zipfile.ZipFile(f"class-of-{size}.zip", "w", zipfile.ZIP_DEFLATED) as export:
            for nth in range(size):
                name = "wrong_answer/shared_35.c" if nth % 3 == 0 else "accepted/jump_table.c"
                export.write(ROOT / "solutions" / name, f"학생_{nth}_assignsubmission_file_/a.c")
        outputs = ["--html", "class.html", "--feedback", "pages"]
        measure(f"class-of-{size}.zip", "--by-student", *outputs, status=1)


def built(source: Path) -> list[str]:
    if source.suffix == ".py":
        return [sys.executable, str(source)]
    if source.suffix == ".js":
        return ["node", str(source)]
    if source.suffix == ".java":
        run("javac", "-d", ".", str(source))
        return ["java", "-XX:+UseSerialGC", "-cp", ".", source.stem]
    run("gcc" if source.suffix == ".c" else "g++", "-O2", "-static", str(source), "-o", "wrong")
    return ["./wrong"]


def by_chance(command: list[str], answers: array.array[int], exposing: int) -> tuple[str, str]:
    """Inputs and time until a loop over random inputs meets a wrong answer."""
    draws = random.Random(1)

    def is_right() -> bool:
        index = draws.randrange(INPUTS)
        done = subprocess.run(command, input=line_of(index), capture_output=True, text=True)
        return done.stdout.strip() == str(answers[index])

    started = time.perf_counter()
    for _ in range(20):
        is_right()
    expected = INPUTS / exposing * (time.perf_counter() - started) / 20
    if expected > LONGEST_TRIAL:
        return f"{INPUTS / exposing:,.0f} (expected)", f"{shown(expected)} (expected)"
    started, inputs, failures = time.perf_counter(), 0, 0
    while failures < RANDOM_TRIALS:
        inputs += 1
        failures += not is_right()
    return f"{inputs / failures:,.0f}", shown((time.perf_counter() - started) / failures)


def bugs(answers: array.array[int]) -> None:
    columns = ["`yut check`: inputs", "time", "random alone: inputs", "time"]
    heading("program", "exposing inputs", *columns)
    for source in sorted((ROOT / "solutions/wrong_answer").iterdir()):
        started = time.perf_counter()
        report = json.loads(run(YUT, "check", str(source), "--format", "json", status=1))
        taken, result = time.perf_counter() - started, report["results"][0]
        if source.name == "byte_score.c":
            exposing = sum(answer > 255 for answer in answers)
        else:
            exposing = result["evidence"]["exposing_inputs"]
        chance = by_chance(built(source), answers, exposing)
        row(source.name, f"{exposing:,}", result["inputs_run"], shown(taken), *chance)


def main() -> None:
    parts = {"ratios": ratios, "scaling": scaling, "bugs": bugs}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts):
        sys.exit(__doc__)
    run("cargo", "build", "--release", "--manifest-path", str(ROOT / "Cargo.toml"))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        shutil.copy(BUILT, YUT)
        os.environ.update(YUT_CACHE_DIR="", YUT_LANG="en")
        answers = prepare()
        for name in chosen:
            parts[name](answers)


if __name__ == "__main__":
    main()
