def link(path: list[int]) -> None:
    for i in range(len(path)):
        for d in range(1, 6):
            if i + d < len(path):
                table[path[i]][d] = path[i + d]


def solve(turn: int) -> int:
    if turn >= 10:
        return 0
    best = 0
    for p in range(4):
        now = position[p]
        if now == -1:
            continue
        to = table[now][numbers[turn]]
        if to != -1 and visited[to]:
            continue
        position[p] = to
        visited[now] = False
        if to == -1:
            best = max(best, solve(turn + 1))
        else:
            visited[to] = True
            best = max(best, solve(turn + 1) + to % 100)
            visited[to] = False
        visited[now] = True
        position[p] = now
    return best


numbers = [int(x) for x in input().split()]

# a cell is its score, plus 100 if it is inside the ring; -1 is the goal
table = [[-1] * 6 for _ in range(136)]
link(list(range(0, 41, 2)))
for blue, inside in ((10, [113, 116, 119]), (20, [122, 124]), (30, [128, 127, 126])):
    link([blue] + inside + [125, 130, 135, 40])

position = [0] * 4
visited = [False] * 136
print(solve(0))
