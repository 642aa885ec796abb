"""Bug: each route has one slot for FINISH, so a move that passes it raises IndexError."""

ROUTES = [
    [*range(0, 41, 2), 0],
    [10, 13, 16, 19, 25, 30, 35, 40, 0],
    [20, 22, 24, 25, 30, 35, 40, 0],
    [30, 28, 27, 26, 25, 30, 35, 40, 0],
]

dice = list(map(int, input().split()))
horses = [(0, 0)] * 4


def cell(route: int, index: int) -> tuple[int, int]:
    number = ROUTES[route][index]
    shared = number in (25, 35, 40) or (number == 30 and index > 0)
    return (-1 if shared else route, number)


def dfs(turn: int) -> int:
    if turn == 10:
        return 0
    best = 0
    for i, before in enumerate(horses):
        route, index = before
        if index == len(ROUTES[route]) - 1:
            continue
        index += dice[turn]
        if route == 0 and index in (5, 10, 15):
            route, index = index // 5, 0
        points = ROUTES[route][index]
        if points and any(cell(*horse) == cell(route, index) for horse in horses):
            continue
        horses[i] = (route, index)
        best = max(best, points + dfs(turn + 1))
        horses[i] = before
    return best


print(dfs(0))
