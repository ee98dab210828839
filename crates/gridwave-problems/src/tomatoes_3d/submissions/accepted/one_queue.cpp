// One breadth-first search with six steps, and every ripe tomato in the queue from the start.
#include <cstdio>
#include <queue>

struct Cell {
    int layer, row, col;
};

const int up[] = {0, 0, 0, 0, -1, 1}, down[] = {-1, 1, 0, 0, 0, 0}, right[] = {0, 0, -1, 1, 0, 0};
// A ripe cell holds the day on which it ripened, plus 1.
int box[100][100][100];

int main() {
    int cols, rows, layers, unripe = 0, days = 0;
    if (scanf("%d %d %d", &cols, &rows, &layers) != 3) return 1;
    std::queue<Cell> ripe;
    for (int l = 0; l < layers; l++) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (scanf("%d", &box[l][r][c]) != 1) return 1;
                if (box[l][r][c] == 1) ripe.push({l, r, c});
                if (box[l][r][c] == 0) unripe++;
            }
        }
    }
    for (; !ripe.empty(); ripe.pop()) {
        const Cell from = ripe.front();
        days = box[from.layer][from.row][from.col] - 1;
        for (int way = 0; way < 6; way++) {
            const int l = from.layer + up[way], r = from.row + down[way], c = from.col + right[way];
            if (l < 0 || l >= layers || r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (box[l][r][c] != 0) continue;
            box[l][r][c] = days + 2;
            unripe--;
            ripe.push({l, r, c});
        }
    }
    printf("%d\n", unripe > 0 ? -1 : days);
}
