// One queue for both. The fires go in before the runner, so in each minute they move first.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Mover {
    int row, col, minute;
    char kind;
};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> plan(rows);
    for (std::string& line : plan) std::cin >> line;
    std::queue<Mover> movers;
    for (const char kind : {'F', 'J'}) {
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (plan[row][col] == kind) movers.push({row, col, 0, kind});
            }
        }
    }

    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    for (; !movers.empty(); movers.pop()) {
        const Mover from = movers.front();
        for (int way = 0; way < 4; way++) {
            const int row = from.row + down[way], col = from.col + right[way];
            const bool is_outside = row < 0 || row >= rows || col < 0 || col >= cols;
            if (is_outside && from.kind == 'J') {
                std::cout << from.minute + 1 << "\n";
                return 0;
            }
            // Fire that follows the runner can never overtake him, so it need not.
            if (is_outside || plan[row][col] != '.') continue;
            plan[row][col] = from.kind;
            movers.push({row, col, from.minute + 1, from.kind});
        }
    }
    std::cout << "IMPOSSIBLE\n";
}
