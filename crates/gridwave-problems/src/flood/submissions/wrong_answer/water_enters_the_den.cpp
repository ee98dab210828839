// Wrong: the den floods like dry ground.
#include <cstdio>
#include <queue>

struct Mover {
    int row, col, minute;
    char kind;
};

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols;
char map[50][51];

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++) {
        if (scanf("%s", map[r]) != 1) return 1;
    }
    std::queue<Mover> movers;
    for (const char kind : {'*', 'S'}) {
        for (int cell = 0; cell < rows * cols; cell++) {
            if (map[cell / cols][cell % cols] == kind) movers.push({cell / cols, cell % cols, 0, kind});
        }
    }
    for (; !movers.empty(); movers.pop()) {
        const Mover from = movers.front();
        for (int way = 0; way < 4; way++) {
            const int r = from.row + down[way], c = from.col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (map[r][c] == 'D' && from.kind == 'S') {
                printf("%d\n", from.minute + 1);
                return 0;
            }
            if (map[r][c] != '.' && map[r][c] != 'D') continue;
            map[r][c] = from.kind;
            movers.push({r, c, from.minute + 1, from.kind});
        }
    }
    puts("KAKTUS");
}
