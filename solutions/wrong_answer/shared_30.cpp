// Bug: shared cells are recognised by their numbers, and 30 is left out because it labels two
// cells. Pieces from different shortcuts can then share the inner 30.
#include <algorithm>
#include <array>
#include <iostream>
#include <utility>
#include <vector>

using Horse = std::pair<int, int>;  // lane, step
using Horses = std::array<Horse, 4>;

const Horse GOAL{-1, -1};
const std::vector<std::vector<int>> LANES{
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}};

int value(const Horse& horse) { return horse == GOAL ? 0 : LANES[horse.first][horse.second]; }

Horse moved(const Horse& horse, int die) {
  auto [lane, step] = horse;
  step += die;
  if (step >= static_cast<int>(LANES[lane].size())) return GOAL;
  if (lane == 0 && step % 5 == 0 && step < 20) return {step / 5, 0};
  return {lane, step};
}

bool collide(const Horse& a, const Horse& b) {
  if (a == b) return a != GOAL;
  int number = value(a);
  return (number == 25 || number == 35 || number == 40) && number == value(b);
}

int explore(const Horses& horses, const std::vector<int>& dice, std::size_t turn) {
  if (turn == dice.size()) return 0;
  int answer = 0;
  for (std::size_t i = 0; i < horses.size(); ++i) {
    if (horses[i] == GOAL || (i > 0 && horses[i] == horses[i - 1])) continue;
    Horse target = moved(horses[i], dice[turn]);
    auto hits = [&](const Horse& other) { return collide(target, other); };
    if (std::any_of(horses.begin(), horses.end(), hits)) continue;
    Horses next = horses;
    next[i] = target;
    answer = std::max(answer, value(target) + explore(next, dice, turn + 1));
  }
  return answer;
}

int main() {
  std::vector<int> dice(10);
  for (auto& die : dice) std::cin >> die;
  std::cout << explore(Horses{}, dice, 0) << std::endl;
}
