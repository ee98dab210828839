// Right: one queue for both colours, and a table of arrival times.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n, m, land[50][50], best;
vector<pair<int, int>> sites;
int dose[10];

int play() {
    vector<vector<int>> colour(n, vector<int>(m)), when = colour;
    queue<pair<int, int>> q;
    for (size_t i = 0; i < sites.size(); i++)
        if (dose[i]) colour[sites[i].first][sites[i].second] = dose[i], q.push(sites[i]);
    int flowers = 0, dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    for (; !q.empty(); q.pop()) {
        auto [x, y] = q.front();
        if (colour[x][y] == 3) continue;
        for (int d = 0; d < 4; d++) {
            int u = x + dx[d], v = y + dy[d];
            if (u < 0 || v < 0 || u >= n || v >= m || land[u][v] == 0) continue;
            if (colour[u][v] == 0) {
                colour[u][v] = colour[x][y], when[u][v] = when[x][y] + 1, q.push({u, v});
            } else if (colour[u][v] + colour[x][y] == 3 && when[u][v] == when[x][y] + 1) {
                colour[u][v] = 3, flowers++;
            }
        }
    }
    return flowers;
}

void place(size_t i, int g, int r) {
    if (i == sites.size()) {
        if (g + r == 0) best = max(best, play());
        return;
    }
    if (g) dose[i] = 1, place(i + 1, g - 1, r);
    if (r) dose[i] = 2, place(i + 1, g, r - 1);
    dose[i] = 0, place(i + 1, g, r);
}

int main() {
    int g, r;
    cin >> n >> m >> g >> r;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (cin >> land[i][j], land[i][j] == 2) sites.push_back({i, j});
    place(0, g, r);
    cout << best << "\n";
}
