// Wrong: a route that has spent its break closes cells to those that have not.
#include <cstdio>
#include <queue>

struct State {
    int row, col, broken, count;
};

const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols;
char map[1000][1001];
bool seen[1000][1000];

// The cells on a shortest route, or -1.
int search(int broken) {
    std::queue<State> queue;
    seen[0][0] = true;
    for (queue.push({0, 0, broken, 1}); !queue.empty(); queue.pop()) {
        const State from = queue.front();
        if (from.row == rows - 1 && from.col == cols - 1) return from.count;
        for (int way = 0; way < 4; way++) {
            const int r = from.row + down[way], c = from.col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const int walls = from.broken + (map[r][c] == '1');
            if (walls > 1 || seen[r][c]) continue;
            seen[r][c] = true;
            queue.push({r, c, walls, from.count + 1});
        }
    }
    return -1;
}

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++) {
        if (scanf("%s", map[r]) != 1) return 1;
    }
    printf("%d\n", search(0));
}
