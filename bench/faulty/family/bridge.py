from collections import deque

n = int(input())
g = [list(map(int, input().split())) for _ in range(n)]
steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def around(x, y):
    return [(x + dx, y + dy) for dx, dy in steps if 0 <= x + dx < n and 0 <= y + dy < n]


islands = []
for i in range(n):
    for j in range(n):
        if g[i][j] == 1:
            g[i][j] = len(islands) + 2
            cells = [(i, j)]
            for cell in cells:
                for x, y in around(*cell):
                    if g[x][y] == 1:
                        g[x][y] = g[i][j]
                        cells.append((x, y))
            islands.append(cells)


def build(cells):
    own = g[cells[0][0]][cells[0][1]]
    dist = [[-1] * n for _ in range(n)]
    for x, y in cells:
        dist[x][y] = 0
    q = deque(cells)
    while q:
        x, y = q.popleft()
        for nx, ny in around(x, y):
            if g[nx][ny] not in (0, own):
                return dist[x][y]
            if g[nx][ny] == 0 and dist[nx][ny] < 0:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return 10**9


print(min(build(cells) for cells in islands))
