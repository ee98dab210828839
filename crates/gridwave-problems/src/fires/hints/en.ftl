state-kept-between-maps =
    Your program is right on each map alone, and wrong when another comes before it. Which
    queues, arrays and flags still hold something when the next map begins?

not-a-line-a-map =
    With several maps, your program does not print one answer for each. Does it go on to the next
    map after an answer, and does each answer end its line?

fire-burns-walls =
    In your program, the fire passes through walls. Which cells may it take, and does its search
    test for that as the runner's does?
