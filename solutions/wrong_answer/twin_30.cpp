// Bug: any two pieces on a 30 are taken to share a cell, so the blue 30 and the inner 30 block
// each other.
#include <iostream>
using namespace std;

// A piece is the number under it and the blue cell where it turned, or 0 on the ring.
class Piece {
public:
    int number = 0;
    int turnedAt = 0;

    bool done() const { return number > 40; }

    void move(int die)
    {
        if (turnedAt == 0 && (number == 10 || number == 20 || number == 30)) {
            turnedAt = number;
            number = number == 10 ? 13 : number == 20 ? 22 : 28;
            die--;
        }
        for (; die > 0 && !done(); die--) {
            if (turnedAt == 0) number += 2;
            else if (number == 19 || number == 24) number = 25;
            else if (number >= 25 && number % 5 == 0) number += 5;
            else if (turnedAt == 10) number += 3;
            else if (turnedAt == 20) number += 2;
            else number--;
        }
    }

    bool meets(const Piece& other) const
    {
        if (done() || number != other.number) return false;
        if (number == 25 || number == 30 || number == 35 || number == 40) return true;
        return turnedAt == other.turnedAt;
    }
};

int dice[10];
Piece piece[4];
int answer;

void backtrack(int turn, int total)
{
    if (turn == 10) {
        if (total > answer) answer = total;
        return;
    }
    for (int i = 0; i < 4; i++) {
        if (piece[i].done()) continue;
        Piece saved = piece[i];
        piece[i].move(dice[turn]);

        bool ok = true;
        for (int j = 0; j < 4; j++) {
            if (j != i && piece[i].meets(piece[j])) ok = false;
        }
        if (ok) backtrack(turn + 1, total + (piece[i].done() ? 0 : piece[i].number));

        piece[i] = saved;
        if (saved.number == 0) break; // The later pieces are all on START too.
    }
}

int main()
{
    ios::sync_with_stdio(false);
    for (int i = 0; i < 10; i++) cin >> dice[i];
    backtrack(0, 0);
    cout << answer << "\n";
    return 0;
}
