import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
steps = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def visit(x, y):
    q = deque([(x, y)])
    seen[x][y] = True
    while q:
        x, y = q.popleft()
        for dx, dy in steps:
            if g[x + dx][y + dy] > 0 and not seen[x + dx][y + dy]:
                seen[x + dx][y + dy] = True
                q.append((x + dx, y + dy))


def melt():
    changes = []
    for x in range(n):
        for y in range(m):
            if g[x][y] > 0:
                sea = 0
                for dx, dy in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
                    if g[x + dx][y + dy] == 0:
                        sea += 1
                changes.append((x, y, max(0, g[x][y] - sea)))
    for x, y, height in changes:
        g[x][y] = height


year = 0
while True:
    seen = [[False] * m for _ in range(n)]
    pieces = 0
    for i in range(n):
        for j in range(m):
            if g[i][j] > 0 and not seen[i][j]:
                visit(i, j)
                pieces += 1
    if pieces == 0:
        print(0)
        break
    if pieces >= 2:
        print(year)
        break
    melt()
    year += 1
