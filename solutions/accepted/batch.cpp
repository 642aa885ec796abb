// Answers line after line until the input ends, with ordinary buffered output.
// A position is a bit mask of the occupied cells and a count of the pieces on START.
#include <algorithm>
#include <cstdint>
#include <cstdio>

namespace {

constexpr int kFinish = 32;
constexpr int kScore[] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                          34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
constexpr int kNext[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                         18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};

int landing[6][kFinish];
int dice[10];

int Best(int turn, uint32_t occupied, int waiting) {
  if (turn == 10) return 0;
  int best = 0;
  for (uint32_t left = occupied | (waiting > 0); left != 0; left &= left - 1) {
    const int from = __builtin_ctz(left);
    const int to = landing[dice[turn]][from];
    const uint32_t bit = to == kFinish ? 0 : 1u << to;
    if (occupied & bit) continue;
    const uint32_t after = (occupied & ~(1u << from)) | bit;
    best = std::max(best, kScore[to] + Best(turn + 1, after, waiting - (from == 0)));
  }
  return best;
}

bool ReadDice() {
  for (int& die : dice) {
    if (std::scanf("%d", &die) != 1) return false;
  }
  return true;
}

}  // namespace

int main() {
  for (int from = 0; from < kFinish; ++from) {
    int cell = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : kNext[from];
    for (int die = 1; die <= 5; ++die) {
      landing[die][from] = cell;
      cell = kNext[cell];
    }
  }
  while (ReadDice()) std::printf("%d\n", Best(0, 0, 4));
}
