waits-for-dormant-viruses =
    Your clock runs on until the dormant viruses are reached too. Which cells have to be taken for
    the laboratory to be full?

dormant-virus-is-a-wall =
    In your program, the spread stops at a dormant virus. What happens to one when an active virus
    comes next to it?

dormant-virus-is-free =
    In your program, crossing a dormant virus takes no time. Its own time may not count for the
    answer, but when are the cells behind it reached?

nothing-to-fill =
    Your program fails when no cell is empty at the start. How long does it take to fill nothing?

no-check-for-leftovers =
    Your program takes the time of a choice that leaves a cell empty. When the spread ends, is
    every empty cell taken?

one-failure-spoils-all =
    Your program prints -1 if any choice fails, though another fills the laboratory. What does min
    make of a -1 that stands for failure?

wakes-every-virus =
    In your program, all the viruses start awake. Do only the chosen ones go into the queue?

tries-permutations =
    Your answers are right so far, but the same viruses are tried again and again. Does it matter
    which of them was chosen first, and where does the search for the next one start?

needs-dormant-viruses =
    Your program prints -1 if a dormant virus is never reached, though every empty cell is. Which
    cells have to be taken for the laboratory to be full?
