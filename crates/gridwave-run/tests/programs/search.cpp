#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> dist(3);
    queue<int> q;
    q.push(0);
    while (!q.empty()) { // loop
        int x = q.front();
        q.pop();
        if (n < 1 || x + 1 < n) { // test
            dist[(x + 1) % 3] = x + 1; // write
            q.push(x + 1);
        }
    }
    cout << dist[2] << '\n';
}
