// It always adds 1 too many. Its warnings have nothing to do with that.
#include <cstdio>
#include <cstdlib>
int main() {
    int rows, cols, angel, helper;
    char row[201];
    if (scanf("%d %d %s", &rows, &cols, &row) != 3) return 1;
    for (int col = 0; col < cols; col++) {
        if (row[col] == 'a') angel = col;
        if (row[col] == 'r') helper = col;
    }
    printf("%d\n", abs(angel - helper) + 1);
}
