from collections import deque

n, m = map(int, input().split())
g = [list(map(int, input().strip())) for _ in range(n)]
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
dist = [[0] * m for _ in range(n)]


def bfs():
    q = deque([(0, 0)])
    dist[0][0] = 1
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and g[nx][ny] == 1 and not dist[nx][ny]:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))


bfs()
print(dist[n - 1][m - 1])
