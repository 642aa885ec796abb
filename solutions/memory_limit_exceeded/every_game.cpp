// Bug: keeps all 4^10 games at once, each with the board after every turn, which takes 770 MiB.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int FINISH = 32;
const int SCORE[] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                     34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
const int NEXT[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                    18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};

struct Game {
    short piecesOn[11][FINISH + 1];
    int total[11];
};

int dice[10];

// Two bits of `choices` name the piece for each turn. An illegal game never gets a final total.
void play(Game &game, int choices) {
    int at[4] = {};
    game.piecesOn[0][0] = 4;
    for (int turn = 0; turn < 10; turn++, choices /= 4) {
        int from = at[choices % 4];
        if (from == FINISH) return;
        int to = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : NEXT[from];
        for (int step = 1; step < dice[turn]; step++) to = NEXT[to];
        if (to != FINISH && game.piecesOn[turn][to] > 0) return;

        copy_n(game.piecesOn[turn], FINISH + 1, game.piecesOn[turn + 1]);
        game.piecesOn[turn + 1][from]--;
        game.piecesOn[turn + 1][to]++;
        game.total[turn + 1] = game.total[turn] + SCORE[to];
        at[choices % 4] = to;
    }
}

int main() {
    for (int &die : dice) cin >> die;
    vector<Game> games(1 << 20);
    for (int choices = 0; choices < 1 << 20; choices++) play(games[choices], choices);
    int best = 0;
    for (const Game &game : games) best = max(best, game.total[10]);
    cout << best << '\n';
}
