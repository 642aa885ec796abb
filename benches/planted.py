#!/usr/bin/env python3
"""Plants mistakes in right programs, and counts how many yut catches and names. Linux only.

Each name and each C++ AC is then put to the test on fresh random inputs. The exit status is 1 if
one of them proves wrong, and 2 if something could not be measured. Needs g++ and a JDK.

Tune the diagnosis on programs/tuning only, so that programs/held-out shows how it carries over.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mutants import KINDS, Mutant, sample

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "benches/programs"
LANGUAGES = {".cpp": "C++", ".java": "Java", ".py": "Python"}
# Java and Python take tens of times longer a run.
NAME_INPUTS = {".cpp": 1000, ".java": 100, ".py": 100}
AC_INPUTS = 5000
THREADS = 2
CPU_SECONDS = 10
MEMORY_MB = 1024
# As yut builds and runs them, so that undefined behaviour has the best chance to come out the same.
GXX = ["g++", "-std=gnu++17", "-O2", "-static", "-DONLINE_JUDGE", "-DBOJ"]
STACK_MB = 256

NO_BUILD = "does not compile"
CRASH = "crashes or times out"
NO_SCORE = "prints no score"
NAMED = "named"
LIKELY = "likely"
UNNAMED = "unnamed"
AC = "AC"

# One shell runs a whole share of the inputs, so the limits are set once and not before each run.
# They are inherited, and each process has a CPU clock of its own. It prints a line for each input,
# and stops at the first that differs. The programs only compute, so a CPU limit is a time-out.
LOOP = """
while IFS=: read -r dice expected; do
    got=$("$@" <<<"$dice" 2>/dev/null) || got="exit status $?"
    read -r -d '' got <<<"$got"
    [[ $got == "$expected" ]] || { echo "$dice: expected $expected, got ${got:0:40}"; exit; }
    echo ok
