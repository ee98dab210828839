moves-diagonally =
    In your program, something passes between cells that touch only at a corner. How many
    neighbours does a cell have here?

updates-in-place =
    In your program, something spreads more than one cell in a step. Can a cell that has just
    been reached pass it on in the same step?

one-source-only =
    Your program spreads from only one of the starting cells. How many can there be?

steps-before-checking =
    Your program fails when there is nothing to wait for. Which happens first in it: the first
    step, or the first check?

rescans-every-step =
    Your answers are right so far, but the time grows with the number of steps as well as with
    the grid. How much of the last step's work does each step do again?

misses-a-direction =
    Your program never steps in one of the four directions. Write out the steps that your loop
    really takes: are up, down, left and right each there once?

stops-among-neighbours =
    Your program leaves some of a cell's neighbours untried. When it is done with one neighbour,
    does the loop go on to the next, or does a break or a return end it?

skips-an-edge =
    Your program leaves out the first or the last row or column. Does each loop and each test of
    the bounds take in index 0, and the last index too?

wraps-round-the-edge =
    In your program, a step off one edge of the grid comes back in at the opposite edge. What
    does an index of -1 mean in Python, or a column past the end in a flat array? Are all four
    bounds checked?

coordinates-swapped =
    Somewhere your program takes a cell's row for its column, and its column for its row. Are
    the two in the same order wherever a cell is stored, queued and taken out?

rows-share-a-list =
    When your program marks one cell, it marks the whole column. Is each row of that array a
    list of its own, or is it one list many times over, as [[0] * m] * n makes it?

stack-for-queue =
    Your search goes on from the newest cell, so it does not reach the cells in order of time.
    From which end of the queue does it take?

uneven-rounds =
    One round of your search does not handle exactly the cells that were waiting when it began.
    What bounds the round's loop, and does the queue's size change while it runs?

one-coordinate-for-both =
    Your program works out both of a neighbour's coordinates from the same one. Does the new row
    come from the row, and the new column from the column?

spread-stops-early =
    In your program, nothing spreads further than one step. Is each cell that is reached put in
    the queue, and does the loop go on until that is empty?

walls-ignored =
    In your program, something passes through cells that should stop it. Which cells may be
    entered, and does every search test for that?

always-the-same =
    Your program prints the same whatever the input. Are the starting cells found and queued? Is
    a cell compared with a value of its own type? Does the count reach the answer?

one-search-per-source =
    Your answers are right so far, but the time grows with the number of starting cells as well
    as with the grid. Does each need a search of its own, or can they all start in one queue?

step-for-each-cell =
    In your program, time goes on once for each cell that is handled, though many cells are
    reached at the same time. What has to be done once a step, and what once a cell?

later-arrival-wins =
    Your program prints the time of the last way to the goal, and not that of the first. When the
    goal is reached again, what happens to the time that was noted?
