# 0 start, 1-19 ring, 20-22 from 30, 23-24 from 20, 25-27 from 10, 28-31 up to 40, 32 goal
NEXT = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 31,
        21, 22, 28, 24, 28, 26, 27, 28, 29, 30, 31, 32, 32]
POINT = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
         28, 27, 26, 22, 24, 13, 16, 19, 25, 30, 35, 40, 0]
BLUE = {5: 25, 10: 23, 15: 20}


def dfs(n: int, sm: int) -> None:
    global mx
    if n == 10:
        if mx < sm:
            mx = sm
        return

    for j in range(4):
        s = pos[j]
        if s == 32:
            continue
        e, cnt = s, arr[n]
        if s in BLUE:
            e = BLUE[s]
            cnt -= 1
        while cnt > 0:
            e = NEXT[e]
            cnt -= 1
        if e != 32 and v[e] == 1:
            continue

        v[s] = 0
        v[e] = 1
        pos[j] = e
        dfs(n + 1, sm + POINT[e])
        pos[j] = s
        v[e] = 0
        v[s] = 1


arr = list(map(int, input().split()))
pos = [0] * 4
v = [0] * 33
mx = 0
dfs(0, 0)
print(mx)
