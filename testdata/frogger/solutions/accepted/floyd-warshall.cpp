// Floyd-Warshall with max in place of +. Cubic, but quick enough for 200 stones.
#include <algorithm>
#include <cmath>
#include <cstdio>

int x[200], y[200], squared[200][200];

int main() {
    for (int n, scenario = 1; scanf("%d", &n) == 1 && n > 0; scenario++) {
        for (int i = 0; i < n; i++)
            if (scanf("%d%d", &x[i], &y[i]) != 2) return 1;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                squared[i][j] = (x[i] - x[j]) * (x[i] - x[j]) + (y[i] - y[j]) * (y[i] - y[j]);
        for (int via = 0; via < n; via++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    squared[i][j] = std::min(squared[i][j], std::max(squared[i][via], squared[via][j]));
        printf("Scenario #%d\nFrog Distance = %.3f\n\n", scenario, std::sqrt(double(squared[0][1])));
    }
}
