# Its table has a second name in `search`. <b>Not bold</b></script>
from collections import deque


def search(maze: list[str], far: list[list[int]]) -> None:
    far[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if y < 0 or y >= len(maze) or x < 0 or x >= len(maze[0]):
                continue
            if maze[y][x] == "1" and far[y][x] == 0:
                far[y][x] = far[r][c] + 1
                queue.append((y, x))


def main() -> None:
    rows, cols = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[0] * cols for _ in range(rows)]
    search(maze, dist)
    print(dist[rows - 1][cols - 1])


main()
