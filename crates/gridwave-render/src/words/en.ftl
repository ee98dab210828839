## The clock. $unit is year, day, hour, minute, second, tick or step.

moment = { $unit } { $time }
moment-of = { $moment } of { $last }
frames-shown = { $shown } of the { $all } { $unit }s are shown

## Legends and small print

route = route
trail = { $who }'s trail
has-left = { $who } has left
size = { $rows } x { $cols } cells
layered-size = { $layers } grids of { $rows } x { $cols } cells
several-sizes = { $layers } grids of different sizes
layers-shown = { $shown } of the { $all } grids are shown
scaled-characters = scaled: a character stands for { $rows } x { $cols } cells
scaled-dots = scaled: a dot stands for { $rows } x { $cols } cells
moved-apart = marks that would share a character are moved apart
stretched = stretched to be seen
positions = positions are [row, column]
numbered-names = a name that the font can't write is shown as its number, from 0

## The page

needs-script = This page needs JavaScript to draw the answer.
own-placement = Your own placement
restore = Back to the best
controls = Controls
step-back = Step back
step-forward = Step forward
play = Play
pause = Pause
play-or-pause = Play or pause
time = Time
zoom-out = Zoom out
zoom-in = Zoom in
fit = Fit
show-whole = Show the whole grid
legend = Legend
pointer-help = point at a cell to ask about it, drag to pan, Ctrl+scroll or pinch to zoom
keys-play = plays
keys-step = step
keys-zoom = zoom
keys-pan = + arrows pan
latest-listed = These are the last { $shown } of { $all }. Point at the grid to see the others.
so-far = { $part } of { $total }
in-all-layers = { $score } in all layers
is-here = { $who } is here at { $when }
is-here-and-leaves = { $who } is here at { $when }, and leaves at { $then }

## Beside a refused input

help = help
