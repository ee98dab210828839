melts-before-checking =
    Your program fails when the swans can meet before any ice has melted. Which happens first in
    it: the first thaw, or the first check? Is day 0 among the days that it tries?

swan-cell-not-water =
    Ice that touches only a swan does not melt on time in your program. What is under a swan?

only-swan-ponds-melt =
    In your program, water without a swan melts no ice. Which cells does the first day's thaw
    start from?

melts-in-place =
    Your ice melts more than one layer a day. Can a cell that melted today melt its neighbour on
    the same day?

moves-diagonally =
    Your swans or your thaw slip between cells that touch only at a corner. How many neighbours
    does a cell have here?

rescans-every-day =
    Your answers are right so far, but the time grows with the number of days as well as with
    the lake. How much of yesterday's work does each day do again?

swans-on-ice =
    Your program does not treat a swan's own cell as water. What is under a swan?

ice-left-unmelted =
    In your program, much of the ice that touches water does not melt on time. Does the thaw
    start from all the water? Does a melted cell become water on the map, and melt its
    neighbours on the next day?

makes-no-progress =
    Your program is right if the swans meet at once, but gets stuck when they must wait. Does each
    turn of its loop get further than the last? Does any ice ever turn to water, and is what one
    day finds handed on to the next?

always-zero =
    Your program prints 0 whatever the lake. Are both swans' places kept, or does one overwrite
    the other? Does ice stop the swan, and is the day ever counted up?

swan-waits-on-water =
    Your swan takes days to cross open water. Which cells can it reach today, and which must wait
    for tomorrow?

adds-up-days =
    Your program adds up the days on which a route's cells melt. They all melt at the same time,
    so which of them decides when the route opens?

first-route-wins =
    Your program settles for the first route that it finds, though another opens sooner. Does it
    always go on with the route that opens earliest?

visited-not-reset =
    Your program finds the way only on the first day that it tries; later it finds the cells
    taken. Does what one day's search has marked still stand in the way of the next?

search-skips-the-day =
    Your program sometimes passes over the first day on which the swans can meet. When a day is
    found good, can it still become the answer? Is the last day that is left tried too?

bound-too-low =
    Your program never tries a day past some bound, and the answer can be later. What is the
    last day that it considers, and how late can the swans meet?

day-counted-amiss =
    Your program prints twice the right number of days. How often is the day counted up for each
    thaw?

melts-all-at-once =
    After the first day, no ice stops your swan. Can a cell that melted today melt its neighbour
    on the same day? Is what waits for tomorrow kept apart from today's work, for the thaw and for
    the swan?

melts-when-queued =
    Your program joins cells through ice that only melts tomorrow. When does a cell become water:
    as it is noted for tomorrow, or once tomorrow has come?

counts-cells-of-ice =
    Your program counts the cells of ice on a route. Do they melt one a day, or wherever water
    touches them?

prints-the-last-try =
    Your program prints the last day that it tried, whether or not the swans could meet on it.
    Which variable holds the first good day when the loop ends?

keeps-the-wrong-half =
    Your program ends at the first or the last day that it considers, far from the answer. If the
    swans can meet on some day, does it go on to earlier days, or to later ones?

union-find-skips-the-roots =
    In your program, cells that water links do not always count as linked. When two ponds meet, do
    all of their cells belong together afterwards? If it keeps sets, does it link and compare
    their roots?

tests-the-cell-it-leaves =
    Your swan steps onto ice, and then waits even for water. Which cell does it test for ice:
    the one that it is on, or the one that it steps to?

meeting-not-noticed =
    Your program prints the last day that it considers, wherever the swans are. Can its test for
    the other swan ever be true? Is the day on which it first is true the one that is printed?

meets-in-a-line =
    Your swans meet as soon as one reaches the other's row or column. Does the test for the
    other swan ask for both to be the same?

swan-misplaced =
    Your program takes one swan to be in the top left corner, wherever it is. Is each swan's
    place stored in a variable of its own?

swan-overwritten =
    Your program loses a swan that is in the first row or column. How do you tell that no swan has
    been found yet?
