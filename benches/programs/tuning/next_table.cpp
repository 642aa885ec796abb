#include <cstdio>

// 0 start, 1-20 outer, 21-23 from 10, 24-25 from 20, 26-28 from 30, 29-31 centre, 32 goal
int nxt[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
               18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int score[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int blue[33];
int dice[10], horse[4], ans;
bool visited[33];

void dfs(int cnt, int sum) {
    if (cnt == 10) {
        if (sum > ans) ans = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int prev = horse[i];
        if (prev == 32) continue;
        int cur = prev;
        int move = dice[cnt];
        if (blue[cur] > 0) {
            cur = blue[cur];
            move--;
        }
        while (move--) cur = nxt[cur];
        if (cur != 32 && visited[cur]) continue;

        visited[prev] = false;
        visited[cur] = true;
        horse[i] = cur;
        dfs(cnt + 1, sum + score[cur]);
        horse[i] = prev;
        visited[cur] = false;
        visited[prev] = true;
    }
}

int main() {
    blue[5] = 21;
    blue[10] = 24;
    blue[15] = 26;
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    dfs(0, 0);
    printf("%d\n", ans);
    return 0;
}
