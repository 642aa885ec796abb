# {example-title}
# {example-cells}
NEXT = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
        18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 32, 32]
POINTS = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
          34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
BLUE = {5: 21, 10: 24, 15: 26}
FINISH = 32

dice = list(map(int, input().split()))
pieces = [0, 0, 0, 0]
best = 0


def play(turn: int, total: int) -> None:
    global best
    if turn == 10:
        best = max(best, total)
        return
    for k in range(4):
        old = pieces[k]
        # {example-alike}
        if old == FINISH or old in pieces[:k]:
            continue
        new = BLUE.get(old, NEXT[old])
        for _ in range(dice[turn] - 1):
            new = NEXT[new]
        # {example-taken}
        if new != FINISH and new in pieces:
            continue
        pieces[k] = new
        play(turn + 1, total + POINTS[new])
        pieces[k] = old


play(0, 0)
print(best)
