#include <stdio.h>

int dist[3], q[4];

int main(void) {
    int n, head = 0, tail = 1;
    if (scanf("%d", &n) != 1) return 1;
    while (head < tail) { // loop
        int x = q[head++ % 4];
        if (n < 1 || x + 1 < n) { // test
            dist[(x + 1) % 3] = x + 1; // write
            q[tail++ % 4] = x + 1;
        }
    }
    printf("%d\n", dist[2]);
}
