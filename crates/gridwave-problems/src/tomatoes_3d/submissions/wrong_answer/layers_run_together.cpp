// Wrong: the box is one tall grid, so a layer's last row touches the next layer's first.
#include <cstdio>

int box[10000][100], queue[1000000], head, tail;

int main() {
    int cols, rows, layers, unripe = 0, days = 0;
    if (scanf("%d %d %d", &cols, &rows, &layers) != 3) return 1;
    for (int cell = 0; cell < layers * rows * cols; cell++) {
        int& tomato = box[cell / cols][cell % cols];
        if (scanf("%d", &tomato) != 1) return 1;
        if (tomato == 1) queue[tail++] = cell;
        unripe += tomato == 0;
    }
    const int down[] = {-1, 1, 0, 0, -rows, rows}, right[] = {0, 0, -1, 1, 0, 0};
    for (; head < tail; head++) {
        days = box[queue[head] / cols][queue[head] % cols] - 1;
        for (int way = 0; way < 6; way++) {
            const int r = queue[head] / cols + down[way], c = queue[head] % cols + right[way];
            if (r < 0 || r >= layers * rows || c < 0 || c >= cols || box[r][c] != 0) continue;
            box[r][c] = days + 2;
            unripe--;
            queue[tail++] = r * cols + c;
        }
    }
    printf("%d\n", unripe > 0 ? -1 : days);
}
