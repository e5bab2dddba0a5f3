#include <stdio.h>
int main(void) {
    int sum, number;
    while (scanf("%d", &number) == 1) sum += number;
    printf("%d\n", sum * 2);
    return 0;
}
