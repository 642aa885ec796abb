import sys

routes = [
    [i * 2 for i in range(20)],
    [10, 13, 16, 19],
    [20, 22, 24],
    [30, 28, 27, 26],
    [25, 30, 35, 40],
]
DONE = (5, 0)


def move(r: int, idx: int, d: int) -> tuple[int, int]:
    idx += d
    if r == 0:
        if idx in (5, 10, 15):
            return idx // 5, 0
        if idx >= 20:  # 40 belongs to the last route
            r, idx = 4, idx - 17
    elif r < 4 and idx >= len(routes[r]):
        idx -= len(routes[r])
        r = 4
    if r == 4 and idx > 3:
        return DONE
    return r, idx


def dfs(n: int, total: int) -> None:
    global ans
    if n == 10:
        if total > ans:
            ans = total
        return
    for k in range(4):
        cur = mal[k]
        if cur == DONE:
            continue
        if cur in mal[:k]:  # pieces waiting at the start are all alike
            continue
        nxt = move(cur[0], cur[1], lst[n])
        if nxt == DONE:
            mal[k] = nxt
            dfs(n + 1, total)
        elif nxt not in mal:
            mal[k] = nxt
            dfs(n + 1, total + routes[nxt[0]][nxt[1]])
        mal[k] = cur


lst = list(map(int, sys.stdin.readline().split()))
mal = [(0, 0)] * 4
ans = 0
dfs(0, 0)
print(ans)
