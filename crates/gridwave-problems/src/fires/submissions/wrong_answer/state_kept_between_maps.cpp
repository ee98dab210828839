// Wrong: the times of burning are cleared only once, so a map has the fire of those before it too.
#include <cstdio>
#include <queue>

struct Step {
    int row, col, second;
};

const int NEVER = 1000000000;
const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols, burns[1000][1000];
char map[1000][1001];

void burn(std::queue<Step>& fires) {
    for (; !fires.empty(); fires.pop()) {
        const Step from = fires.front();
        for (int way = 0; way < 4; way++) {
            const int r = from.row + down[way], c = from.col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (map[r][c] == '#' || burns[r][c] <= from.second + 1) continue;
            burns[r][c] = from.second + 1;
            fires.push({r, c, from.second + 1});
        }
    }
}

// The seconds that the runner needs, or 0.
int run(std::queue<Step>& steps) {
    for (; !steps.empty(); steps.pop()) {
        const Step from = steps.front();
        for (int way = 0; way < 4; way++) {
            const int r = from.row + down[way], c = from.col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) return from.second + 1;
            if (map[r][c] != '.' || burns[r][c] <= from.second + 1) continue;
            map[r][c] = '@';
            steps.push({r, c, from.second + 1});
        }
    }
    return 0;
}

int main() {
    int maps;
    if (scanf("%d", &maps) != 1) return 1;
    for (int cell = 0; cell < 1000 * 1000; cell++) burns[cell / 1000][cell % 1000] = NEVER;
    while (maps--) {
        if (scanf("%d %d", &cols, &rows) != 2) return 1;
        std::queue<Step> fires, steps;
        for (int r = 0; r < rows; r++) {
            if (scanf("%s", map[r]) != 1) return 1;
            for (int c = 0; c < cols; c++) {
                if (map[r][c] == '*') burns[r][c] = 0;
                if (map[r][c] == '*') fires.push({r, c, 0});
                if (map[r][c] == '@') steps.push({r, c, 0});
            }
        }
        burn(fires);
        const int seconds = run(steps);
        if (seconds > 0) printf("%d\n", seconds);
        else puts("IMPOSSIBLE");
    }
}
