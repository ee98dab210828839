// Wrong: in every later row too, the next wall is looked for only from the last one's column on.
#include <cstdio>
#include <cstring>

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols, best, lab[8][8], trial[8][8];

void infect(int row, int col) {
    trial[row][col] = 2;
    for (int way = 0; way < 4; way++) {
        const int r = row + down[way], c = col + right[way];
        if (r >= 0 && r < rows && c >= 0 && c < cols && trial[r][c] == 0) infect(r, c);
    }
}

int count_safe() {
    memcpy(trial, lab, sizeof lab);
    for (int cell = 0; cell < rows * cols; cell++) {
        if (lab[cell / cols][cell % cols] == 2) infect(cell / cols, cell % cols);
    }
    int safe = 0;
    for (int cell = 0; cell < rows * cols; cell++) safe += trial[cell / cols][cell % cols] == 0;
    return safe;
}

// Builds the walls that are left, at [row, col] or after it.
void build(int left, int row, int col) {
    if (left == 0) {
        const int safe = count_safe();
        if (safe > best) best = safe;
        return;
    }
    for (int r = row; r < rows; r++) {
        for (int c = col; c < cols; c++) {
            if (lab[r][c] != 0) continue;
            lab[r][c] = 1;
            build(left - 1, r, c);
            lab[r][c] = 0;
        }
    }
}

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (scanf("%d", &lab[cell / cols][cell % cols]) != 1) return 1;
    }
    build(3, 0, 0);
    printf("%d\n", best);
}
