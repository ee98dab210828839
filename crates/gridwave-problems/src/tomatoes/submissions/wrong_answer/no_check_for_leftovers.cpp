// Wrong: it counts the days until nothing more ripens, and never looks at what is left.
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int cols, rows;
    std::cin >> cols >> rows;
    std::vector<std::vector<int>> box(rows + 2, std::vector<int>(cols + 2, -1));
    std::vector<std::pair<int, int>> today, tomorrow;
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
            std::cin >> box[r][c];
            if (box[r][c] == 1) today.push_back({r, c});
        }
    }
    for (int days = 0;; days++) {
        for (auto [r, c] : today) {
            for (auto [y, x] : {std::pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (box[y][x] != 0) continue;
                box[y][x] = 1;
                tomorrow.push_back({y, x});
            }
        }
        if (tomorrow.empty()) {
            std::cout << days << "\n";
            return 0;
        }
        today = std::exchange(tomorrow, {});
    }
}
