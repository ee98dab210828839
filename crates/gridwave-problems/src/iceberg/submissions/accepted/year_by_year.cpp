// Each year, melt by a copy of last year's map, and count the pieces.
#include <cstdio>
#include <cstring>

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols, height[300][300], before[300][300];
bool seen[300][300];

void visit(int row, int col) {
    if (height[row][col] == 0 || seen[row][col]) return;
    seen[row][col] = true;
    for (int way = 0; way < 4; way++) visit(row + down[way], col + right[way]);
}

void melt() {
    memcpy(before, height, rows * sizeof height[0]);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            for (int way = 0; way < 4 && height[r][c] > 0; way++) {
                if (before[r + down[way]][c + right[way]] == 0) height[r][c]--;
            }
        }
    }
}

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (scanf("%d", &height[cell / cols][cell % cols]) != 1) return 1;
    }
    for (int year = 1;; year++) {
        melt();
        memset(seen, 0, sizeof seen);
        int pieces = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (height[r][c] > 0 && !seen[r][c]) pieces++, visit(r, c);
            }
        }
        if (pieces != 1) {
            printf("%d\n", pieces == 0 ? 0 : year);
            return 0;
        }
    }
}
