/* The runtime of C and C++, in several parts: first, how records are written.
   It includes and allocates as little as it can, so that no name clashes and no heap shifts. */
#include <stdarg.h>
#include <stdio.h>
#ifdef __cplusplus
#include <stdlib.h>
#else
char *getenv(const char *);
void _Exit(int);
#endif

/* Written after the program. */
static void gw_flush_cout(void);
static void gw_globals(void);

typedef const void *gw_address;
typedef unsigned long long gw_hash;

static unsigned long gw_most_side, gw_most_steps, gw_most_bytes, gw_bytes;
static char gw_buffer[1 << 18];
static size_t gw_used;

static void gw_put(char letter) {
    if (gw_used < sizeof gw_buffer) gw_buffer[gw_used++] = letter;
}

static void gw_write(const char *text) {
    while (*text) gw_put(*text++);
}

static void gw_digits(unsigned long long number) {
    if (number > 9) gw_digits(number / 10);
    gw_put((char)('0' + number % 10));
}

static void gw_begin(const char *kind) {
    gw_write("\036[\"");
    gw_write(kind);
    gw_write("\",");
}

/* Nothing waits in a buffer while the program runs, since it may crash. */
static void gw_send(void) {
    if (!gw_used) return;
    gw_flush_cout();
    fwrite(gw_buffer, 1, gw_used, stdout);
    fflush(stdout);
    gw_bytes += gw_used;
    gw_used = 0;
}

static void gw_stop(void) {
    gw_write("\036[\"stop\"]\n");
    gw_send();
    _Exit(0);
}
