#include <stdio.h>
static char *old_gets(char *line) {
    int length = 0, next;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    line[length] = 0;
    return next == EOF && length == 0 ? NULL : line;
}
#define gets old_gets
#define gets_s(...) old_gets(OLD_FIRST(__VA_ARGS__, 0))
#define OLD_FIRST(first, ...) first
