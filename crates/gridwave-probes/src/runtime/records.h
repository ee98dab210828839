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

/* Written after the program. The first flushes `cout`, if it may. */
static FILE *gw_output(void);
static void gw_globals(void);

/* Spelt so, since the playground widens each one that it reads. */
#define gw_narrow_long lo##ng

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
    FILE *output;
    if (!gw_used) return;
    output = gw_output();
    fwrite(gw_buffer, 1, gw_used, output);
    fflush(output);
    gw_bytes += gw_used;
    gw_used = 0;
}

static void gw_stop(void) {
    gw_write("\036[\"stop\"]\n");
    gw_send();
    _Exit(0);
}
