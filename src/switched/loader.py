"""Makes the edit whose number leads the input, then runs the program."""

import json
import os


def run(data: str) -> None:
    text, edits = json.loads(bytes.fromhex(data))
    choice = int(os.read(0, 16).replace(b" ", b"0").replace(b"\t", b"1"), 2)
    source = text.encode()
    for start, end, new in reversed(edits[choice]):
        source = source[:start] + new.encode() + source[end:]
    exec(compile(source.decode(), "main.py", "exec"), {"__name__": "__main__"})
