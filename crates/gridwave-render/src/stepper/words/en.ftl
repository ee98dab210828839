title = Your program, step by step
needs-script-to-step = This page needs JavaScript to step through the program.
run-ended = The run takes { $steps } steps, and ends on line { $line }.
run-crashed = The run crashes at step { $steps }, on line { $line }.
run-cut = The run was cut off after { $steps } steps. The program had not ended.
steps-left-out = In long loops, { $count } steps were left out.
go-to-end = Go to the last step

## The controls

step-controls = Controls of the steps
round-back = Back a round
line-back = Back a line
line-forward = Forward a line
round-forward = Forward a round
run-play = Play
run-pause = Pause
scrubber = Step
step-of = step { $step } of { $last }
round-of = round { $round } of { $last }
click-help = Click a cell to go to the line that last changed it, or a line to go to its next step. The
    number after a line counts the steps of all its statements, and a bar marks a line with a fact. A
    frame marks a cell that the line names, and a ring the cell last taken from a queue. A cell's
    corner has what the input says there.
keys-line = go by a line
keys-round = + arrows go by a round
keys-run = plays

## One step

source = Source
line = Line { $line }
visit-of = visit { $visit } of { $last } to this line
is-true = true
is-false = false
cells-written = { $count } cells are written
put-in = gets { $entries }
taken-out = gives { $entries }
given-at-the-start = The globals are shown as the program begins. A cell that leads here has not changed since.
skipped-here = { $count } steps are left out after this one. What they changed is shown here.

## The variables

variables = Variables
globals = Globals
printed = Printed
layer = layer { $layer }
settled = no more changes
queue-empty = empty
queue-length = length { $count }
never-filled = always empty
next-change = Go to its next change
last-taken = last taken

## In a terminal

rounds-legend = A table or a counter is shown if it has changed, and < follows each cell that has.
whole-run = After all { $last } steps
before-rounds = Before the first round (steps { $first } to { $last })
after-round = After round { $round } (steps { $first } to { $last })
rounds-left-out = ... { $count } more { $count ->
        [one] round
       *[other] rounds
    } ...
no-table-changed = No table has changed.
