#!/usr/bin/env python3
"""Plants mistakes in right programs, and counts how many yut names, points at and repairs.

Each name, each repair and each C++ AC is then put to the test on fresh random inputs. The exit
status is 1 if one of them proves wrong, and 2 if something could not be measured. Needs Linux, g++
and a JDK.

Tune on programs/tuning only, so that programs/held-out shows how it carries over.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from fresh import Unmeasured, build, compare, predictions, run
from mutants import KINDS, Mutant, sample

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "benches/programs"
SETS = ("tuning", "held-out")
LANGUAGES = {".cpp": "C++", ".java": "Java", ".py": "Python"}
# Java and Python take tens of times longer a run.
FRESH_INPUTS = {".cpp": 1000, ".java": 100, ".py": 100}
AC_INPUTS = 5000
FIRST_LINES = 3

NO_BUILD = "does not compile"
CRASH = "crashes or times out"
NO_SCORE = "prints no score"
NAMED = "named"
LIKELY = "likely"
UNNAMED = "unnamed"
AC = "AC"


@dataclass
class Repair:
    diff: str  # empty where none was found
    seconds: float
    full_checks: float | None = None  # the same, in full checks of the right program
    difference: str | None = None


@dataclass
class Result:
    program: Path
    mutant: Mutant
    verdict: str
    outcome: str
    diagnosis: list[str]
    likely: list[str]
    lines: list[int]
    seconds: float
    compared: int = 0  # fresh inputs on which the name or the AC was tested
    difference: str | None = None
    repair: Repair | None = None

    def points_at_the_edit(self) -> bool:
        """A deleted statement has no line, so the nearest code on either side stands for it."""
        wanted = {self.mutant.line}
        if self.mutant.kind == "deletion" and self.mutant.after in (";", "pass"):
            lines = enumerate(self.mutant.source.split("\n"), 1)
            code = [number for number, text in lines if text.strip()]
            at = code.index(self.mutant.line)
            wanted.update(code[max(at - 1, 0) : at + 2])
        return bool(wanted.intersection(self.lines[:FIRST_LINES]))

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
                "lines": self.lines,
                "seconds": round(self.seconds, 2),
                "compared": self.compared,
                "difference": self.difference,
                "repair": self.repair and asdict(self.repair),
            }
        )


def label(program: Path) -> str:
    return program.relative_to(PROGRAMS).as_posix()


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
    return Result(program, mutant, verdict, outcome, diagnosis, likely, report["lines"], seconds)


@cache
def original_binary(program: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, program.name)
        file.write_bytes(program.read_bytes())
        return Path(build(file)[0]).read_bytes()


def verify(yut: str, result: Result, file: Path, seed: int) -> None:
    if result.outcome == NAMED:
        command, count = build(file), FRESH_INPUTS[file.suffix]
    elif result.outcome == AC and file.suffix == ".cpp":
        command, count = build(file), AC_INPUTS
        if Path(command[0]).read_bytes() == original_binary(result.program):
            return
    else:
        return
    cases = predictions(yut, result.diagnosis, count, f"{seed} {result.mutant.source}")
    result.compared, result.difference = compare(command, file, cases)


@cache
def full_check_seconds(yut: str, program: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, program.name)
        # The source is new to the cache of builds, as a mutant's is.
        comment = "#" if file.suffix == ".py" else "//"
        file.write_text(f"{program.read_text('utf-8')}{comment} {time.time()}\n", "utf-8")
        started = time.perf_counter()
        run([yut, "check", str(file), "--seed", "1"])
        return time.perf_counter() - started


def repair(yut: str, program: Path, file: Path, seed: int, verifying: bool) -> Repair:
    repaired = file.parent / "repaired" / file.name
    repaired.parent.mkdir()
    command = [yut, "fix", file.name, "--output", str(repaired), "--seed", "1"]
    started = time.perf_counter()
    found = Repair(run(command, folder=file.parent, ok=(0, 1)), time.perf_counter() - started)
    if found.diff:
        found.full_checks = found.seconds / full_check_seconds(yut, program)
        source = repaired.read_text("utf-8")
        if verifying and source != program.read_text("utf-8"):
            cases = predictions(yut, [], FRESH_INPUTS[file.suffix], f"{seed} {source}")
            _, found.difference = compare(build(repaired), repaired, cases)
    return found


def measure(program: Path, mutant: Mutant, options: argparse.Namespace) -> Result:
    yut, seed, verifying = options.yut, options.seed, not options.no_verify
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, program.name)
        file.write_text(mutant.source, encoding="utf-8")
        result = judge(yut, program, mutant, file)
        if verifying:
            verify(yut, result, file, seed)
        if not options.no_repair and result.outcome not in (AC, NO_BUILD):
            result.repair = repair(yut, program, file, seed, verifying)
    return result


def naming(results: list[Result], verified: bool) -> dict[str, object]:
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


def share(part: int, whole: int) -> str:
    return f"{part} ({part / whole:.0%})" if whole else "-"


def mending(results: list[Result], verified: bool) -> dict[str, object]:
    failing = [r for r in results if r.outcome not in (AC, NO_BUILD)]
    quoted = [r for r in failing if r.lines]
    tried = [r.repair for r in failing if r.repair]
    times = [repair.full_checks for repair in tried if repair.full_checks]
    return {
        "failing": len(failing),
        "lines quoted": len(quoted),
        "planted line in the first three": share(
            sum(r.points_at_the_edit() for r in quoted), len(quoted)
        ),
        "repaired": share(len(times), len(tried)),
        "wrong repair": sum(bool(repair.difference) for repair in tried) if verified else "-",
        "median time, in full checks": f"{statistics.median(times):.1f}" if times else "-",
    }


def print_table(heading: str, rows: dict[str, dict[str, object]]) -> None:
    print(f"| {heading} | {' | '.join(rows['all'])} |")
    print("|---|" + "--:|" * len(rows["all"]))
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(map(str, cells.values()))} |")
    print()


def report(results: list[Result], verified: bool) -> None:
    programs = {
        name: [r for r in results if r.program.suffix == s] for s, name in LANGUAGES.items()
    }
    programs |= {name: [r for r in results if r.program.parent.name == name] for name in SETS}
    kinds = {kind: [r for r in results if r.mutant.kind == kind] for kind in KINDS}
    for row in (naming, mending):
        for heading, groups in (("programs", programs), ("kind of edit", kinds)):
            groups = {name: some for name, some in groups.items() if some} | {"all": results}
            print_table(heading, {name: row(some, verified) for name, some in groups.items()})
    for r in results:
        place = f"{label(r.program)}:{r.mutant.line}, `{r.mutant.before}` to `{r.mutant.after}`"
        if r.difference:
            claim = f"Contradicted name {' + '.join(r.diagnosis)}" if r.diagnosis else "Wrong AC"
            print(f"- {claim}: {place}; {r.difference}")
        if r.repair and r.repair.difference:
            print(f"- Wrong repair: {place}; {r.repair.difference}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yut", default=str(ROOT / "target/release/yut"), metavar="PATH")
    parser.add_argument("--set", choices=[*SETS, "all"], default="all")
    parser.add_argument(
        "--per-program", type=int, nargs=3, default=[6, 4, 2], metavar=tuple(LANGUAGES.values())
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="of mutants and inputs")
    parser.add_argument("--only", default="", metavar="SUBSTRING", help="of a program's path")
    parser.add_argument("--no-verify", action="store_true", help="take names and ACs on trust")
    parser.add_argument("--no-repair", action="store_true", help="leave out yut fix")
    parser.add_argument("--log", default=os.devnull, metavar="FILE.jsonl")
    options = parser.parse_args()

    if min(options.per_program) < 0:
        parser.error("--per-program cannot be negative")
    options.yut = str(Path(options.yut).resolve())
    counts = dict(zip(LANGUAGES, options.per_program))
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
            for mutant in sample(source, program.suffix, counts[program.suffix], seed):
                place = f"{label(program)}:{mutant.line} {mutant.kind}"
                try:
                    result = measure(program, mutant, options)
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
    if any(r.difference or (r.repair and r.repair.difference) for r in results):
        return 1
    return 2 if unmeasured else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        print(f"planted.py: {error}", file=sys.stderr)
        sys.exit(2)
