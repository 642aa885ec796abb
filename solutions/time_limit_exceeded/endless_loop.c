/* Bug: the choices are counted through like an odometer, but a digit wraps before it is tested
   for a carry, so the count never ends. */
#include <stdio.h>

static const int score[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                              34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
static const int next[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                             18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
static int dice[10], choice[10];

static int simulate(void) {
    int at[4] = {0}, total = 0;
    for (int turn = 0; turn < 10; turn++) {
        int cell = at[choice[turn]];
        if (cell == 32) return 0;
        cell = cell == 5 ? 21 : cell == 10 ? 24 : cell == 15 ? 26 : next[cell];
        for (int step = 1; step < dice[turn]; step++) cell = next[cell];
        for (int i = 0; i < 4; i++)
            if (cell != 32 && at[i] == cell) return 0;
        at[choice[turn]] = cell;
        total += score[cell];
    }
    return total;
}

int main(void) {
    for (int i = 0; i < 10; i++)
        if (scanf("%d", &dice[i]) != 1) return 1;
    int best = 0;
    while (1) {
        int total = simulate();
        if (total > best) best = total;
        int digit = 0;
        for (; digit < 10; digit++) {
            choice[digit] = (choice[digit] + 1) % 4;
            if (choice[digit] < 4) break;
        }
        if (digit == 10) break;
    }
    printf("%d\n", best);
    return 0;
}
