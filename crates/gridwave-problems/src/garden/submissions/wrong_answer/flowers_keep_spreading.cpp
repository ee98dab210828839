// Wrong: it counts the cells that are as far from green as from red, as if flowers let liquid pass.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

static int rows, cols;
static std::vector<int> garden, sites;

static std::vector<int> distances(int chosen) {
    std::vector<int> distance(garden.size(), -1);
    std::queue<int> queue;
    auto reach = [&](int cell, int tick) {
        if (garden[cell] == 0 || distance[cell] >= 0) return;
        distance[cell] = tick;
        queue.push(cell);
    };
    for (size_t site = 0; site < sites.size(); site++) {
        if (chosen >> site & 1) reach(sites[site], 0);
    }
    for (; !queue.empty(); queue.pop()) {
        const int cell = queue.front(), tick = distance[cell] + 1;
        if (cell >= cols) reach(cell - cols, tick);
        if (cell / cols + 1 < rows) reach(cell + cols, tick);
        if (cell % cols > 0) reach(cell - 1, tick);
        if (cell % cols + 1 < cols) reach(cell + 1, tick);
    }
    return distance;
}

int main() {
    int greens, reds, best = 0;
    std::cin >> rows >> cols >> greens >> reds;
    for (int cell; std::cin >> cell; garden.push_back(cell)) {
        if (cell == 2) sites.push_back(garden.size());
    }
    const int subsets = 1 << sites.size();
    for (int green = 0; green < subsets; green++) {
        if (__builtin_popcount(green) != greens) continue;
        const std::vector<int> to_green = distances(green);
        for (int red = 0; red < subsets; red++) {
            if (__builtin_popcount(red) != reds || (green & red)) continue;
            const std::vector<int> to_red = distances(red);
            int ties = 0;
            for (int cell = 0; cell < rows * cols; cell++) {
                ties += to_green[cell] > 0 && to_green[cell] == to_red[cell];
            }
            best = std::max(best, ties);
        }
    }
    std::cout << best << '\n';
}
