// Mistake: breadth-first search finds the shortest walk. A longer one may be the one that is needed.
// Fails: longer-than-shortest every-cell many-small
#include <cstdio>
#include <queue>

const int STEP_ROW[] = {-1, 0, 0, 1}, STEP_COL[] = {0, -1, 1, 0};
int rows, cols, door_row, door_col;
char grid[8][8];

struct Arrival {
    int row, col, time;
};

// Whether the first arrival at the door is at `time`.
bool walk(int start_row, int start_col, int time) {
    std::queue<Arrival> queue;
    Arrival start = {start_row, start_col, 0};
    for (queue.push(start); !queue.empty(); queue.pop()) {
        Arrival at = queue.front();
        if (at.row < 0 || at.row >= rows || at.col < 0 || at.col >= cols || grid[at.row][at.col] == 'X') continue;
        if (grid[at.row][at.col] == 'D') return at.time == time;
        grid[at.row][at.col] = 'X';
        for (int way = 0; way < 4; way++) {
            Arrival next = {at.row + STEP_ROW[way], at.col + STEP_COL[way], at.time + 1};
            queue.push(next);
        }
    }
    return false;
}

int main() {
    for (int time; scanf("%d%d%d", &rows, &cols, &time) == 3 && rows > 0;) {
        int start_row = 0, start_col = 0, open = 0;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) {
                if (scanf(" %c", &grid[row][col]) != 1) return 1;
                if (grid[row][col] == 'S') start_row = row, start_col = col;
                if (grid[row][col] == 'D') door_row = row, door_col = col;
                open += grid[row][col] != 'X';
            }
        bool possible = time < open && (start_row + start_col + door_row + door_col + time) % 2 == 0;
        puts(possible && walk(start_row, start_col, time) ? "YES" : "NO");
    }
}
