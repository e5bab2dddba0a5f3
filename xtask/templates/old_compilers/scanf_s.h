#include <stdarg.h>
#include <stdio.h>
#include <string.h>
/* Visual C++ takes a size after the target of each %c, %s and %[. This leaves the sizes out. */
static int old_scanf_s(const char *format, ...) {
    void *targets[16] = {0};
    int count = 0;
    const char *at = format;
    va_list arguments;
    va_start(arguments, format);
    while (count < 16 && (at = strchr(at, '%')) != NULL && *++at) {
        int is_stored = *at != '*' && *at != '%';
        at += strspn(at, "*0123456789hlLzjtI");
        if (is_stored) targets[count++] = va_arg(arguments, void *);
        if (is_stored && *at && strchr("cs[", *at)) (void)va_arg(arguments, unsigned);
        if (*at) at++;
    }
    va_end(arguments);
    return scanf(format, targets[0], targets[1], targets[2], targets[3], targets[4], targets[5],
                 targets[6], targets[7], targets[8], targets[9], targets[10], targets[11],
                 targets[12], targets[13], targets[14], targets[15]);
}
#define scanf_s old_scanf_s
#define printf_s printf
