"""Right: the whole garden is one big integer, with a bit for each cell."""

from itertools import combinations

n, m, g, r = map(int, input().split())
soil = 0
sites = []
for i in range(n):
    for j, kind in enumerate(input().split()):
        bit = 1 << (i * (m + 1) + j)
        if kind != "0":
            soil |= bit
        if kind == "2":
            sites.append(bit)


def spread(cells: int) -> int:
    return cells << 1 | cells >> 1 | cells << (m + 1) | cells >> (m + 1)


def flowers(green: int, red: int) -> int:
    dry = soil & ~(green | red)
    count = 0
    while green and red:
        green, red = spread(green) & dry, spread(red) & dry
        dry &= ~(green | red)
        both = green & red
        count += both.bit_count()
        green, red = green ^ both, red ^ both
    return count


best = 0
for used in combinations(sites, g + r):
    for greens in combinations(used, g):
        best = max(best, flowers(sum(greens), sum(used) - sum(greens)))
print(best)
