// Each hour, the air floods in from a corner, and stops at the cheese that it melts.
#include <cstdio>
#include <cstring>

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols, board[100][100];
bool seen[100][100];

// Lets the air into a cell, and says how much cheese that melts.
int blow(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col]) return 0;
    seen[row][col] = true;
    if (board[row][col] == 1) {
        board[row][col] = 0;
        return 1;
    }
    int melted = 0;
    for (int way = 0; way < 4; way++) melted += blow(row + down[way], col + right[way]);
    return melted;
}

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (scanf("%d", &board[cell / cols][cell % cols]) != 1) return 1;
    }
    for (int hours = 0, last = 0;; hours++) {
        memset(seen, 0, sizeof seen);
        int melted = blow(0, 0);
        if (melted == 0) {
            printf("%d\n%d\n", hours, last);
            return 0;
        }
        last = melted;
    }
}
