#include <conio.h>
#include <sys\types.h>
int main(void) {
    puts("1");
    getch();
    return 0;
}
