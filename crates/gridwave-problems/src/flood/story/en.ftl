rule = Each minute the water spreads a cell, and then the hedgehog takes a step.
is-out = The hedgehog is in the den after { $time } { $time ->
        [one] minute
       *[other] minutes
    }.
last-step = The den at { $cell } never floods.
is-trapped = The hedgehog can't reach the den: KAKTUS.
is-cut-off = No way stays dry for long enough. The water reaches it at { $cell }, in minute { $time }.
is-walled-in = Rocks block every way to the den.

floor = dry ground
floor-tip = ground that the water never reaches
wall = rock
wall-tip = a rock
fire = water
fire-tip = water from the start
burns-tip = ground that floods in minute { $time }
fire-comes = numbers: the water comes in minute
runner = hedgehog
