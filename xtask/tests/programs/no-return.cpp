#include <cstdio>
int rows[2];
int read_rows() {
    for (int i = 0; i < 2; i++) scanf("%d", &rows[i]);
}
int main() {
    read_rows();
    printf("%d\n", rows[1]);
}
