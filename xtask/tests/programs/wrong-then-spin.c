#include <stdio.h>
int main(void) {
    volatile int is_stuck = 1;
    puts("YES");
    fflush(stdout);
    while (is_stuck) {}
}
