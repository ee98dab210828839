/* Linked into the build with sanitizers, as C or as C++. A freopen of standard input that fails
   closes it without a word, and the program goes wrong somewhere else. This stops it on the spot. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

void __sanitizer_print_stack_trace(void);

FILE *freopen(const char *path, const char *mode, FILE *stream) {
    typedef FILE *(*Freopen)(const char *, const char *, FILE *);
    FILE *opened = ((Freopen)dlsym(RTLD_NEXT, "freopen"))(path, mode, stream);
    if (!opened && path && stream == stdin) {
        fprintf(stderr, "failed call: freopen(\"%s\"): %s\n", path, strerror(errno));
        __sanitizer_print_stack_trace();
        _exit(1);
    }
    return opened;
}

#ifdef __cplusplus
}
#endif
