"""Plants one-edit mistakes in C++, Java and Python sources.

The edits are made on tokens and know nothing of the game, so they cannot favour the mistakes that
yut is able to name. Comments, strings, imports and Python annotations are left alone. Some mutants
do not compile and some are still right; sorting those out is up to the caller.
"""

from __future__ import annotations

import ast
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

KINDS = ("table", "constant", "comparison", "sign", "logic", "boolean", "continue", "deletion")

# `and` and `True` are Python's spellings; `+=` and `++` count as signs.
PAIRS = {
    "comparison": [("<", "<="), (">", ">="), ("==", "!=")],
    "sign": [("+", "-"), ("+=", "-="), ("++", "--")],
    "logic": [("&&", "||"), ("and", "or")],
    "boolean": [("true", "false"), ("True", "False")],
}
SWAPS = {
    old: (kind, new)
    for kind, pairs in PAIRS.items()
    for pair in pairs
    for old, new in (pair, pair[::-1])
}

STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
CODE = r"\d[\w.]*|\w+|<<=?|>>=?|->|::|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|\S"
# Of the preprocessor's lines only #define holds code: that is where magic numbers often live.
C_IGNORED = r"//[^\n]*|/\*.*?\*/|\#[ \t]*(?!define)\w+[^\n]*|\b(?:import|package|using)\s[^;]*;"
PYTHON_IGNORED = r'\#[^\n]*|""".*?"""|' + r"'''.*?'''"
# The angle brackets of a type, as in `vector<pair<int, int>>` or `new ArrayList<>`.
TYPE_ARGUMENTS = re.compile(
    r"\b(?:vector|array|pair|tuple|map|set|queue|deque|stack|[A-Z][a-z]\w*)<[\w\s,:*<>\[\]]*>"
)
# Two entries are more often a pair than a table.
SMALLEST_TABLE = 3


@dataclass(frozen=True)
class Mutant:
    kind: str
    line: int  # from 1; the other lines keep their numbers
    before: str
    after: str
    source: str  # the whole program, with the edit made


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Edit(NamedTuple):
    kind: str
    start: int
    end: int
    text: str


def tokenise(source: str, ignored: str) -> list[Token]:
    """A string is one token, which no edit matches."""
    pattern = re.compile(f"(?P<ignored>{ignored})|{STRING}|{CODE}", re.DOTALL)
    return [Token(m[0], m.start(), m.end()) for m in pattern.finditer(source) if not m["ignored"]]


def outside(tokens: list[Token], spans: list[tuple[int, int]]) -> list[Token]:
    return [t for t in tokens if not any(start <= t.start < end for start, end in spans)]


def table_entries(tokens: list[Token]) -> set[Token]:
    """The numbers inside brackets that hold nothing but numbers, however nested."""
    entries: set[Token] = set()
    opened = []
    for index, token in enumerate(tokens):
        if token.text in ("{", "["):
            opened.append(index)
        elif token.text in ("}", "]"):
            inside = tokens[opened.pop() + 1 : index]
            numbers = [t for t in inside if t.text.isdecimal()]
            literal = all(t.text.isdecimal() or t.text in "{}[](),:-" for t in inside)
            if literal and len(numbers) >= SMALLEST_TABLE:
                entries.update(numbers)
    return entries


def token_edits(tokens: list[Token]) -> Iterator[Edit]:
    entries = table_entries(tokens)
    for previous, token in zip([Token("", 0, 0), *tokens], tokens):
        if token.text.isdecimal():
            kind = "table" if token in entries else "constant"
            for value in (int(token.text) - 1, int(token.text) + 1):
                # Without brackets, `x-0` would become the decrement in `x--1`.
                text = f"({value})" if value < 0 and previous.text == "-" else str(value)
                yield Edit(kind, token.start, token.end, text)
        elif token.text in SWAPS:
            kind, text = SWAPS[token.text]
            yield Edit(kind, token.start, token.end, text)
        elif token.text == "continue":
            yield Edit("continue", token.start, token.end, "return")
            yield Edit("continue", token.start, token.end, "break")


def is_declaration(statement: list[Token]) -> bool:
    """Whether it begins with a type and a name, as `int x`, `Node* x` and `int[] x` do."""
    text = " ".join(token.text for token in statement)
    return bool(re.match(r"(?!return\b)\w+( :: \w+)*( <.*>| \[ \]| [*&])* \w", text))


def c_deletions(tokens: list[Token]) -> Iterator[Edit]:
    """Declarations stay, since deleting one only gives a compile error."""
    start = depth = 0
    for index, token in enumerate(tokens):
        depth += (token.text == "(") - (token.text == ")")
        if depth:
            continue
        statement = tokens[start:index]
        if token.text == ";" and statement and not is_declaration(statement):
            # The semicolon stays, or an `if` without braces would take the next statement.
            yield Edit("deletion", statement[0].start, token.start, "")
        ends_header = token.text == ")" and tokens[start].text in ("if", "for", "while")
        if ends_header or token.text in (";", "{", "}", "else", "do"):
            start = index + 1


def c_edits(source: str) -> list[Edit]:
    tokens = tokenise(source, C_IGNORED)
    types = [match.span() for match in TYPE_ARGUMENTS.finditer(source)]
    macros = [match.span() for match in re.finditer(r"#[ \t]*define.*", source)]
    return [*token_edits(outside(tokens, types)), *c_deletions(outside(tokens, macros))]


def python_edits(source: str) -> list[Edit]:
    encoded = source.encode()
    line_starts = [0] + [match.end() for match in re.finditer(b"\n", encoded)]

    def offset(line: int | None, column: int | None) -> int:
        assert line is not None and column is not None
        # The parser counts columns in bytes.
        return len(encoded[: line_starts[line - 1] + column].decode())

    def span(node: ast.stmt | ast.expr) -> tuple[int, int]:
        return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)

    untouched = []
    deletions = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            untouched.append(span(node))
        elif isinstance(node, (ast.arg, ast.AnnAssign)) and node.annotation:
            untouched.append(span(node.annotation))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            untouched.append(span(node.returns))
        elif isinstance(node, (ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue)) or (
            isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
        ):
            deletions.append(Edit("deletion", *span(node), "pass"))
    return [*token_edits(outside(tokenise(source, PYTHON_IGNORED), untouched)), *deletions]


def apply(source: str, edit: Edit) -> Mutant:
    head, tail = source[: edit.start], source[edit.end :]
    line = head.count("\n")
    lines_lost = source.count("\n", edit.start, edit.end)
    mutated = head + edit.text + "\n" * lines_lost + tail
    before, after = (text.split("\n")[line].strip() for text in (source, mutated))
    return Mutant(edit.kind, line + 1, before, after, mutated)


def every_mutant(source: str, suffix: str) -> list[Mutant]:
    """All the mutants of a program whose file name ends in `suffix`, such as `.cpp`."""
    edits = python_edits(source) if suffix == ".py" else c_edits(source)
    return [apply(source, edit) for edit in edits]


def sample(source: str, suffix: str, count: int, seed: int | str) -> list[Mutant]:
    """Up to `count` different mutants. A larger count begins with those of a smaller one.

    The kinds take turns, because table entries would swamp the rest. Their order is drawn too, so
    that a count which ends in mid-round favours none of them.
    """
    generator = random.Random(seed)
    mutants = every_mutant(source, suffix)
    generator.shuffle(mutants)
    piles = [[m for m in mutants if m.kind == kind] for kind in generator.sample(KINDS, len(KINDS))]
    rounds = range(max(map(len, piles)))
    return [pile[turn] for turn in rounds for pile in piles if turn < len(pile)][:count]
