// {example-title}
#include <stdio.h>

// {example-cells}
int next[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int points[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                  34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int dice[10], pieces[4], taken[33], best;

void play(int turn, int total) {
    if (turn == 10) {
        if (total > best) best = total;
        return;
    }
    for (int k = 0; k < 4; k++) {
        int from = pieces[k];
        int to = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : next[from];
        for (int step = 1; step < dice[turn]; step++) to = next[to];
        // {example-taken}
        if (to != 32 && taken[to]) continue;
        taken[from] = 0;
        taken[to] = 1;
        pieces[k] = to;
        play(turn + 1, total + points[to]);
        pieces[k] = from;
        taken[to] = 0;
        taken[from] = 1;
    }
}

int main(void) {
    for (int turn = 0; turn < 10; turn++)
        if (scanf("%d", &dice[turn]) != 1) return 1;
    play(0, 0);
    printf("%d\n", best);
    return 0;
}
