import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
g = [list(map(int, input().strip())) for _ in range(n)]
dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]


def bfs(broken):
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[broken][0][0] = True
    q = deque([(0, 0, broken, 1)])
    while q:
        x, y, b, d = q.popleft()
        if x == n - 1 and y == m - 1:
            return d
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m:
                if g[nx][ny] == 0 and not seen[b][nx][ny]:
                    seen[b][nx][ny] = True
                    q.append((nx, ny, b, d + 1))
                elif g[nx][ny] == 1 and b == 0 and not seen[1][nx][ny]:
                    seen[1][nx][ny] = True
                    q.append((nx, ny, 1, d + 1))
    return -1


print(bfs(0))
