"""Solves the problem that its first argument names, with the mistakes that the others name."""

import sys
from itertools import combinations

problem, *mistakes = sys.argv[1:]
header, *lines = sys.stdin.read().splitlines()
grid = {(r, c): x for r, line in enumerate(lines) for c, x in enumerate(line.replace(" ", ""))}
steps = [(-1, 0), (0, -1), (0, 1), (1, 0)]
if "moves-diagonally" in mistakes:
    steps += [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def holding(kinds):
    return {cell for cell in grid if grid[cell] in kinds}


def around(cells):
    return {(r + down, c + right) for r, c in cells for down, right in steps} & grid.keys()


def pond(cells, water):
    seen = set(cells)
    if "deep-recursion" in mistakes:
        flood(min(cells), water, seen)
    while cells:
        cells = around(cells) & water - seen
        seen |= cells
    return seen


def flood(cell, water, seen):
    seen.add(cell)
    for near in around([cell]):
        if near in water and near not in seen:
            flood(near, water, seen)


def melted(water, swans):
    if "swan-cell-not-water" in mistakes:
        return around(water - swans)
    if "only-swan-ponds-melt" in mistakes:
        return around(pond(swans, water))
    if "melts-in-place" in mistakes:
        for cell in grid:
            if cell in water:
                water |= around([cell])
        return water
    return around(water)


def lake():
    water, swans = holding(".L"), holding("L")
    for day in range(len(grid) + 1):
        checks = day > 0 or "melts-before-checking" not in mistakes
        if checks and swans <= pond({min(swans)}, water):
            return day
        water |= melted(water, swans)
    return -1


def flowers(green, red):
    dry = holding("2" if "plain-soil-blocks" in mistakes else "12") - green - red
    if "colours-out-of-step" in mistakes:
        green = around(green) & dry
        dry -= green
    count = 0
    while green or red:
        if "ignores-arrival-time" in mistakes:
            count += len(around(green) & red)
        green, red = around(green) & dry, around(red) & dry
        dry -= green | red
        both = green & red
        count += len(both)
        red -= both
        if "flowers-keep-spreading" not in mistakes:
            green -= both
    return count


def garden():
    greens, reds = map(int, header.split()[2:])
    best = 0
    for poured in combinations(sorted(holding("2")), greens + reds):
        for green in combinations(poured, greens):
            best = max(best, flowers(set(green), set(poured) - set(green)))
            if "misses-placements" in mistakes:
                break
    return best


print(lake() if problem == "lake" else garden())
