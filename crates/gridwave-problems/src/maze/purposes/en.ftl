one-way = The maze is 2 by 2 with one wall, and both ends of its only route are counted.
all-open = The maze is 2 by 2 with no wall, so two routes are equally short.
wider-than-tall = The maze is not square, and its only route runs along two of its edges.
dead-end = One of the two ways from the start is a dead end, whose cells are not counted.
open-room = There is no wall, so many routes are equally short, and none of them uses every cell.
must-go-up = The only route has to lead away from its end for two steps.
must-go-up-twice = The only route has to turn away from its end twice.
must-go-far-up = The only route has to lead away from its end for three steps.
up-round-a-room = Many ways cross an open room, and then every route has to lead away from its end.
long-way-and-short-way = A route can pass a wall on either side, and one side is shorter.
tempting-detour = Two routes part at the start, and the winding one is two cells longer.
across-the-edge =
    Two open cells on an edge are walled off, and no step leads there from the opposite edge.
spiral = The only route winds so much that it takes steps in all four directions.
