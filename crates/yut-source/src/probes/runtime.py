"""Runs a probed program, and logs how it plays."""

import inspect
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from types import FrameType

SITES, SAMPLES, PLAYS, TURNS = 64, 400, 100_000, 15
SAMPLE_ALL, POINTS, QUEUE = -1, 1, 3
FILE = "<program>"


def say(word: str, *numbers: int) -> None:
    os.write(1, " ".join(["@yut", word, *map(str, numbers)]).encode() + b"\n")


def words(branches: int) -> "list[int]":
    return [branches >> shift & 0xFFFFFFFF for shift in (0, 32, 64, 96)]


def integer(read: "Callable[[], object]") -> int:
    """A list counts as its length, since the dice that are left may stand for the turn."""
    try:
        value = read()
    except (NameError, LookupError, TypeError, AttributeError):
        return 0
    if isinstance(value, int):
        return int(value) if abs(value) < 1 << 62 else 0
    return len(value) if isinstance(value, (list, tuple, deque)) else 0


class Probe:
    def __init__(self, request: "list[int]") -> None:
        self.site, self.shape, self.score, self.turn, self.at_start, self.direction = request
        self.wants = [self.site in (site, SAMPLE_ALL) for site in range(SITES)]
        self.visits, self.has_score = [0] * SITES, [False] * SITES
        # A play that is not followed any further goes by the complement of the last one that is.
        self.plays: dict[tuple[int, int], int] = {}
        self.scores, self.refused = [0], [0]
        self.path, self.totals = [0] * (TURNS + 1), [0] * (TURNS + 1)
        self.queue: deque[tuple[int, int]] = deque()
        self.latest = self.total = self.top = self.kept = self.depth = 0
        self.ran = self.pushed = self.calls = 0
        self.tried = -1
        self.has_begun = False
        self.said: set[str] = set()

    def logged_play(self) -> int:
        return max(self.latest, ~self.latest)

    def say_once(self, word: str) -> None:
        if word not in self.said:
            self.said.add(word)
            say(word)

    def end(self, word: str, line: int) -> None:
        say(word, line, self.logged_play())
        os._exit(0)

    def stuck(self, line: int) -> None:
        self.end("loop", line)

    def test(self, branch: int, outcome: object) -> bool:
        if outcome:
            self.ran |= 2 << branch
            return True
        self.ran |= 1 << branch
        return False

    def enter(self, line: int) -> int:
        self.calls += 1
        if self.calls % 50_000 == 500:
            frame = inspect.currentframe()
            for _ in range(400):
                frame = frame.f_back if frame else None
            if frame:
                self.end("deep", line)
        return self.latest

    def attempt(self, play: int) -> None:
        if self.tried >= 0 and self.ran & ~self.refused[self.tried]:
            self.refused[self.tried] |= self.ran
            say("refused", self.tried, 0, *words(self.ran))
        self.tried, self.ran = play, 0

    def attempt_at(self, site: int) -> None:
        if site == self.site:
            self.attempt(self.latest)

    def keep(self, best: object) -> None:
        if best == self.total and best != self.kept:
            self.kept = self.total
            say("kept", self.logged_play(), self.kept)

    def push(self) -> None:
        self.pushed += 1
        if self.site == SAMPLE_ALL and self.pushed <= SAMPLES:
            say("push")
        if self.shape == QUEUE and self.has_begun:
            self.queue.append((self.latest, self.ran))
        self.tried = -1

    def at(self, site: int, *values: "Callable[[], object]") -> None:
        if site == self.site:
            turn = (integer(values[self.turn]) - self.at_start) * self.direction
            self.follow(integer(values[self.score]), turn)
            return
        self.visits[site] += 1
        if self.visits[site] <= SAMPLES:
            numbers = [integer(value) for value in values]
            say("sample", site, *numbers)
            self.has_score[site] |= any(number >= 50 for number in numbers)
        elif self.has_score[site] and self.visits[site] > 20 * SAMPLES:
            # The search is well under way, so every site in it has had its samples.
            os._exit(0)

    def step(self, parent: int, score: int) -> int:
        if parent < 0:
            return parent
        play = self.plays.get((parent, score))
        if play is None:
            if len(self.scores) == PLAYS:
                self.say_once("full")
                return ~parent
            play = len(self.scores) if 0 <= score - self.scores[parent] <= 40 else ~len(self.scores)
            self.plays[parent, score] = play
            self.scores.append(score)
            self.refused.append(0)
            say("step", parent, score, *words(self.ran))
        return play

    def follow(self, score: int, turn: int) -> None:
        if not self.queue if self.shape == QUEUE else turn == 0:
            self.attempt(-1)
            self.latest = self.total = self.depth = 0
            self.has_begun = True
            return
        if self.shape == QUEUE:
            self.attempt(-1)
            parent, self.ran = self.queue.popleft()
            self.total, self.latest = score, self.step(parent, score)
        elif 0 < turn <= min(TURNS, self.depth + 1):
            earlier = self.totals[turn - 1] if self.shape == POINTS else 0
            self.total = self.totals[turn] = earlier + score
            self.latest = self.path[turn] = self.step(self.path[turn - 1], self.total)
            self.depth = turn
        else:
            self.say_once("lost")
        self.tried, self.ran = -1, 0
        if self.total > self.top:
            self.top = self.total
            say("top", self.logged_play(), self.top)


def sample_lines(thread: int, lines: "list[int]") -> None:
    while True:
        time.sleep(0.02)
        frame: FrameType | None = sys._current_frames().get(thread)
        # Time in a probe is not the program's.
        while frame and frame.f_code.co_filename not in (FILE, __file__):
            frame = frame.f_back
        if frame and frame.f_code.co_filename == FILE:
            say("busy", lines[(frame.f_lineno or 1) - 1])


def run(source: str, lines: "list[int]") -> None:
    """`source` is in hexadecimal, and `lines` has the student's line for each of its own."""
    request = b""
    while not request.endswith(b"\n"):
        request += os.read(0, 1) or b"\n"
    probe = Probe([int(word) for word in request.split()])
    if sys.platform != "emscripten":
        main = threading.get_ident()
        threading.Thread(target=sample_lines, args=(main, lines), daemon=True).start()
    sys.excepthook = lambda *_: probe.end("crash", 0)
    code = compile(bytes.fromhex(source).decode(), FILE, "exec")
    exec(code, {"__name__": "__main__", "yut_probe": probe})
