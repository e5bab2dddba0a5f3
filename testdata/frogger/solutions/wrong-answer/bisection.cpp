// Mistake: a binary search that stops at 0.00001. Some distances are closer than that to halfway
// between two answers, and are then rounded the wrong way.
// Fails: nearly-halfway many-small
#include <cmath>
#include <cstdio>
#include <vector>

int n, x[200], y[200];

bool reaches_goal(int from, double limit, std::vector<bool> &seen) {
    seen[from] = true;
    for (int to = 0; to < n && !seen[1]; to++) {
        int dx = x[from] - x[to], dy = y[from] - y[to];
        if (!seen[to] && dx * dx + dy * dy <= limit * limit) reaches_goal(to, limit, seen);
    }
    return seen[1];
}

int main() {
    for (int scenario = 1; scanf("%d", &n) == 1 && n > 0; scenario++) {
        for (int i = 0; i < n; i++)
            if (scanf("%d%d", &x[i], &y[i]) != 2) return 1;
        double low = 0, high = 1500;
        while (high - low > 1e-5) {
            std::vector<bool> seen(n, false);
            double middle = (low + high) / 2;
            (reaches_goal(0, middle, seen) ? high : low) = middle;
        }
        printf("Scenario #%d\nFrog Distance = %.3f\n\n", scenario, high);
    }
}
