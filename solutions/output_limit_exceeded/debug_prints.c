/* Bug: a debug line for each of the 4^10 games was left in, which prints about 35 MB. */
#include <stdio.h>

int point[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int arrow[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                 18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int blue[33] = {[5] = 21, [10] = 24, [15] = 26};
int dice[10];

int run(int mask) {
  int pos[4] = {0}, used[33] = {0}, sum = 0;
  for (int t = 0; t < 10; t++) {
    int who = (mask >> (2 * t)) & 3, p = pos[who];
    if (p == 32) return -1;
    used[p] = 0;
    for (int k = 0; k < dice[t]; k++) p = k == 0 && blue[p] ? blue[p] : arrow[p];
    if (p != 32 && used[p]) return -1;
    used[p] = 1;
    pos[who] = p;
    sum += point[p];
  }
  return sum;
}

int main(void) {
  int ans = 0;
  for (int t = 0; t < 10; t++)
    if (scanf("%d", &dice[t]) != 1) return 1;
  for (int mask = 0; mask < 1 << 20; mask++) {
    int sum = run(mask);
    if (sum > ans) ans = sum;
    printf("debug: mask=%d sum=%d ans=%d\n", mask, sum, ans);
  }
  printf("%d\n", ans);
  return 0;
}
