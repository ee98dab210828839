// One breadth-first search, with every ripe tomato in the queue from the start.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>

int main() {
    int cols, rows;
    if (scanf("%d %d", &cols, &rows) != 2) return 1;
    // A ripe cell holds the day on which it ripened, plus 1.
    std::vector<int> box(rows * cols);
    std::queue<int> ripe;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (scanf("%d", &box[cell]) != 1) return 1;
        if (box[cell] == 1) ripe.push(cell);
    }

    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    int days = 0;
    for (; !ripe.empty(); ripe.pop()) {
        const int cell = ripe.front();
        days = box[cell] - 1;
        for (int way = 0; way < 4; way++) {
            const int row = cell / cols + down[way], col = cell % cols + right[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (box[row * cols + col] != 0) continue;
            box[row * cols + col] = box[cell] + 1;
            ripe.push(row * cols + col);
        }
    }
    if (std::count(box.begin(), box.end(), 0) > 0) days = -1;
    printf("%d\n", days);
}
