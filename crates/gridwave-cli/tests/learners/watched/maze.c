// Its queue is an array with a head and a tail. <b>Not bold</b></script>
#include <stdio.h>

struct Cell { int r, c; } queue[10000];
char maze[100][101];
int dist[100][100], down[] = {1, 0, -1, 0}, across[] = {0, 1, 0, -1};

int main(void) {
    int rows, cols, head = 0, tail = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", maze[r]);
    dist[0][0] = 1;
    queue[tail++] = (struct Cell){0, 0};
    while (head < tail) {
        struct Cell at = queue[head++];
        for (int way = 0; way < 4; way++) {
            int y = at.r + down[way], x = at.c + across[way];
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            if (maze[y][x] == '1' && dist[y][x] == 0) {
                dist[y][x] = dist[at.r][at.c] + 1;
                queue[tail++] = (struct Cell){y, x};
            }
        }
    }
    printf("%d\n", dist[rows - 1][cols - 1]);
}
