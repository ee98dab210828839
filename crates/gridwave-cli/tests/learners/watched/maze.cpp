// Its tables are padded, and far larger than the input. <b>Not bold</b></script>
#include <iostream>
#include <queue>

char maze[1002][1002];
int dist[1002][1002], down[] = {1, 0, -1, 0}, across[] = {0, 1, 0, -1};

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) std::cin >> maze[r][c];
    std::queue<std::pair<int, int>> queue;
    dist[1][1] = 1;
    queue.push({1, 1});
    while (!queue.empty()) {
        auto [r, c] = queue.front();
        queue.pop();
        for (int way = 0; way < 4; way++) {
            int y = r + down[way], x = c + across[way];
            if (maze[y][x] == '1' && dist[y][x] == 0) {
                dist[y][x] = dist[r][c] + 1;
                queue.push({y, x});
            }
        }
    }
    std::cout << dist[rows][cols] << '\n';
}
