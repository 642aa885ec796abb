"""Goes turn by turn, keeping the best score for each sorted position."""

FINISH = 32
SCORE = [*range(0, 41, 2), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
NEXT = [*range(1, 21), FINISH, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, FINISH]
BLUE = {5: 21, 10: 24, 15: 26}


def walk(cell: int, die: int) -> int:
    cell = BLUE.get(cell, NEXT[cell])
    for _ in range(die - 1):
        cell = NEXT[cell]
    return cell


def solve(dice: list[int]) -> int:
    best: dict[tuple[int, ...], int] = {(0, 0, 0, 0): 0}
    for die in dice:
        landing = [walk(cell, die) for cell in range(FINISH)]
        after: dict[tuple[int, ...], int] = {}
        for position, total in best.items():
            for piece, cell in enumerate(position):
                if cell == FINISH:
                    break
                to = landing[cell]
                if to != FINISH and to in position:
                    continue
                moved = list(position)
                moved[piece] = to
                moved.sort()
                key = tuple(moved)
                if total + SCORE[to] > after.get(key, -1):
                    after[key] = total + SCORE[to]
        best = after
    return max(best.values())


print(solve([int(word) for word in input().split()]))
