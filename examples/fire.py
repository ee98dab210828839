# A program for the fire (4179), with one mistake. Step through it, and see what it does.
from collections import deque

rows, cols = map(int, input().split())
plan = [input() for _ in range(rows)]
burns = [[0] * cols for _ in range(rows)]
minute = [[0] * cols for _ in range(rows)]
fire: deque[tuple[int, int]] = deque()
runner: deque[tuple[int, int]] = deque()
for r in range(rows):
    for c in range(cols):
        if plan[r][c] == "F":
            burns[r][c] = 1
            fire.append((r, c))
        if plan[r][c] == "J":
            minute[r][c] = 1
            runner.append((r, c))

while fire:
    r, c = fire.popleft()
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < rows and 0 <= x < cols and plan[y][x] != "#" and not burns[y][x]:
            burns[y][x] = burns[r][c] + 1
            fire.append((y, x))

answer = "IMPOSSIBLE"
while runner:
    r, c = runner.popleft()
    if r in (0, rows - 1) or c in (0, cols - 1):
        answer = str(minute[r][c])
        break
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if plan[y][x] == "#" or minute[y][x]:
            continue
        if minute[r][c] + 1 < burns[y][x]:
            minute[y][x] = minute[r][c] + 1
            runner.append((y, x))
print(answer)
