one-visited-flag =
    Your search never enters a cell again once a route that has broken a wall has been there. Is
    a later arrival that can still break a wall worth no more than that one?

one-by-one-grid =
    Your program fails when the start is the goal. Does it test for the goal before the first
    step, or only after one?

must-break-a-wall =
    Your program counts only routes that break a wall. Must a route break one?

breaks-many-walls =
    Your routes break more than one wall. After a break, does every later cell of that route
    remember it?

never-breaks-a-wall =
    Your routes never break a wall. What does your search do at a wall while the break is unspent,
    and is the goal looked at in both states?

breaks-only-if-stuck =
    Your program breaks a wall only when there is no other way. Can a break also make a route
    shorter?

one-search-per-wall =
    Your answers are right so far, but the time grows with the number of walls as well as with the
    grid. Could one search try them all, if it knew for each route whether it has broken one?

crosses-walls-straight =
    Your routes go through a broken wall only in a straight line. Once a route stands where the
    wall was, which ways may it go on?
