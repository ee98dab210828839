// Right, but too slow: each minute it works out the whole plan anew.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    // A ring of spaces stands for the outside. `J` marks every cell where the runner could be.
    std::vector<std::string> plan(rows + 2, std::string(cols + 2, ' '));
    for (int r = 1; r <= rows; r++) {
        std::cin >> plan[r];
        plan[r] = " " + plan[r] + " ";
    }
    for (int minute = 1;; minute++) {
        std::vector<std::string> next = plan;
        bool has_moved = false;
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                const auto touches = [&](char kind) {
                    return plan[r - 1][c] == kind || plan[r + 1][c] == kind ||
                           plan[r][c - 1] == kind || plan[r][c + 1] == kind;
                };
                if (plan[r][c] == 'J' && touches(' ')) {
                    std::cout << minute << "\n";
                    return 0;
                }
                if (plan[r][c] != '#' && touches('F')) {
                    next[r][c] = 'F';
                } else if (plan[r][c] == '.' && touches('J')) {
                    next[r][c] = 'J';
                    has_moved = true;
                }
            }
        }
        if (!has_moved) break;
        plan.swap(next);
    }
    std::cout << "IMPOSSIBLE\n";
}
