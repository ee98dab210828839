import sys
from collections import deque

input = sys.stdin.readline
m, n = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]


def bfs(q):
    while q:
        x, y = q.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and g[nx][ny] == 0:
                g[nx][ny] = g[x][y] + 1
                q.append((nx, ny))


ripe = [(i, j) for i in range(n) for j in range(m) if g[i][j] == 1]
bfs(deque(ripe))
if any(0 in row for row in g):
    print(-1)
else:
    print(max(map(max, g)) - 1)
