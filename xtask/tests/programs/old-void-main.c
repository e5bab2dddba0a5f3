#include <stdio.h>
void main() { puts("1"); }
