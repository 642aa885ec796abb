"""Bug: 25, 30 and 35 have one name on every route, but each route ends on a 40 of its own."""

import sys

CENTRE = ["m25", "m30", "m35"]
ROUTES = [
    [f"r{number}" for number in range(0, 41, 2)],
    ["r10", "a13", "a16", "a19", *CENTRE, "a40"],
    ["r20", "b22", "b24", *CENTRE, "b40"],
    ["r30", "c28", "c27", "c26", *CENTRE, "c40"],
]
TURN_OFF = {5: 100, 10: 200, 15: 300}

# A piece is 100 * route + index.
NAME = {100 * r + i: name for r, route in enumerate(ROUTES) for i, name in enumerate(route)}
POINTS = {piece: int(name[1:]) for piece, name in NAME.items()}

dice = list(map(int, sys.stdin.readline().split()))
memo: list[dict[tuple[int, ...], int]] = [{} for _ in dice]


def dfs(turn: int, pieces: tuple[int, ...]) -> int:
    if turn == 10:
        return 0
    if pieces in memo[turn]:
        return memo[turn][pieces]
    taken = [NAME[piece] for piece in pieces]
    best = 0
    for i, piece in enumerate(pieces):
        others = pieces[:i] + pieces[i + 1 :]
        to = piece + dice[turn]
        to = TURN_OFF.get(to, to)
        if to not in NAME:
            best = max(best, dfs(turn + 1, others))
        elif NAME[to] not in taken:
            best = max(best, POINTS[to] + dfs(turn + 1, tuple(sorted((*others, to)))))
    memo[turn][pieces] = best
    return best


print(dfs(0, (0, 0, 0, 0)))
