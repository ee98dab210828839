swans-side-by-side = The lake is just the two swans, side by side, so no day has to pass.
one-cell-of-ice = One cell of ice lies between the swans, and their own cells are the only water.
no-water-but-the-swans =
    The swans' own cells are the only water, and each melts one of the two cells of ice between.
corners-touch = The swans touch only at a corner, so they must wait for the ice to melt.
other-corners-touch = The swans touch only at a corner, so they must wait for the ice to melt.
two-days-of-ice = Four cells of ice lie between the swans, and melt by one cell a day from each end.
pond-between =
    A cell of water with no swan lies in the ice between the swans, and melts that ice too.
open-water = A cell of water links the swans from the start, and swimming takes no time.
two-ponds-one-cell-apart = One cell of ice parts the swans' ponds, and it melts on the first day.
two-ponds-two-cells-apart = Two cells of ice part the swans' ponds, and both melt on the first day.
two-ponds-three-cells-apart =
    Three cells of ice part the swans' ponds, and the middle one melts only on the second day.
two-ponds-four-cells-apart =
    Four cells of ice part the swans' ponds, and the middle two both melt on the second day.
first-swan-on-the-shore =
    The first swan's only neighbour is ice, which melts because the swan's cell is water.
second-swan-on-the-shore =
    The second swan's only neighbour is ice, which melts because the swan's cell is water.
water-behind-the-swans =
    The other water lies behind the swans, so only their own cells melt the ice between them.
ice-behind-the-swans = Water links the swans from the start, so the ice behind them does not matter.
side-by-side-in-ice =
    The swans are neighbours in a lake that is otherwise ice, so no day has to pass.
pond-between-two-ponds =
    A pond with no swan lies between the swans' ponds, so all the ice melts on the first day.
two-ponds-between =
    Three stretches of ice part the swans, and all melt at once, so the thickest sets the day.
wide-ponds-far-apart =
    Six cells of ice part the swans' ponds, and only the melting takes days, not the swim.
no-ice = The lake has no ice at all, so no day has to pass.
ponds-touch-at-a-corner = The swans' ponds touch only at a corner, which does not link them.
ponds-touch-at-the-other-corner = The swans' ponds touch only at a corner, which does not link them.
way-round-below = Ice lies between the swans, but water leads round it from the start.
way-round-above = Ice lies between the swans, but water leads round it from the start.
thin-ice-round-the-back =
    The ice is thick on the straight way between the swans, and a longer way opens sooner.
thin-ice-round-the-front =
    The ice is thick on the straight way between the swans, and a longer way opens sooner.
pond-off-the-way =
    A cell of water beside the straight way between the swans melts the ice on it a day sooner.
solid-strip = The swans are in opposite corners of a narrow lake, and every other cell is ice.
solid-square =
    The swans are in opposite corners of a square of ice, whose middle melts on the second day.
knights-move = The swans are a knight's move apart, and all the ice melts on the first day.
first-water-is-the-second-swans =
    Only the second swan has a neighbour of water, but the ice melts from both swans' cells.
wall-across = A line of ice, one cell thick, cuts the whole lake in two, with a swan on each side.
