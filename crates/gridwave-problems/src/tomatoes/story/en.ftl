rule = Each day, every tomato beside a ripe one ripens.
rule-with-layers = Each day, every tomato beside, above or below a ripe one ripens. Layer 1 is the lowest.
layer = layer { $layer }
in-layer = { $cell } in layer { $layer }
some-layers = only some of the { $all } layers are drawn
is-zero = The answer is 0.
none-is-unripe = No tomato is unripe at the start.
is-ripe = The box is ripe after { $days } { $days ->
        [one] day
       *[other] days
    }.
last-is-at = No tomato ripens later than the one at { $cell }.
is-never-ripe = The box never ripens, so the answer is -1.
is-never-touched = Nothing ripe ever touches the tomato at { $cell }.

unripe = unripe
unripe-tip = a tomato that never ripens
empty = empty
empty-tip = an empty cell
ripe = ripe
ripe-tip = ripe from the start
ripens-tip = a tomato that ripens on day { $day }
ripened-on = ripened on day
just-ripened = just ripened
last-to-ripen = last to ripen
left-over = one that never ripens
