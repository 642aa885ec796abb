// Bug: the shortcuts are taken to merge after 25, so pieces from different ones can share it.
#include <cstdio>

int board[4][30] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};
int len[4] = {21, 8, 7, 8};
int centre[4] = {-1, 4, 3, 4};
int dice[10], road[4], pos[4], ans;

bool blocked(int r, int p) {
    for (int i = 0; i < 4; i++) {
        if (road[i] == r && pos[i] == p) return true;
        if (board[road[i]][pos[i]] != board[r][p]) continue;
        if (board[r][p] == 40) return true;
        if (r && road[i] && p > centre[r] && pos[i] > centre[road[i]]) return true;
    }
    return false;
}

void go(int turn, int used, int sum) {
    if (turn == 10) {
        if (ans < sum) ans = sum;
        return;
    }
    for (int i = 0; i < 4 && i <= used; i++) {
        int r = road[i], p = pos[i];
        if (p >= len[r]) continue;
        int nr = r, np = p + dice[turn];
        if (r == 0 && (np == 5 || np == 10 || np == 15)) {
            nr = np / 5;
            np = 0;
        }
        if (np < len[nr] && blocked(nr, np)) continue;
        road[i] = nr;
        pos[i] = np;
        go(turn + 1, used + (i == used), sum + board[nr][np]);
        road[i] = r;
        pos[i] = p;
    }
}

int main() {
    for (int i = 0; i < 10; i++)
        if (scanf("%d", dice + i) != 1) return 1;
    go(0, 0, 0);
    printf("%d\n", ans);
}
