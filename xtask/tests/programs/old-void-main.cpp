#include <stdio.h>
void main(void) { puts("1"); return; }
