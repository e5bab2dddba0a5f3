#define LOCAL
#include <stdio.h>
int main(void) {
#ifdef LOCAL
    freopen("out.txt", "w", stdout);
#endif
    puts("1");
}
