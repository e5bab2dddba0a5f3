#include <stdio.h>
int main(void) { int n, m; char a, b[9]; scanf_s("%d%d %c%s", &n, &m, &a, 1, b, 9); printf("%d\n", a == 'a' && b[0] == 'r'); return 0; }
