"""Wrong: the loop melts first and asks afterwards."""

height, width = map(int, input().split())
lake = {(r, c): cell for r in range(height) for c, cell in enumerate(input())}
first, second = (at for at, cell in lake.items() if cell == "L")
water = {at for at, cell in lake.items() if cell != "X"}


def around(cells: set[tuple[int, int]]) -> set[tuple[int, int]]:
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return {(r + down, c + right) for r, c in cells for down, right in steps} & lake.keys()


days = 0
reached = {first}
while second not in reached:
    days += 1
    water |= around(water)
    while more := (around(reached) & water) - reached:
        reached |= more
print(days)
