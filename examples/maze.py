# A program for the maze (2178), with one mistake. Can the judge find it?
from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
steps = [[0] * cols for _ in range(rows)]
steps[0][0] = 1
waiting = deque([(0, 0)])
while waiting:
    r, c = waiting.pop()
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < rows and 0 <= x < cols and maze[y][x] == "1" and not steps[y][x]:
            steps[y][x] = steps[r][c] + 1
            waiting.append((y, x))
print(steps[rows - 1][cols - 1])
