import sys
from collections import deque

input = sys.stdin.readline
dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]
fires, people = deque(), deque()


def burn(g, h, w):
    for _ in range(len(fires)):
        x, y = fires.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < h and 0 <= ny < w and g[nx][ny] in ".@":
                g[nx][ny] = "*"
                fires.append((nx, ny))


def run(g, h, w):
    t = 0
    while people:
        t += 1
        burn(g, h, w)
        for _ in range(len(people)):
            x, y = people.popleft()
            if x in (0, h - 1) or y in (0, w - 1):
                return t
            for i in range(4):
                nx, ny = x + dx[i], y + dy[i]
                if g[nx][ny] == ".":
                    g[nx][ny] = "@"
                    people.append((nx, ny))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    w, h = map(int, input().split())
    g = [list(input().strip()) for _ in range(h)]
    fires.clear()
    people.clear()
    for i in range(h):
        for j in range(w):
            if g[i][j] == "*":
                fires.append((i, j))
            elif g[i][j] == "@":
                people.append((i, j))
    print(run(g, h, w))
