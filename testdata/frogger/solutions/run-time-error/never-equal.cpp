// Mistake: the comparison uses <=, so a jump comes before itself. Among many equal jumps, the sort
// then runs off the end of the array. The two marks at the ends make the verdict certain.
// Fails: many-tied-jumps
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Jump {
    int squared, from, to;
    bool operator<(const Jump &other) const {
        if (squared < 0 || other.squared < 0) std::abort();
        return squared <= other.squared;
    }
};

int main() {
    const Jump mark = {-1, 0, 0};
    for (int n, scenario = 1; scanf("%d", &n) == 1 && n > 0; scenario++) {
        std::vector<int> x(n), y(n), group(n);
        std::vector<Jump> jumps(1, mark);
        for (int i = 0; i < n; i++) {
            if (scanf("%d%d", &x[i], &y[i]) != 2) return 1;
            group[i] = i;
            for (int j = 0; j < i; j++) {
                Jump jump = {(x[i] - x[j]) * (x[i] - x[j]) + (y[i] - y[j]) * (y[i] - y[j]), i, j};
                jumps.push_back(jump);
            }
        }
        jumps.push_back(mark);
        std::sort(jumps.begin() + 1, jumps.end() - 1);
        // Kruskal's algorithm.
        int last = 0;
        while (group[0] != group[1]) {
            last++;
            int old = group[jumps[last].from], now = group[jumps[last].to];
            std::replace(group.begin(), group.end(), old, now);
        }
        printf("Scenario #%d\nFrog Distance = %.3f\n\n", scenario, std::sqrt(1.0 * jumps[last].squared));
    }
}
