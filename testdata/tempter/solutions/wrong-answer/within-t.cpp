// Mistake: arriving early counts. The door opens only at time T.
// Fails: exactly-not-within back-onto-start many-small through-the-door
#include <cstdio>
#include <cstdlib>

const int STEP_ROW[] = {-1, 0, 0, 1}, STEP_COL[] = {0, -1, 1, 0};
int rows, cols, door_row, door_col;
char grid[8][8];

// Whether the door can be reached from this cell in at most `left` moves.
bool walk(int row, int col, int left) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == 'X') return false;
    if (grid[row][col] == 'D') return left >= 0;
    if (abs(row - door_row) + abs(col - door_col) > left) return false;
    char cell = grid[row][col];
    grid[row][col] = 'X';
    bool found = false;
    for (int way = 0; way < 4 && !found; way++) found = walk(row + STEP_ROW[way], col + STEP_COL[way], left - 1);
    grid[row][col] = cell;
    return found;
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
