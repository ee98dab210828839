// Wrong: the runner may enter a cell in the very minute in which the fire takes it.
#include <algorithm>
#include <climits>
#include <iostream>
#include <string>
#include <vector>

static int rows, cols;
static std::string plan;

// The minute at which each cell is reached from the cells marked `kind`, if not after its deadline.
static std::vector<int> spread(char kind, const std::vector<int>& deadline) {
    std::vector<int> minute(plan.size(), INT_MAX), queue;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (plan[cell] == kind) minute[cell] = 0, queue.push_back(cell);
    }
    for (size_t head = 0; head < queue.size(); head++) {
        const int cell = queue[head], row = cell / cols, col = cell % cols;
        for (const int next : {row > 0 ? cell - cols : cell, row + 1 < rows ? cell + cols : cell,
                               col > 0 ? cell - 1 : cell, col + 1 < cols ? cell + 1 : cell}) {
            if (plan[next] == '#' || minute[next] != INT_MAX) continue;
            if (minute[cell] + 1 <= deadline[next]) minute[next] = minute[cell] + 1, queue.push_back(next);
        }
    }
    return minute;
}

int main() {
    std::cin >> rows >> cols;
    for (std::string line; std::cin >> line;) plan += line;
    const std::vector<int> runner = spread('J', spread('F', std::vector<int>(plan.size(), INT_MAX)));
    int best = INT_MAX;
    for (int cell = 0; cell < rows * cols; cell++) {
        const int row = cell / cols, col = cell % cols;
        if (row == 0 || col == 0 || row == rows - 1 || col == cols - 1) best = std::min(best, runner[cell]);
    }
    std::cout << (best == INT_MAX ? "IMPOSSIBLE" : std::to_string(best + 1)) << "\n";
}
