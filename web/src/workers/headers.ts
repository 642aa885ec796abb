// GCC's <bits/stdc++.h>, which clang's library lacks. Each header costs time, so rare ones come only on a second try.

const USUAL = `algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime deque
  functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string tuple
  unordered_map unordered_set utility vector`;

const RARE = `any charconv chrono cinttypes complex cstdarg forward_list fstream optional random ranges regex span
  string_view valarray variant bit numbers compare concepts format stdexcept typeinfo`;

function including(names: string): string {
  return names.split(/\s+/).map((name) => `#include <${name}>\n`).join("");
}

/** What GCC's library offers beside the standard. */
const EXTRAS = `
namespace std { inline int __lg(long long n) { return 63 - __builtin_clzll(n); } }
`;

export const bigHeader = `#pragma once\n${including(USUAL)}#ifdef YUT_RARE_HEADERS\n${including(RARE)}${EXTRAS}#endif\n`;
