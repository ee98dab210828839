from collections import deque
from itertools import combinations

n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
empty = [(i, j) for i in range(n) for j in range(m) if g[i][j] == 0]
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]


def trial(walls):
    t = [row[:] for row in g]
    for x, y in walls:
        t[x][y] = 1
    q = deque((i, j) for i in range(n) for j in range(m) if t[i][j] == 2)
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and t[nx][ny] == 0:
                t[nx][ny] = 2
                q.append((nx, ny))
    safe = sum(row.count(0) for row in t)
    for x, y in walls:
        t[x][y] = 0
    return safe


print(max((trial(walls) for walls in combinations(empty, 3)), default=0))
