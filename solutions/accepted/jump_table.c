/* Numbers the cells 0 to 32 and looks every move up in a table. */
#include <stdio.h>

#define FINISH 32

/* The cell's score, then where each die leads. */
static const int board[FINISH][6] = {
    {0, 1, 2, 3, 4, 5},       {2, 2, 3, 4, 5, 6},       {4, 3, 4, 5, 6, 7},
    {6, 4, 5, 6, 7, 8},       {8, 5, 6, 7, 8, 9},       {10, 21, 22, 23, 29, 30},
    {12, 7, 8, 9, 10, 11},    {14, 8, 9, 10, 11, 12},   {16, 9, 10, 11, 12, 13},
    {18, 10, 11, 12, 13, 14}, {20, 24, 25, 29, 30, 31}, {22, 12, 13, 14, 15, 16},
    {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18}, {28, 15, 16, 17, 18, 19},
    {30, 26, 27, 28, 29, 30}, {32, 17, 18, 19, 20, 32}, {34, 18, 19, 20, 32, 32},
    {36, 19, 20, 32, 32, 32}, {38, 20, 32, 32, 32, 32}, {40, 32, 32, 32, 32, 32},
    {13, 22, 23, 29, 30, 31}, {16, 23, 29, 30, 31, 20}, {19, 29, 30, 31, 20, 32},
    {22, 25, 29, 30, 31, 20}, {24, 29, 30, 31, 20, 32}, {28, 27, 28, 29, 30, 31},
    {27, 28, 29, 30, 31, 20}, {26, 29, 30, 31, 20, 32}, {25, 30, 31, 20, 32, 32},
    {30, 31, 20, 32, 32, 32}, {35, 20, 32, 32, 32, 32},
};

static int dice[10], piece[4], best;

static int occupied(int cell) {
    return piece[0] == cell || piece[1] == cell || piece[2] == cell || piece[3] == cell;
}

static void dfs(int turn, int score) {
    if (turn == 10) {
        if (score > best) best = score;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int from = piece[i];
        if (from == FINISH) continue;
        int to = board[from][dice[turn]];
        if (to != FINISH && occupied(to)) continue;
        piece[i] = to;
        dfs(turn + 1, to == FINISH ? score : score + board[to][0]);
        piece[i] = from;
        if (from == 0) break; /* The later pieces are all on START too. */
    }
}

int main(void) {
    for (int i = 0; i < 10; i++)
        if (scanf("%d", &dice[i]) != 1) return 1;
    dfs(0, 0);
    printf("%d\n", best);
    return 0;
}
