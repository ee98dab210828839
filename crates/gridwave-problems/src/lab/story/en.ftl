rule = Three walls are built on empty cells. Then the virus spreads wherever it can.
stay-safe = At best, { $safe } { $safe ->
        [one] cell stays
       *[other] cells stay
    } safe.
walls-are-at = The new walls, which are not counted, are at { $walls }.

empty = empty
wall = wall
new-wall = new wall
virus = virus
virus-tip = a virus from the start
infected = infected
infected-tip = infected in step { $step }
infected-at = infected in step
safe = safe
safe-tip = a cell that the virus never reaches
