// Mistake: the queue is an array of 10,005 entries that are never reused, and a prison has up to
// 40,000 cells. `at` turns the overflow into a crash; a bare array would overwrite other data.
// Fails: open-floor full-size long-corridor hundreds-of-friends
#include <cstdio>
#include <vector>

struct Arrival {
    int time, row, col;
};

const int STEP_ROW[] = {-1, 0, 0, 1}, STEP_COL[] = {0, -1, 1, 0};
int rows, cols;
char grid[205][205];

// A guard's cell goes through the queue twice, so every step takes 1.
int rescue() {
    std::vector<Arrival> queue(10005);
    int head = 0, tail = 0;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (grid[row][col] == 'r') queue.at(tail++) = {0, row, col};
    while (head < tail) {
        Arrival here = queue[head++];
        if (grid[here.row][here.col] == 'X') {
            grid[here.row][here.col] = '#';
            queue.at(tail++) = {here.time + 1, here.row, here.col};
            continue;
        }
        for (int way = 0; way < 4; way++) {
            int row = here.row + STEP_ROW[way], col = here.col + STEP_COL[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            char &cell = grid[row][col];
            if (cell == 'a') return here.time + 1;
            if (cell != '.' && cell != 'x') continue;
            cell = cell == 'x' ? 'X' : '#';
            queue.at(tail++) = {here.time + 1, row, col};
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
