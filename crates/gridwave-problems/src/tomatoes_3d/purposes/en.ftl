one-layer = The box has just one layer, so no cell has a neighbour in another.
all-ripe = Every tomato in both layers is ripe at the start, so the answer is 0.
ripens-upwards =
    The one unripe tomato is in the second layer, and its ripe neighbour is in the first.
ripens-downwards =
    The one unripe tomato is in the first layer, and its ripe neighbour is in the second.
last-row-and-next-first =
    The ripe tomato in the first layer is not straight above or below the unripe one in the second,
    so they are not neighbours.
first-row-and-last-before =
    The ripe tomato in the second layer is not straight above or below the unripe one in the first,
    so they are not neighbours.
one-ripe-row = The tomatoes along one edge are all ripe, but the others still need a day.
none-ripe = No tomato is ripe at the start, so none ever ripens.
corners-touch = The only two tomatoes touch just at a corner, so the unripe one never ripens.
ripe-beside-an-empty-cell =
    Every tomato is ripe at the start, and the one empty cell has nothing to ripen.
wider-than-tall =
    The only layer is not square, and the first line gives its columns before its rows.
far-corner =
    Only the last cell of the last layer is ripe, and ripeness must reach the opposite corner.
ripe-at-top-and-bottom =
    A stack of four tomatoes is ripe at both ends, and ripens from both on the same day.
empty-layer-between =
    The middle layer is empty and passes nothing on, so the last layer never ripens.
over-a-wall-and-down =
    Empty cells cut the first layer in two, so ripeness must go through the second and back.
three-different-sides =
    The numbers of columns, rows and layers all differ, and are given in that order.
