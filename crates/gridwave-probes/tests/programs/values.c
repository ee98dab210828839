#include <stdio.h>
#include <stdlib.h>
#define int long long

typedef struct { int y, x; } Cell;
typedef struct Queue { Cell items[2]; int head, tail; } Queue;
typedef char Row[3];
struct { unsigned char wet; float depth; } ponds[1] = {{200, 1.5}};
Row rows[2] = {"ab", "c"};
int dist[1000][1000], calls;

int count(void) { return ++calls; }

void push(Queue *into, Cell cell) {
    into->items[into->tail++] = cell; /* push */
}

signed main(void) {
    Queue q = {0};
    int n = 2, *wild = (int *)8;
    register int i;
    FILE *out = stdout;
    int **made = malloc(n * sizeof *made);
    for (i = 0; i < n; i++) made[i] = calloc(n, sizeof(int));
    push(&q, (Cell){3, 4});
    if (rows[0][1] == 'b' && wild != 0 && (count() > 1 || count() == 2 || count())) made[1][1] = 9; /* parts */
    for (int y = 0; y < 1000; y++)
        for (int x = 0; x < 1000; x++) dist[y][x] = -1;
    while (1) { /* loop */
        if (--n == 0) goto end;
    }
end:
    fprintf(out, "%lld\n", calls);
    free(made[0]);
    return 0;
}
