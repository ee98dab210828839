// The input names a fault. Its line says so, with the kind and the cause that it must be given.
#include <stdio.h>
#include <string.h>

char word[4];
volatile int one = 1;

int main(void) {
    char fault[16];
    scanf("%15s", fault);
    if (!strcmp(fault, "scan")) sscanf("four", "%s", word);  // scan: None => Sanitizer OutOfBounds
    if (!strcmp(fault, "null")) return *(int *)(size_t)one;  // null: Crash => Crash Other
    if (!strcmp(fault, "spin")) while (one) word[one]++;  // spin: Hang => Hang Other
    return 0;
}
