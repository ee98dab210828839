#include <iostream>
#include <queue>
#include <string>
using namespace std;

int R, C, dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
string lake[1500];
bool visited[1500][1500];
queue<pair<int, int>> water, swan;

int main() {
    cin >> R >> C;
    for (int r = 0; r < R; r++) {
        cin >> lake[r];
        for (int c = 0; c < C; c++) {
            if (lake[r][c] == '.') water.push({r, c});
            if (lake[r][c] == 'L' && swan.empty()) swan.push({r, c}), visited[r][c] = true;
        }
    }
    for (int day = 0;; day++) {
        queue<pair<int, int>> tomorrow;
        for (; !swan.empty(); swan.pop()) {
            for (int k = 0; k < 4; k++) {
                int r = swan.front().first + dr[k], c = swan.front().second + dc[k];
                if (r < 0 || r >= R || c < 0 || c >= C || visited[r][c]) continue;
                if (lake[r][c] == 'L') return cout << day << "\n", 0;
                visited[r][c] = true;
                (lake[r][c] == 'X' ? tomorrow : swan).push({r, c});
            }
        }
        swan = tomorrow;
        for (int left = water.size(); left > 0; left--, water.pop()) {
            for (int k = 0; k < 4; k++) {
                int y = water.front().first + dr[k], x = water.front().second + dc[k];
                if (y >= 0 && y < R && x >= 0 && x < C && lake[y][x] == 'X') {
                    lake[y][x] = '.';
                    water.push({y, x});
                }
            }
        }
    }
}
