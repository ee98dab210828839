counts-visited-cells =
    Your count includes cells that are on no shortest route. Does it go up for each cell that the
    search visits, or does each cell keep its own distance from the start?

only-right-and-down =
    Your program fails when the route has to go up or to the left. Can a cell's distance always be
    worked out from the cells above it and to its left?

first-dfs-route =
    Your program prints the length of a route, but not of a shortest one. Is the first route that
    a depth-first search finds the best? Which search reaches the cells in order of distance?

tries-every-route =
    Your answers are right so far, but the time doubles with each fork that joins up again. Must
    a cell be visited once for each route through it? Which search needs each cell only once?
