"""Runs one program again and again, each time as if in a process of its own."""

from __future__ import annotations

import builtins
import contextlib
import linecache
import os
import sys
import threading
import traceback
import types
from typing import Any

NAME = "main.py"
INPUT = "/input"
code = compile("", NAME, "exec")


def load(source: str) -> str:
    """Returns the compile error, if there is one."""
    global code
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    os.remove("/dev/stdin")
    os.symlink(INPUT, "/dev/stdin")
    # There are no threads here. Contestants start one only for its larger stack.
    thread: Any = threading.Thread
    thread.start = lambda self: self.run()
    thread.join = lambda self, timeout=None: None
    vars(threading)["stack_size"] = lambda size=0: 0
    # The real one would end the interpreter, which the next input needs.
    vars(os)["_exit"] = sys.exit
    try:
        code = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


def reopen(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def execute() -> int:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main)["__file__"] = NAME
    try:
        exec(code, vars(main))
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return (end.code or 0) & 0xFF
        print(end.code, file=sys.stderr)
        return 1
    except BaseException as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        with contextlib.suppress(SystemExit):
            sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        return 1
    return 0


def run(line: str) -> int:
    """Returns the exit status."""
    with open(INPUT, "w") as file:
        file.write(line)
    reopen(0, INPUT, os.O_RDONLY)
    reopen(1, "/dev/stdout", os.O_WRONLY)
    saved = [(vars(module), dict(vars(module))) for module in (builtins, sys, os)]
    depth = sys.getrecursionlimit()
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)
    try:
        return execute()
    finally:
        for stream in (sys.stdout, stdout, sys.stderr):
            if not stream.closed:
                stream.flush()
        for names, before in saved:
            for added in names.keys() - before.keys():
                del names[added]
            names.update(before)
        sys.setrecursionlimit(depth)


def has_read() -> bool:
    try:
        return os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:
        # It has opened its input itself, and closed it.
        return True
