from collections import deque
from itertools import combinations

n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
viruses = [(i, j) for i in range(n) for j in range(n) if g[i][j] == 2]
empty = sum(row.count(0) for row in g)
INF = 10**9


def spread(active):
    dist = [[-1] * n for _ in range(n)]
    for x, y in active:
        dist[x][y] = 0
    q, left, last = deque(active), empty, 0
    while q:
        x, y = q.popleft()
        for nx, ny in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] < 0 and g[nx][ny] != 1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
                if g[nx][ny] == 0:
                    left -= 1
                    last = max(last, dist[nx][ny])
    return last if left == 0 else INF


best = min(spread(active) for active in combinations(viruses, m))
print(best if best < INF else -1)
