// The macro is never used.
#include <cstdio>
#define FROM_FILE freopen("in.txt", "r", stdin)
int main() {
    volatile bool is_stuck = true;
    while (is_stuck) {}
}
