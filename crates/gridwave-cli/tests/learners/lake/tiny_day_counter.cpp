// A linear method, but the day is a signed char, so day 128 never comes.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    const int stride = cols + 1;
    std::string lake(stride, '#');
    for (std::string row; std::cin >> row;) lake += row + '#';
    lake += std::string(stride, '#');

    std::vector<int> melts(lake.size()), thaw;
    for (int at = 0; at < int(lake.size()); at++)
        if (lake[at] == '.' || lake[at] == 'L') thaw.push_back(at);
    for (size_t head = 0; head < thaw.size(); head++)
        for (int step : {1, -1, stride, -stride}) {
            const int to = thaw[head] + step;
            if (lake[to] != 'X' || melts[to]) continue;
            melts[to] = melts[thaw[head]] + 1;
            thaw.push_back(to);
        }

    std::vector<int> today{int(lake.find('L'))}, tomorrow;
    lake[today[0]] = '#';
    const int goal = lake.find('L');
    for (signed char day = 0;; day++) {
        while (!today.empty()) {
            const int at = today.back();
            today.pop_back();
            if (melts[at] > day) {
                tomorrow.push_back(at);
            } else if (at == goal) {
                std::cout << int(day) << '\n';
                return 0;
            } else {
                for (int step : {1, -1, stride, -stride})
                    if (lake[at + step] != '#') lake[at + step] = '#', today.push_back(at + step);
            }
        }
        today.swap(tomorrow);
    }
}
