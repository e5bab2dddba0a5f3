// Needs C++20.
#include <concepts>
#include <cstdio>
#include <set>
int half(std::integral auto number) { return number / 2; }
int main() { std::printf("%d\n", half(2) * std::set{1}.contains(1)); }