done
"""


class Unmeasured(Exception):
    """Something other than the mutant failed."""


@dataclass
class Result:
    program: Path
    mutant: Mutant
    verdict: str
    outcome: str
    diagnosis: list[str]
    likely: list[str]
    seconds: float
    compared: int = 0  # fresh inputs on which the name or the AC was tested
    difference: str | None = None

    def log_line(self) -> str:
        return json.dumps(
            {
                "program": label(self.program),
                "kind": self.mutant.kind,
                "line": self.mutant.line,
                "before": self.mutant.before,
                "after": self.mutant.after,
                "verdict": self.verdict,
                "outcome": self.outcome,
                "diagnosis": self.diagnosis,
                "likely": self.likely,
                "seconds": round(self.seconds, 2),
                "compared": self.compared,
                "difference": self.difference,
            }
        )


def label(program: Path) -> str:
    return program.relative_to(PROGRAMS).as_posix()


def run(
    command: Sequence[str], text: str = "", folder: Path | None = None, ok: Sequence[int] = (0,)
) -> str:
    done = subprocess.run(
        command, input=text, cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode not in ok:
        raise Unmeasured(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def classify(verdict: str, output: str, diagnosis: list[str], likely: list[str]) -> str:
    if verdict == "AC":
        return AC
    if verdict == "CE":
        return NO_BUILD
    if verdict != "WA":
        return CRASH
    if not output.removeprefix("-").isdecimal():
        return NO_SCORE
    return NAMED if diagnosis else LIKELY if likely else UNNAMED


def judge(yut: str, program: Path, mutant: Mutant, file: Path) -> Result:
    command = [yut, "check", str(file), "--format", "json", "--seed", "1", "--shrink-time", "1"]
    started = time.perf_counter()
    report = json.loads(run(command, ok=(0, 1)))["results"][0]
    seconds = time.perf_counter() - started
    verdict, diagnosis, likely = report["verdict"], report["diagnosis"], report.get("likely") or []
    output = (report["failure"] or {}).get("output") or ""
    outcome = classify(verdict, output, diagnosis, likely)
    return Result(program, mutant, verdict, outcome, diagnosis, likely, seconds)


def build(file: Path) -> list[str]:
    """Builds a program beside its source, and returns the command that runs it."""
    if file.suffix == ".py":
        # Skipping site-packages shortens the start.
        return [sys.executable, "-I", "-S", str(file)]
    if file.suffix == ".java":
        run(["javac", "-encoding", "UTF-8", file.name], folder=file.parent)
        # Runs are too short to repay the optimising compiler or a parallel collector.
        lean = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
        memory = [f"-Xmx{MEMORY_MB}m", f"-Xss{STACK_MB}m"]
        return ["java", *lean, *memory, "-cp", str(file.parent), file.stem]
    # A relative name keeps the folder out of the binary, so that two builds can be compared.
    run([*GXX, file.name, "-o", "program"], folder=file.parent)
    return [str(file.parent / "program")]


@cache
def original_binary(program: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, program.name)
        file.write_bytes(program.read_bytes())
        return Path(build(file)[0]).read_bytes()


def predictions(yut: str, faults: list[str], count: int, seed: str) -> list[str]:
    """Random inputs as `dice:score`, without those for which the faults predict nothing."""
    generator = random.Random(seed)
    inputs = [" ".join(generator.choices("12345", k=10)) for _ in range(count)]
    flags = [word for fault in faults for word in ("--fault", fault)]
    scores = run([yut, "solve", *flags], "\n".join(inputs) + "\n").split()
    if len(scores) != count:
        raise Unmeasured(f"yut solve {' '.join(flags)} gave {len(scores)} of {count} answers")
    # That fault really predicts 0. For the others, 0 says that no game is complete.
    nothing = None if "no-game-counted" in faults else "0"
    return [f"{dice}:{score}\n" for dice, score in zip(inputs, scores) if score != nothing]


def compare(command: list[str], file: Path, cases: list[str]) -> tuple[int, str | None]:
    """Returns how many cases ran, and a difference if there is one."""
    limits = f"ulimit -c 0 -t {CPU_SECONDS} -s {STACK_MB * 1024}"
    # A JVM reserves far more addresses than it uses, so it is limited by -Xmx instead.
    if file.suffix != ".java":
        limits += f" -v {MEMORY_MB * 1024}"

    def run_share(thread: int) -> list[str]:
        # The shell spends CPU time too, so it gets few enough cases to stay within the limit.
        share = cases[thread::THREADS]
        lines: list[str] = []
        for start in range(0, len(share), 500):
            shell = ["bash", "-c", f"{limits} || exit\n{LOOP}", "loop", *command]
            lines += run(shell, "".join(share[start : start + 500]), file.parent).splitlines()
            if lines[-1] != "ok":
                break
        return lines

    with ThreadPoolExecutor(THREADS) as pool:
        lines = [line for share in pool.map(run_share, range(THREADS)) for line in share]
    return len(lines), next((line for line in lines if line != "ok"), None)


def verify(yut: str, result: Result, file: Path, seed: int) -> None:
    if result.outcome == NAMED:
        command, count = build(file), NAME_INPUTS[file.suffix]
    elif result.outcome == AC and file.suffix == ".cpp":
        command, count = build(file), AC_INPUTS
        if Path(command[0]).read_bytes() == original_binary(result.program):
            return
    else:
        return
    cases = predictions(yut, result.diagnosis, count, f"{seed} {result.mutant.source}")
    result.compared, result.difference = compare(command, file, cases)


def measure(yut: str, program: Path, mutant: Mutant, seed: int, verifying: bool) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, program.name)
        file.write_text(mutant.source, encoding="utf-8")
        result = judge(yut, program, mutant, file)
        if verifying:
            verify(yut, result, file, seed)
    return result


def row(results: list[Result], verified: bool) -> dict[str, object]:
    def count(*outcomes: str) -> int:
        return sum(r.outcome in outcomes for r in results)

    def refuted(outcome: str) -> int | str:
        return sum(r.outcome == outcome for r in results if r.difference) if verified else "-"

    wrong = count(NAMED, LIKELY, UNNAMED)
    return {
        "mutants": len(results),
        NO_BUILD: count(NO_BUILD),
        CRASH: count(CRASH),
        NO_SCORE: count(NO_SCORE),
        "wrong score": wrong,
        "named": count(NAMED),
        "share named": f"{count(NAMED) / wrong:.0%}" if wrong else "-",
        "likely only": count(LIKELY),
        "contradicted": refuted(NAMED),
        "AC": count(AC),
        "wrong AC": refuted(AC),
    }


def print_table(
    heading: str,
    groups: Sequence[str],
    group_of: Callable[[Result], str],
    results: list[Result],
    verified: bool,
) -> None:
    rows = {name: row([r for r in results if group_of(r) == name], verified) for name in groups}
    rows["all"] = row(results, verified)
    print(f"| {heading} | {' | '.join(rows['all'])} |")
    print("|---|" + "--:|" * len(rows["all"]))
    for name, cells in rows.items():
        if cells["mutants"]:
            print(f"| {name} | {' | '.join(map(str, cells.values()))} |")
    print()


def report(results: list[Result], verified: bool) -> None:
    languages = list(LANGUAGES.values())
    print_table("language", languages, lambda r: LANGUAGES[r.program.suffix], results, verified)
    print_table("kind of edit", KINDS, lambda r: r.mutant.kind, results, verified)
    for r in results:
        if r.difference:
            claim = f"Contradicted name {' + '.join(r.diagnosis)}" if r.diagnosis else "Wrong AC"
            edit = f"`{r.mutant.before}` to `{r.mutant.after}`"
            print(f"- {claim}: {label(r.program)}:{r.mutant.line}, {edit}; {r.difference}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yut", default=str(ROOT / "target/release/yut"), metavar="PATH")
    parser.add_argument("--set", choices=["tuning", "held-out", "all"], default="all")
    parser.add_argument("--per-program", type=int, default=10, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="of mutants and inputs")
    parser.add_argument("--only", default="", metavar="SUBSTRING", help="of a program's path")
    parser.add_argument("--no-verify", action="store_true", help="take names and ACs on trust")
    parser.add_argument("--log", default=os.devnull, metavar="FILE.jsonl")
    options = parser.parse_args()

    if options.per_program < 1:
        parser.error("--per-program must be at least 1")
    found = sorted(PROGRAMS.glob("*/*" if options.set == "all" else f"{options.set}/*"))
    programs = [p for p in found if p.suffix in LANGUAGES and options.only in label(p)]
    if not programs:
        parser.error("no program matches")

    results = []
    unmeasured = 0
    with open(options.log, "w", encoding="utf-8") as log:
        for program in programs:
            # Seeded by name, so that --set and --only do not change a program's mutants.
            seed = f"{options.seed} {label(program)}"
            source = program.read_text(encoding="utf-8")
            for mutant in sample(source, program.suffix, options.per_program, seed):
                place = f"{label(program)}:{mutant.line} {mutant.kind}"
                try:
                    result = measure(
                        options.yut, program, mutant, options.seed, not options.no_verify
                    )
                except Unmeasured as error:
                    # One failure should not cost the rest of a long run.
                    print(f"{place}: not measured: {error}", file=sys.stderr)
                    unmeasured += 1
                    continue
                results.append(result)
                print(result.log_line(), file=log, flush=True)
                print(f"{place}: {result.outcome}", *result.diagnosis, file=sys.stderr)

    report(results, not options.no_verify)
    if unmeasured:
        print(f"- Not measured, and left out of the tables: {unmeasured}")
    if any(result.difference for result in results):
        return 1
    return 2 if unmeasured else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        print(f"planted.py: {error}", file=sys.stderr)
        sys.exit(2)
