#include <bits/stdc++.h>
using namespace std;

// a cell of the outer ring is numbered by its score; the inner ones are 41 and up
const int GOAL = 60;
int a[10], red[61], val[61];

int play(int mask) {
  int pos[4] = {0, 0, 0, 0};
  int tot = 0;
  for (int t = 0; t < 10; t++) {
    int who = (mask >> (2 * t)) & 3;
    int x = pos[who];
    if (x == GOAL) return -1;
    if (x == 10) x = 41;
    else if (x == 20) x = 44;
    else if (x == 30) x = 46;
    else x = red[x];
    for (int s = 1; s < a[t]; s++) x = red[x];
    if (x != GOAL)
      for (int o = 0; o < 4; o++)
        if (pos[o] == x) return -1;
    pos[who] = x;
    tot += val[x];
  }
  return tot;
}

int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  for (int i = 0; i < 10; i++) cin >> a[i];

  for (int i = 0; i <= 40; i += 2) {
    red[i] = i + 2;
    val[i] = i;
  }
  int inner[11] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
  for (int i = 0; i < 11; i++) {
    red[41 + i] = 42 + i;
    val[41 + i] = inner[i];
  }
  red[43] = red[45] = 49;
  red[51] = 40;
  red[40] = red[GOAL] = GOAL;

  int mx = 0;
  // the first die always goes to piece 0
  for (int mask = 0; mask < (1 << 20); mask += 4) mx = max(mx, play(mask));
  cout << mx;
}
