rule = Each second the fire spreads a cell, and then the runner takes a step.
is-out = The runner is out after { $time } { $time ->
        [one] second
       *[other] seconds
    }.
last-step = His last step, from { $cell } off the grid, takes a second too.
is-trapped = The runner can't get out: IMPOSSIBLE.
is-cut-off = The fire cuts off every way. It reaches him at { $cell }, in second { $time }.
is-walled-in = Walls shut him in.

floor = floor
floor-tip = floor that the fire never reaches
wall = wall
wall-tip = a wall
fire = fire
fire-tip = on fire from the start
burns-tip = floor that burns from second { $time }
fire-comes = numbers: the fire comes in second
runner = runner
