// Right but slow: every day floods from the swan afresh, and scans the whole lake for ice to melt.
#include <iostream>
#include <string>
#include <vector>

static bool swans_meet(std::string lake, int stride) {
    std::vector<int> front{int(lake.find('L'))};
    lake[front[0]] = '#';
    for (size_t head = 0; head < front.size(); head++) {
        for (int step : {-stride, -1, 1, stride}) {
            const int next = front[head] + step;
            if (lake[next] == 'L') return true;
            if (lake[next] != '.') continue;
            lake[next] = '#';
            front.push_back(next);
        }
    }
    return false;
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    const int stride = cols + 1;
    std::string today(stride, '#');
    for (std::string row; std::cin >> row;) today += row + '#';
    today.append(stride, '#');

    int days = 0;
    for (; !swans_meet(today, stride); days++) {
        const std::string yesterday = today;
        for (size_t cell = 0; cell < today.size(); cell++) {
            if (yesterday[cell] != '.' && yesterday[cell] != 'L') continue;
            for (int step : {-stride, -1, 1, stride}) {
                if (today[cell + step] == 'X') today[cell + step] = '.';
            }
        }
    }
    std::cout << days << '\n';
}
