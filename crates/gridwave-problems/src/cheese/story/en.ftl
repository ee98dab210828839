rule = Each hour, all cheese that touches the air melts.
is-gone = The cheese is gone after { $hours } { $hours ->
        [one] hour
       *[other] hours
    }, and { $last } { $last ->
        [one] cell melts
       *[other] cells melt
    } in the last.
holes-wait = A hole holds no air until the cheese round it has opened.

cheese = cheese
air = air
hole = closed hole
opened = opened hole
opens-tip = a hole that opens in hour { $hour }
melts-tip = cheese that melts in hour { $hour }
melted-in = melted in hour
just-melted = just melted
last = melted in the last hour
