import sys
from collections import deque

input = sys.stdin.readline


def solve():
    h, w = map(int, input().split())
    g = [input().strip() for _ in range(h)]
    fire = [[-1] * w for _ in range(h)]
    dist = [[-1] * w for _ in range(h)]
    fq, q = deque(), deque()
    for i in range(h):
        for j in range(w):
            if g[i][j] == "F":
                fq.append((i, j))
                fire[i][j] = 0
            elif g[i][j] == "J":
                q.append((i, j))
                dist[i][j] = 0
    while fq:
        x, y = fq.popleft()
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < h and 0 <= ny < w and fire[nx][ny] < 0 and g[nx][ny] != "#":
                fire[nx][ny] = fire[x][y] + 1
                fq.append((nx, ny))
    while q:
        x, y = q.popleft()
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if not (0 <= nx < h and 0 <= ny < w):
                return dist[x][y] + 1
            if dist[nx][ny] >= 0 or g[nx][ny] == "#":
                continue
            if fire[nx][ny] < 0 or fire[nx][ny] > dist[x][y] + 1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return "IMPOSSIBLE"


print(solve())
