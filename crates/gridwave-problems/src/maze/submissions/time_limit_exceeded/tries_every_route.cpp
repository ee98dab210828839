// Right, but too slow: it walks every route that does not cross itself.
#include <cstdio>

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols;
char maze[100][101];
int best = 1000000;

void walk(int row, int col, int count) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] == '0') return;
    if (row == rows - 1 && col == cols - 1 && count < best) best = count;
    maze[row][col] = '0';
    for (int way = 0; way < 4; way++) walk(row + down[way], col + right[way], count + 1);
    maze[row][col] = '1';
}

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++) {
        if (scanf("%s", maze[r]) != 1) return 1;
    }
    walk(0, 0, 1);
    printf("%d\n", best);
}
