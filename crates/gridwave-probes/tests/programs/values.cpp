#include <array>
#include <bitset>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
#define X first
#define FOR(i, n) for (int i = 0; i < (n); ++i)
#define INSIDE(y) y >= 0 && y < 2
#if 0
it's } not code
#endif
using namespace std;

struct Cell {
    int y, x;
    Cell(int y, int x) : y{y}, x(x) {}
    bool operator<(const Cell &other) const { return y > other.y; }
};
class Line {
    int items[3] = {}, tail = 0;
  public:
    static const int ROOM = 3;
    void push(int item) {
        if (tail < ROOM) items[tail++] = item;
    }
};
namespace lake { char 지도[2][3] = {"ab", "c"}; }
int dist[1000][1000], calls;
queue<pair<pair<int, int>, int>> q;
Line line;

int count() { return ++calls; }
void mark(int rows[][2], int *wild) { rows[1][0] = wild == 0; }

int main() {
    ios::sync_with_stdio(false);
    int n = 2, *wild = (int *)8;
    int sized[n][n], fixed[2][2] = {};
    FOR(i, n) FOR(j, n) sized[i][j] = i + j;
    int **made = new int *[n];
    FOR(i, n) made[i] = new int[n]();
    vector<vector<bool>> seen(2, vector<bool>(2));
    vector<string> rows{"a\"", "cd"};
    deque<tuple<int, char, double>> both{{1, 'x', 0.5}};
    stack<array<int, 3>> pile;
    priority_queue<Cell> heap;
    map<string, set<int>> names{{"k", {2, 1}}};
    bitset<2> bits(1);
    pile.push({1, 2, 3}), heap.emplace(4, 5), q.push({{0, 1}, 2});
    line.push(7);
    mark(fixed, wild);
    auto visit = [&](int y) {
        seen[y][0] = true;
    };
    auto [at, day] = q.front();
    if (INSIDE(at.X) && (count() > 1 || count() == 2 || count())) visit(1); // parts
    if (rows[1] == "cd" && get<0>(both[0]) < day && names.find("z") == names.end()) made[1][1] = 9; // types
    if (int left = q.size()) cout << left; // prints
    switch (n) {
    case 1: int unset; break;
    default: goto fill;
    }
fill:
    FOR(i, 1000) FOR(j, 1000) dist[i][j] = -1;
    do n--; while (n > 0); // do
    cout << calls << '\n';
    delete[] made[0];
}
