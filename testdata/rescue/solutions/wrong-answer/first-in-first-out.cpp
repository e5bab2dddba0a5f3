// Mistake: first in, first out, with 2 added for a guard. It finds the route with the fewest moves,
// which may be full of guards.
// Fails: detour-beats-guards full-size guard-or-road many-small hundreds-of-friends
#include <cstdio>
#include <queue>
#include <vector>

struct Arrival {
    int time, row, col;
};

const int STEP_ROW[] = {-1, 0, 0, 1}, STEP_COL[] = {0, -1, 1, 0};
int rows, cols;
char grid[205][205];

// Marks a cell as seen by turning it into a wall. Returns -1 if there is no rescue.
int rescue() {
    std::queue<Arrival> queue;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (grid[row][col] == 'r') {
                Arrival start = {0, row, col};
                queue.push(start);
                grid[row][col] = '#';
            }
    while (!queue.empty()) {
        Arrival here = queue.front();
        queue.pop();
        for (int way = 0; way < 4; way++) {
            int row = here.row + STEP_ROW[way], col = here.col + STEP_COL[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == '#') continue;
            if (grid[row][col] == 'a') return here.time + 1;
            Arrival next = {here.time + (grid[row][col] == 'x' ? 2 : 1), row, col};
            queue.push(next);
            grid[row][col] = '#';
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++)
            if (scanf("%204s", grid[row]) != 1) return 1;
        int time = rescue();
        if (time < 0) puts("Poor ANGEL has to stay in the prison all his life.");
        else printf("%d\n", time);
    }
}
