import sys
from collections import deque

input = sys.stdin.readline
m, n, h = map(int, input().split())
g = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
steps = [(0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0), (1, 0, 0), (-1, 0, 0)]


def bfs():
    q = deque((z, x, y) for z in range(h) for x in range(n) for y in range(m) if g[z][x][y] == 1)
    while q:
        z, x, y = q.popleft()
        for dz, dx, dy in steps:
            nz, nx, ny = z + dz, x + dx, y + dy
            if 0 <= nz < h and 0 <= nx < n and 0 <= ny < m and g[nz][nx][ny] == 0:
                g[nz][nx][ny] = g[z][x][y] + 1
                q.append((nz, nx, ny))


rows = [row for layer in g for row in layer]
if all(0 not in row for row in rows):
    print(0)
else:
    bfs()
    print(-1 if any(0 in row for row in rows) else max(map(max, rows)) - 1)
