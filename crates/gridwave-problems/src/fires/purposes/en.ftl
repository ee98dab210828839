no-fire = Nothing burns, so no cell is ever closed to the runner.
runner-alone = The building is just the runner's cell, and the step off the grid still counts.
on-the-rim = The runner starts on the rim, and gets out with his first step.
one-row =
    The map is one line of three cells, so even the middle one, where the runner is, is on the rim.
walled-in = Nothing burns, but walls surround the runner, so he can't get out.
tie-for-the-exit =
    The fire takes the only exit in the very second in which the runner would enter it.
fire-just-behind = The fire takes each cell just as the runner leaves it, which does him no harm.
fire-walled-off =
    The fire touches the runner's cell only at a corner, and walls keep it from spreading.
first-fire-blocks =
    Two cells are on fire, and the first in the input takes the only exit before the runner can.
last-fire-blocks =
    Two cells are on fire, and the last in the input takes the only exit before the runner can.
exit-only-at-a-corner =
    The only floor on the rim touches the runner's cell just at a corner, so he can't get out.
fire-well-behind = The runner's whole way out burns in the end, but only after he has passed.
near-exit-burns = The fire takes the nearest exit first, so the runner must use a farther one.
one-wide-fire =
    The fire comes along a narrow passage, and cuts the only way out a second ahead of the runner.
fire-behind-the-wall-below =
    Just one wall lies between the fire and the runner's way out, and the fire can't cross it.
fire-behind-the-wall-above =
    Just one wall lies between the fire and the runner's way out, and the fire can't cross it.
same-map-twice = The same map comes twice, so the same answer is due on two lines.
fire-and-then-none = The first map has a fire, and nothing burns in the second.
fire-still-waiting =
    The runner leaves the first map while its fire is still spreading, and the second has none.
out-and-then-walled-in = The runner gets out of the first map, but is walled in on the second.
walled-in-and-then-out = Fire surrounds the runner on the first map, but he gets out of the second.
large-and-then-small = The second map is smaller than the first, so its rim lies elsewhere.
left-early-and-then-far =
    The runner is soon out of an open, burning map, and needs longer on the next, which has no fire.
three-maps = There are three maps of different sizes, and the runner gets out of all but the second.
