rule = A bridge is a chain of cells of sea that joins two islands. It may bend.
is-built = A shortest bridge has { $length } { $length ->
        [one] cell
       *[other] cells
    }.
joins = Of the { $islands } islands, it joins those at { $from } and { $to }. Neither shore is counted.

sea = sea
one-island = one end's island
other-island = the other end's
island = other islands
bridge = bridge
bridge-tip = cell { $step } of the bridge
landing = the bridge's end
