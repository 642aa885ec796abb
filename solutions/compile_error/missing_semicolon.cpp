// Bug: the semicolon after the array of scores is missing.
#include <algorithm>
#include <iostream>
using namespace std;

int dice[10], piece[4];
int arrow[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                 18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int score[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0}

int dfs(int turn) {
    if (turn == 10) return 0;
    int best = 0;
    for (int &at : piece) {
        int from = at;
        if (from == 32) continue;
        int to = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : arrow[from];
        for (int step = 1; step < dice[turn]; step++) to = arrow[to];
        if (to != 32 && count(piece, piece + 4, to)) continue;
        at = to;
        best = max(best, score[to] + dfs(turn + 1));
        at = from;
    }
    return best;
}

int main() {
    for (int &die : dice) cin >> die;
    cout << dfs(0) << '\n';
}
