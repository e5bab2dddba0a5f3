// Mistake: one whole search for each friend. One search from Angel finds the nearest of them all.
// It fails only with --strict.
// Fails: hundreds-of-friends
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>

struct Arrival {
    int time, row, col;
    bool operator<(const Arrival &other) const { return time > other.time; }
};

const int STEP_ROW[] = {-1, 0, 0, 1}, STEP_COL[] = {0, -1, 1, 0};
int rows, cols;
char prison[205][205], grid[205][205];

// Marks a cell as seen by turning it into a wall. Returns -1 if there is no rescue.
int rescue(int start_row, int start_col) {
    std::memcpy(grid, prison, sizeof grid);
    std::priority_queue<Arrival> queue;
    Arrival start = {0, start_row, start_col};
    queue.push(start);
    while (!queue.empty()) {
        Arrival here = queue.top();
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
            if (scanf("%204s", prison[row]) != 1) return 1;
        int time = -1;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) {
                int found = prison[row][col] == 'r' ? rescue(row, col) : -1;
                if (found >= 0 && (time < 0 || found < time)) time = found;
            }
        if (time < 0) puts("Poor ANGEL has to stay in the prison all his life.");
        else printf("%d\n", time);
    }
}
