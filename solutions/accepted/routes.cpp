// Four route arrays. The last cells are shared, so they are compared by distance from the end.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const vector<int> routes[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};

struct Piece {
    int route = 0, index = 0;
    int remaining() const { return (int)routes[route].size() - index; }
    bool finished() const { return remaining() <= 0; }
};

int dice[10];
Piece pieces[4];

bool sameCell(Piece a, Piece b) {
    if (a.finished() || a.remaining() != b.remaining()) return false;
    if (a.route == b.route || a.remaining() == 1) return true;
    return a.route != 0 && b.route != 0 && a.remaining() <= 4;
}

int play(int turn) {
    if (turn == 10) return 0;
    int best = 0;
    for (int i = 0; i < 4; i++) {
        Piece from = pieces[i];
        if (from.finished()) continue;
        if (any_of(pieces, pieces + i, [&](Piece p) { return sameCell(p, from); })) continue;

        Piece to{from.route, from.index + dice[turn]};
        if (to.route == 0 && to.index <= 15 && to.index % 5 == 0) to = {to.index / 5, 0};
        if (any_of(pieces, pieces + 4, [&](Piece p) { return sameCell(p, to); })) continue;

        int points = to.finished() ? 0 : routes[to.route][to.index];
        pieces[i] = to;
        best = max(best, points + play(turn + 1));
        pieces[i] = from;
    }
    return best;
}

int main() {
    for (int &die : dice) cin >> die;
    cout << play(0) << '\n';
}
