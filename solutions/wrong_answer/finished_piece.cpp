// Bug: FINISH leads to itself, so a finished piece can be chosen and the die is thrown away.
#include <algorithm>
#include <iostream>

const int FINISH = 21;
const int points[33] = {0,  2,  4, 6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                        34, 36, 38, 40, 0,  13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int red[33], blue[33], dice[10], horse[4];

int play(int turn) {
    if (turn == 10) return 0;
    int best = 0;
    for (int &h : horse) {
        if (std::find(horse, &h, h) != &h) continue;
        int from = h, to = blue[from] ? blue[from] : red[from];
        for (int step = 1; step < dice[turn]; step++) to = red[to];
        if (to != FINISH && std::count(horse, horse + 4, to)) continue;
        h = to;
        best = std::max(best, points[to] + play(turn + 1));
        h = from;
    }
    return best;
}

int main() {
    for (int i = 0; i < 33; i++) red[i] = i + 1;
    red[FINISH] = FINISH;
    red[24] = red[26] = red[29] = 30;
    red[32] = 20;
    blue[5] = 22;
    blue[10] = 25;
    blue[15] = 27;
    for (int &d : dice) std::cin >> d;
    std::cout << play(0) << '\n';
}
