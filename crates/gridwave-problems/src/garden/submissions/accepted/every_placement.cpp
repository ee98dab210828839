// There are at most 4200 placements. Each is played tick by tick, with a row of the garden in one
// 64-bit word.
#include <algorithm>
#include <array>
#include <bitset>
#include <iostream>
#include <utility>
#include <vector>

// Rows 0 and N + 1 stay empty.
using Cells = std::array<unsigned long long, 52>;
enum Dose { NONE, GREEN, RED };

static unsigned long long beside(const Cells& cells, int row) {
    return cells[row - 1] | cells[row + 1] | cells[row] << 1 | cells[row] >> 1;
}

static size_t count_flowers(int rows, Cells dry, Cells green, Cells red) {
    size_t flowers = 0;
    for (bool spreading = true; spreading;) {
        spreading = false;
        Cells next_green{}, next_red{};
        for (int row = 1; row <= rows; row++) {
            const auto by_green = beside(green, row) & dry[row], by_red = beside(red, row) & dry[row];
            if (!(by_green | by_red)) continue;
            spreading = true;
            dry[row] &= ~(by_green | by_red);
            flowers += std::bitset<64>(by_green & by_red).count();
            next_green[row] = by_green & ~by_red;
            next_red[row] = by_red & ~by_green;
        }
        green = next_green;
        red = next_red;
    }
    return flowers;
}

int main() {
    int rows, cols, greens, reds;
    std::cin >> rows >> cols >> greens >> reds;
    Cells soil{};
    std::vector<std::pair<int, unsigned long long>> sites;
    for (int row = 1; row <= rows; row++) {
        for (int col = 0, cell; col < cols && std::cin >> cell; col++) {
            if (cell != 0) soil[row] |= 1ULL << col;
            if (cell == 2) sites.emplace_back(row, 1ULL << col);
        }
    }

    std::vector<Dose> doses(sites.size() - greens - reds, NONE);
    doses.insert(doses.end(), greens, GREEN);
    doses.insert(doses.end(), reds, RED);
    size_t best = 0;
    do {
        Cells dry = soil, green{}, red{};
        for (size_t site = 0; site < sites.size(); site++) {
            if (doses[site] == NONE) continue;
            (doses[site] == GREEN ? green : red)[sites[site].first] |= sites[site].second;
            dry[sites[site].first] &= ~sites[site].second;
        }
        best = std::max(best, count_flowers(rows, dry, green, red));
    } while (std::next_permutation(doses.begin(), doses.end()));
    std::cout << best << '\n';
}
