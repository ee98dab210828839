// A cell opens on the day that equals its distance to water. A swan then explores the cells in the
// order in which they open, so each cell is handled twice in all.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;

    // A frame of closed cells saves the bounds checks.
    const int width = cols + 2, CLOSED = -2, FROZEN = -1;
    std::vector<int> opens((rows + 2) * width, CLOSED), queue, swans;
    for (int row = 1; row <= rows; row++) {
        std::string line;
        std::cin >> line;
        for (int col = 1; col <= cols; col++) {
            const int cell = row * width + col;
            opens[cell] = line[col - 1] == 'X' ? FROZEN : 0;
            if (line[col - 1] != 'X') queue.push_back(cell);
            if (line[col - 1] == 'L') swans.push_back(cell);
        }
    }
    for (size_t head = 0; head < queue.size(); head++) {
        const int cell = queue[head];
        for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (opens[next] != FROZEN) continue;
            opens[next] = opens[cell] + 1;
            queue.push_back(next);
        }
    }

    std::vector<std::vector<int>> reached_on(rows + cols);
    reached_on[0].push_back(swans[0]);
    for (int day = 0;; day++) {
        while (!reached_on[day].empty()) {
            const int cell = reached_on[day].back();
            reached_on[day].pop_back();
            if (cell == swans[1]) {
                std::cout << day << '\n';
                return 0;
            }
            for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (opens[next] == CLOSED) continue;
                reached_on[std::max(day, opens[next])].push_back(next);
                opens[next] = CLOSED;
            }
        }
    }
}
