// Right, but too slow: each day it looks through the whole box for yesterday's tomatoes.
#include <cstdio>

// The day on which each tomato ripened, plus 1, with a margin all round.
int box[102][102][102];

int main() {
    int cols, rows, layers, unripe = 0, days = 0;
    if (scanf("%d %d %d", &cols, &rows, &layers) != 3) return 1;
    for (int cell = 0; cell < layers * rows * cols; cell++) {
        int& tomato = box[cell / cols / rows + 1][cell / cols % rows + 1][cell % cols + 1];
        if (scanf("%d", &tomato) != 1) return 1;
        unripe += tomato == 0;
    }
    for (int before = -1; unripe > 0 && unripe != before;) {
        before = unripe;
        days++;
        for (int l = 1; l <= layers; l++) {
            for (int r = 1; r <= rows; r++) {
                for (int c = 1; c <= cols; c++) {
                    if (box[l][r][c] != 0) continue;
                    const int around[] = {box[l - 1][r][c], box[l + 1][r][c], box[l][r - 1][c],
                                          box[l][r + 1][c], box[l][r][c - 1], box[l][r][c + 1]};
                    for (const int day : around) box[l][r][c] |= day == days ? days + 1 : 0;
                    unripe -= box[l][r][c] != 0;
                }
            }
        }
    }
    printf("%d\n", unripe > 0 ? -1 : days);
}
