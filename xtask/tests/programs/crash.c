#include <stdio.h>
int cells[4];
int main(void) {
    int n;
    scanf("%d", &n);
    cells[n * 100000000] = 1;
    return cells[0];
}
