rule = A route goes from the top left to the bottom right, through open cells.
rule-with-a-break = A route goes from the top left to the bottom right, and may break one wall.
is-reached = A shortest route has { $count } { $count ->
        [one] cell
       *[other] cells
    }.
both-ends-count = Both of its ends are counted.
breaks = It breaks the wall at { $cell }. The route's first and last cells are counted.
breaks-none = It needs no break. The route's first and last cells are counted.
is-unreachable = There is no route, so the answer is -1.
one-is-too-few = Every way to the goal has at least two walls.

open = open
open-tip = an open cell that the search does not get to
wall = wall
reached = reached
reached-tip = cell { $count } of a shortest route to here
reached-unbroken-tip = cell { $count } of a shortest route to here with no break
reached-broken = reached through a wall
reached-broken-tip = cell { $count } of a route that has broken a wall
numbers = numbers: cells from the start
numbers-unbroken = cells from the start (no wall broken)
numbers-broken = cells from the start (a wall broken)
broken-wall = broken wall
broken-wall-tip = the wall that is broken, as cell { $count } of the route
walker = walker
goal = goal
