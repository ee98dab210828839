from collections import deque

n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]


def melt():
    q = deque([(0, 0)])
    seen = [[False] * m for _ in range(n)]
    gone = []
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and not seen[nx][ny]:
                seen[nx][ny] = True
                if g[nx][ny] == 0:
                    q.append((nx, ny))
                else:
                    gone.append((nx, ny))
    for x, y in gone:
        g[x][y] = 0


hours, last = 0, sum(map(sum, g))
while True:
    melt()
    hours += 1
    left = sum(map(sum, g))
    if left == 0:
        break
    last = left
print(hours)
print(last)
