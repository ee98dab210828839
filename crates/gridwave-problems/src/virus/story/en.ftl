rule = { $active } of the viruses { $active ->
        [one] wakes and spreads
       *[other] wake and spread
    } a cell a second, also through dormant ones.
is-zero = The answer is 0.
none-is-empty = No cell is empty at the start.
is-full = At best, no cell is empty after { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
last-is-at = No empty cell is taken later than { $cell }. Dormant viruses need not be reached.
is-never-full = No choice takes every empty cell, so the answer is -1.
is-left = This one leaves the fewest, and { $cell } is among them.

empty = empty
empty-tip = an empty cell that is never taken
wall = wall
active = chosen virus
dormant = dormant virus
dormant-tip = a virus that is still dormant at the end
woken = woken virus
woken-tip = a dormant virus that wakes in second { $second }
taken = taken
taken-tip = an empty cell that is taken in second { $second }
taken-in = taken in second
last = last to be taken
left-over = one that is never taken
