// Mistake: the answer is the longest edge of the whole spanning tree, although the frog need not
// visit every stone.
// Fails: far-stone-is-irrelevant many-small
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

typedef double Length;

// Prim's algorithm from stone 0. best[i] is the least longest jump known to reach stone i.
Length frog_distance(const std::vector<int> &x, const std::vector<int> &y, int n) {
    std::vector<Length> best(n, 1e9);
    std::vector<bool> done(n, false);
    best[0] = 0;
    for (int round = 0; round < n; round++) {
        int from = -1;
        for (int i = 0; i < n; i++)
            if (!done[i] && (from < 0 || best[i] < best[from])) from = i;
        done[from] = true;
        for (int to = 0; to < n; to++) {
            int dx = x[from] - x[to], dy = y[from] - y[to];
            Length jump = std::sqrt(Length(dx * dx + dy * dy));
            if (!done[to]) best[to] = std::min(best[to], std::max(best[from], jump));
        }
    }
    return *std::max_element(best.begin(), best.end());
}

int main() {
    std::vector<int> x(200), y(200);
    for (int n, scenario = 1; scanf("%d", &n) == 1 && n > 0; scenario++) {
        for (int i = 0; i < n; i++)
            if (scanf("%d%d", &x[i], &y[i]) != 2) return 1;
        printf("Scenario #%d\nFrog Distance = %.3f\n\n", scenario, frog_distance(x, y, n));
    }
}
