// Runs a command, and prints its peak resident memory in KiB on standard error.
// A process inherits its parent's peak, so the parent has to be as small as this one.
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char** argv) {
    if (fork() == 0) execvp(argv[1], argv + 1), _exit(127);
    int status;
    rusage usage;
    if (wait3(&status, 0, &usage) < 0) return 127;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    fprintf(stderr, "%ld\n", usage.ru_maxrss);
    return status != 0;
}
