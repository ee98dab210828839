one-virus = There is one virus and no wall, so it must fill the laboratory from its corner.
nothing-to-fill = Every cell but the one virus is a wall, so no cell is empty and the answer is 0.
only-viruses =
    No cell is empty, so the answer is 0, though the viruses that are not chosen could be reached.
only-viruses-apart =
    No cell is empty, so the answer is 0, though walls keep two viruses dormant for ever.
dormant-virus-comes-last =
    The only empty cell is taken before the dormant virus is reached, and the time ends there.
through-a-dormant-virus =
    Whichever virus wakes, one empty cell lies behind the dormant one, which takes a second to wake.
through-three-dormant-viruses =
    A chain of four viruses links two empty cells, and each dormant one takes a second to wake.
dormant-virus-shut-in =
    One virus is walled in, so choosing it fills nothing, and it need not be reached.
empty-cell-shut-in =
    One empty cell touches another only at a corner and is never taken, so the answer is -1.
two-rooms-one-virus =
    Two closed rooms have a virus each, but only one may wake, so every choice leaves empty cells.
one-for-each-room =
    Two of three viruses wake, and only a choice of one in each closed room fills both.
middle-virus-is-best =
    Any one of three viruses can fill the laboratory, but the middle one does it soonest.
all-wake = There are just as many viruses as are to wake, so all three spread at once.
