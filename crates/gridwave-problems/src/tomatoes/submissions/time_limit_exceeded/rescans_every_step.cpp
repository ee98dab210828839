// Right, but too slow: each day it looks through the whole box for yesterday's tomatoes.
#include <cstdio>

// A ripe cell holds the day on which it ripened, plus 1.
static int box[1002][1002];

int main() {
    int cols, rows, unripe = 0;
    if (scanf("%d %d", &cols, &rows) != 2) return 1;
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
            if (scanf("%d", &box[r][c]) != 1) return 1;
            unripe += box[r][c] == 0;
        }
    }
    int days = 0;
    while (unripe > 0) {
        const int before = unripe;
        days++;
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                if (box[r][c] != 0) continue;
                if (box[r - 1][c] == days || box[r + 1][c] == days || box[r][c - 1] == days ||
                    box[r][c + 1] == days) {
                    box[r][c] = days + 1;
                    unripe--;
                }
            }
        }
        if (unripe == before) break;
    }
    printf("%d\n", unripe > 0 ? -1 : days);
}
