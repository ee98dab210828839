// Wrong: the thaw starts from the cells marked `.`, and forgets that a swan floats on water too.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

static std::vector<int> parent;

static int pond(int cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
}

int main() {
    int height, width;
    std::cin >> height >> width;
    std::string lake(++width, '#');
    for (std::string line; std::cin >> line;) lake += line + '#';
    lake.append(width, '#');
    parent.resize(lake.size());
    std::iota(parent.begin(), parent.end(), 0);

    std::vector<int> shore;
    for (int cell = 0; cell < int(lake.size()); cell++) {
        if (lake[cell] == '.') shore.push_back(cell);
    }
    const int swan = lake.find('L'), mate = lake.rfind('L'), steps[] = {1, -1, width, -width};
    int day = 0;
    for (; !shore.empty(); day++) {
        for (int cell : shore) {
            for (int step : steps) {
                const char beside = lake[cell + step];
                if (beside == '.' || beside == 'L') parent[pond(cell)] = pond(cell + step);
            }
        }
        if (pond(swan) == pond(mate)) break;
        std::vector<int> melted;
        for (int cell : shore) {
            for (int step : steps) {
                if (lake[cell + step] != 'X') continue;
                lake[cell + step] = '.';
                melted.push_back(cell + step);
            }
        }
        shore = melted;
    }
    std::cout << day << '\n';
}
