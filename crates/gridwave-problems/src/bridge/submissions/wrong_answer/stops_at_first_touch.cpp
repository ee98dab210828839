// Wrong: all islands grow at once, and the first two to touch are taken for the nearest.
#include <cstdio>
#include <cstring>
#include <queue>

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
// Sea is 0, and land is 1 until it has its island's number, from 2.
int side, map[100][100], distance[100][100];

void label(int row, int col, int island) {
    if (row < 0 || row >= side || col < 0 || col >= side || map[row][col] != 1) return;
    map[row][col] = island;
    for (int way = 0; way < 4; way++) label(row + down[way], col + right[way], island);
}

int first_touch() {
    memset(distance, -1, sizeof distance);
    std::queue<int> queue;
    for (int cell = 0; cell < side * side; cell++) {
        if (map[cell / side][cell % side] != 0) distance[cell / side][cell % side] = 0, queue.push(cell);
    }
    for (;; queue.pop()) {
        const int row = queue.front() / side, col = queue.front() % side;
        for (int way = 0; way < 4; way++) {
            const int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= side || c < 0 || c >= side || map[r][c] == map[row][col]) continue;
            if (map[r][c] != 0) return distance[row][col] + distance[r][c];
            map[r][c] = map[row][col];
            distance[r][c] = distance[row][col] + 1;
            queue.push(r * side + c);
        }
    }
}

int main() {
    if (scanf("%d", &side) != 1) return 1;
    for (int cell = 0; cell < side * side; cell++) {
        if (scanf("%d", &map[cell / side][cell % side]) != 1) return 1;
    }
    int next = 2;
    for (int cell = 0; cell < side * side; cell++) {
        if (map[cell / side][cell % side] == 1) label(cell / side, cell % side, next++);
    }
    printf("%d\n", first_touch());
}
