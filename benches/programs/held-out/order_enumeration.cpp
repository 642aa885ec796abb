#include <cstring>
#include <iostream>
using namespace std;

struct Cell {
    int point, red, blue;
};

// numbered in the order they are met, each shortcut right after its blue cell
Cell cell[33] = {
    {0, 1, -1},   {2, 2, -1},   {4, 3, -1},   {6, 4, -1},   {8, 5, -1},   {10, 9, 6},
    {13, 7, -1},  {16, 8, -1},  {19, 28, -1}, {12, 10, -1}, {14, 11, -1}, {16, 12, -1},
    {18, 13, -1}, {20, 16, 14}, {22, 15, -1}, {24, 28, -1}, {22, 17, -1}, {24, 18, -1},
    {26, 19, -1}, {28, 20, -1}, {30, 24, 21}, {28, 22, -1}, {27, 23, -1}, {26, 28, -1},
    {32, 25, -1}, {34, 26, -1}, {36, 27, -1}, {38, 31, -1}, {25, 29, -1}, {30, 30, -1},
    {35, 31, -1}, {40, 32, -1}, {0, 32, -1},
};
int cube[11], pick[11], where[5];
bool exist[33];
int maxScore = -1;

void calc() {
    memset(where, 0, sizeof(where));
    memset(exist, false, sizeof(exist));
    int s = 0;
    for (int i = 1; i <= 10; i++) {
        int c = where[pick[i]];
        if (c == 32) return;
        exist[c] = false;
        int remain = cube[i];
        if (cell[c].blue != -1) {
            c = cell[c].blue;
            remain -= 1;
        }
        for (int j = 0; j < remain; j++) c = cell[c].red;
        if (c != 32) {
            if (exist[c]) return;
            exist[c] = true;
        }
        where[pick[i]] = c;
        s += cell[c].point;
    }
    if (maxScore < s) maxScore = s;
}

void choose(int level) {
    if (level == 11) {
        calc();
        return;
    }
    for (int h = 1; h <= 4; h++) {
        pick[level] = h;
        choose(level + 1);
    }
}

int main() {
    for (int i = 1; i <= 10; i++) cin >> cube[i];
    choose(1);
    cout << maxScore;
    return 0;
}
