no-fire = Nothing burns, so no cell is ever closed to the runner.
runner-alone = The building is just the runner's cell, and the step off the grid still counts.
walled-in = Nothing burns, but walls surround the runner, so he can't get out.
tie-for-the-exit =
    The fire takes the only exit in the very minute in which the runner would enter it.
fire-just-behind = The fire takes each cell just as the runner leaves it, which does him no harm.
fire-walled-off =
    The fire touches the runner's cell only at a corner, and walls keep it from spreading.
first-fire-blocks =
    Two cells are on fire, and the first in the input takes the only exit before the runner can.
last-fire-blocks =
    Two cells are on fire, and the last in the input takes the only exit before the runner can.
on-the-rim-beside-fire =
    The runner starts on the rim next to the fire, and gets out with his first step.
exit-only-at-a-corner =
    The only floor on the rim touches the runner's cell just at a corner, so he can't get out.
fire-well-behind = The runner's whole way out burns in the end, but only after he has passed.
near-exit-burns = The fire takes the nearest exit first, so the runner must use a farther one.
fire-well-ahead = The only exit is on fire from the start, so the runner can't get out.
one-wide-fire =
    The fire comes along a narrow passage, and cuts the only way out a minute ahead of the runner.
fire-shut-in-a-room = Walls shut the fire in on all four sides, so the runner's way out never burns.
fire-behind-the-wall-above =
    Just one wall lies between the fire and the runner's way out, and the fire can't cross it.
fire-behind-the-wall-below =
    Just one wall lies between the fire and the runner's way out, and the fire can't cross it.
