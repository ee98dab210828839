misses-placements =
    Your program never tries some sets of three walls. Can its loops pick the first cell, the last
    cell, two cells of one row, and a later cell that lies further to the left?

new-walls-count-as-safe =
    Your answers are 3 too high. Are the new walls among the cells that you count as safe?

fewer-than-three-walls =
    Your program also tries fewer than three new walls. Can two of its three be the same cell, or
    land on a cell that is not empty?

map-not-restored =
    The virus of one trial is still there in the next. Does each trial spread on a copy of the map,
    and is that a copy of every row too?

every-order-of-the-walls =
    Your answers are right so far, but each placement costs too much. Three walls can be picked in
    six orders, which all give the same map, and copy.deepcopy is slow. In Python, --language pypy
    may pass as it is; on a slow machine, try --time-scale 2. Is each set of three tried only once?
    .in-playground =
        Your answers are right so far, but each placement costs too much. Three walls can be picked in
        six orders, which all give the same map, and copy.deepcopy is slow. A Python program may pass
        as it is if you submit it as PyPy3. Is each set of three tried only once?
