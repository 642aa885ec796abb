/* Bug: the best score is kept in an unsigned char, so any answer above 255 comes out wrong. */
#include <stdio.h>
#include <string.h>

typedef unsigned char u8;

enum { GOAL = 32 };

static u8 value[GOAL + 1] = {[21] = 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
static u8 red[GOAL + 1] = {[20] = GOAL, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, GOAL};
static const u8 blue[GOAL + 1] = {[5] = 21, [10] = 24, [15] = 26};
static u8 dice[10], at[4], best;

static void search(int turn, int sum) {
    if (turn == 10) {
        if (sum > best) best = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        u8 from = at[i];
        if (from == GOAL || (i > 0 && at[i - 1] == from)) continue;
        u8 to = blue[from] ? blue[from] : red[from];
        for (int left = dice[turn] - 1; left > 0; left--) to = red[to];
        if (to != GOAL && memchr(at, to, sizeof at)) continue;
        at[i] = to;
        search(turn + 1, sum + value[to]);
        at[i] = from;
    }
}

int main(void) {
    for (int cell = 1; cell <= 20; cell++) {
        red[cell - 1] = cell;
        value[cell] = 2 * cell;
    }
    for (int i = 0; i < 10; i++)
        if (scanf("%hhu", &dice[i]) != 1) return 1;
    search(0, 0);
    printf("%d\n", best);
    return 0;
}
