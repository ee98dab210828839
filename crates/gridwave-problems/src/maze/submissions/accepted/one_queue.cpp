// A breadth-first search, in which each cell keeps its own count.
#include <cstdio>
#include <queue>
#include <utility>

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols;
char maze[100][101];
int count[100][100];

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++) {
        if (scanf("%s", maze[r]) != 1) return 1;
    }
    std::queue<std::pair<int, int>> queue;
    count[0][0] = 1;
    for (queue.push({0, 0}); !queue.empty(); queue.pop()) {
        const auto [row, col] = queue.front();
        for (int way = 0; way < 4; way++) {
            const int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (maze[r][c] == '0' || count[r][c] > 0) continue;
            count[r][c] = count[row][col] + 1;
            queue.push({r, c});
        }
    }
    printf("%d\n", count[rows - 1][cols - 1]);
}
