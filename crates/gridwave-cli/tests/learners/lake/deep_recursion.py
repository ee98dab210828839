"""Right on small lakes, but the swan swims by recursion."""

import sys

_, size, *rows = sys.stdin.read().split()
stride = int(size) + 1
board = list("#" * stride + "#".join(rows) + "#" * (stride + 1))
STEPS = (1, -1, stride, -stride)
visited = {board.index("L")}


def swim(cell: int, blocked: list[int]) -> bool:
    for step in STEPS:
        if cell + step in visited or board[cell + step] == "#":
            continue
        visited.add(cell + step)
        if board[cell + step] == "X":
            blocked.append(cell + step)
        elif board[cell + step] == "L" or swim(cell + step, blocked):
            return True
    return False


edge = list(visited)
thawed = [cell for cell, kind in enumerate(board) if kind in ".L"]
for day in range(len(board)):
    starts, edge = edge, []
    if any(swim(start, edge) for start in starts):
        print(day)
        break
    thawed = list({cell + step for cell in thawed for step in STEPS if board[cell + step] == "X"})
    for cell in thawed:
        board[cell] = "."
