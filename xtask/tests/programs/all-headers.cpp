#include <bits/stdc++.h>
int main() {
    for (auto one : std::vector<int>{1}) std::cout << one << "\n";
}
