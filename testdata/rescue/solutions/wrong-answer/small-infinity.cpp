// Mistake: 9999 stands for "never", but a winding route can take four times as long.
// Fails: long-corridor
#include <cstdio>
#include <queue>

const int NEVER = 9999, STEP_ROW[] = {-1, 0, 0, 1}, STEP_COL[] = {0, -1, 1, 0};
char grid[205][205];
int best[205][205];

int main() {
    for (int rows, cols; scanf("%d%d", &rows, &cols) == 2;) {
        std::queue<int> changed;
        int answer = NEVER;
        for (int row = 0; row < rows; row++) {
            if (scanf("%204s", grid[row]) != 1) return 1;
            for (int col = 0; col < cols; col++) {
                best[row][col] = grid[row][col] == 'r' ? 0 : NEVER;
                if (grid[row][col] == 'r') changed.push(row * cols + col);
            }
        }
        for (; !changed.empty(); changed.pop())
            for (int way = 0; way < 4; way++) {
                int from_row = changed.front() / cols, from_col = changed.front() % cols;
                int row = from_row + STEP_ROW[way], col = from_col + STEP_COL[way];
                if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == '#') continue;
                int time = best[from_row][from_col] + (grid[row][col] == 'x' ? 2 : 1);
                if (time >= best[row][col]) continue;
                best[row][col] = time;
                changed.push(row * cols + col);
                if (grid[row][col] == 'a') answer = time;
            }
        if (answer == NEVER) puts("Poor ANGEL has to stay in the prison all his life.");
        else printf("%d\n", answer);
    }
}
