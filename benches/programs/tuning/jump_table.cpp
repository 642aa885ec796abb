#include <cstdio>

// [0] is the score, [1]..[5] the cell reached with that die
const int MAP[33][6] = {
    {0, 1, 2, 3, 4, 5},
    {2, 2, 3, 4, 5, 6},
    {4, 3, 4, 5, 6, 7},
    {6, 4, 5, 6, 7, 8},
    {8, 5, 6, 7, 8, 9},
    {10, 21, 22, 23, 24, 25},
    {12, 7, 8, 9, 10, 11},
    {14, 8, 9, 10, 11, 12},
    {16, 9, 10, 11, 12, 13},
    {18, 10, 11, 12, 13, 14},
    {20, 27, 28, 24, 25, 26},
    {22, 12, 13, 14, 15, 16},
    {24, 13, 14, 15, 16, 17},
    {26, 14, 15, 16, 17, 18},
    {28, 15, 16, 17, 18, 19},
    {30, 29, 30, 31, 24, 25},
    {32, 17, 18, 19, 20, 32},
    {34, 18, 19, 20, 32, 32},
    {36, 19, 20, 32, 32, 32},
    {38, 20, 32, 32, 32, 32},
    {40, 32, 32, 32, 32, 32},
    {13, 22, 23, 24, 25, 26},
    {16, 23, 24, 25, 26, 20},
    {19, 24, 25, 26, 20, 32},
    {25, 25, 26, 20, 32, 32},
    {30, 26, 20, 32, 32, 32},
    {35, 20, 32, 32, 32, 32},
    {22, 28, 24, 25, 26, 20},
    {24, 24, 25, 26, 20, 32},
    {28, 30, 31, 24, 25, 26},
    {27, 31, 24, 25, 26, 20},
    {26, 24, 25, 26, 20, 32},
    {0, 32, 32, 32, 32, 32},
};

int input[10];
int piece[4];

int search(int idx) {
    if (idx == 10) return 0;

    int ret = 0;
    for (int i = 0; i < 4; ++i) {
        int here = piece[i];
        if (here == 32) continue;
        int there = MAP[here][input[idx]];

        bool blocked = false;
        if (there != 32) {
            for (int j = 0; j < 4; ++j) {
                if (piece[j] == there) {
                    blocked = true;
                    break;
                }
            }
        }
        if (blocked) continue;

        piece[i] = there;
        int candi = MAP[there][0] + search(idx + 1);
        if (ret < candi) ret = candi;
        piece[i] = here;
    }
    return ret;
}

int main() {
    for (int i = 0; i < 10; ++i) {
        scanf("%d", input + i);
    }
    printf("%d\n", search(0));
    return 0;
}
