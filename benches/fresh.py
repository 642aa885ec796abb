"""Runs a program of our own on fresh random inputs, without the help of `yut check`."""

from __future__ import annotations

import random
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

THREADS = 2
CPU_SECONDS = 10
MEMORY_MB = 1024
# As yut builds and runs them, so that undefined behaviour has the best chance to come out the same.
GXX = ["g++", "-std=gnu++17", "-O2", "-static", "-DONLINE_JUDGE", "-DBOJ"]
STACK_MB = 256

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


def run(
    command: Sequence[str], text: str = "", folder: Path | None = None, ok: Sequence[int] = (0,)
) -> str:
    done = subprocess.run(
        command, input=text, cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode not in ok:
        raise Unmeasured(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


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
