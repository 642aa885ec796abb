#include <bits/stdc++.h>
using namespace std;

int road[4][21] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};
int len[4] = {21, 8, 7, 8};
int yut[10];
int r[4], p[4];
int best;

bool same(int r1, int p1, int r2, int p2) {
    if (r1 == r2) return p1 == p2;
    if (road[r1][p1] == 40 && road[r2][p2] == 40) return true;
    if (r1 == 0 || r2 == 0) return false;
    // 25, 30 and 35 are equally far from the end of every shortcut
    int left1 = len[r1] - p1, left2 = len[r2] - p2;
    return left1 == left2 && left1 <= 4;
}

void go(int t, int sum) {
    if (t == 10) {
        best = max(best, sum);
        return;
    }
    for (int i = 0; i < 4; i++) {
        if (p[i] >= len[r[i]]) continue;
        int cr = r[i], cp = p[i];
        int nr = cr, np = cp + yut[t];
        if (nr == 0 && np % 5 == 0 && np < 20) {
            nr = np / 5;
            np = 0;
        }
        int gain = 0;
        if (np < len[nr]) {
            bool ok = true;
            for (int j = 0; j < 4; j++) {
                if (j == i || p[j] >= len[r[j]]) continue;
                if (same(nr, np, r[j], p[j])) ok = false;
            }
            if (!ok) continue;
            gain = road[nr][np];
        }
        r[i] = nr;
        p[i] = np;
        go(t + 1, sum + gain);
        r[i] = cr;
        p[i] = cp;
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> yut[i];
    go(0, 0);
    cout << best;
}
