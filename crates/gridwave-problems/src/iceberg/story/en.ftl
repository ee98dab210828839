rule = Each year, every cell of ice loses 1 for each neighbour of water.
splits = The iceberg falls apart after { $years } { $years ->
        [one] year
       *[other] years
    }.
has-pieces = It then has { $pieces } pieces, which share no side.
never-splits = The iceberg never falls apart, so the answer is 0.
is-gone = It is one piece until its last ice melts, in year { $years }.
some-marked = only the first { $most } pieces are marked

water = water
melted = melted
melted-tip = ice that is gone after year { $year }
height = height { $height }
ice-tip = ice whose height is { $height } at the end
piece = a piece
