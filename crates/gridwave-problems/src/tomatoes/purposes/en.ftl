one-day = Only one tomato is unripe, and it ripens on the first day.
all-ripe = Every tomato is ripe at the start, so the answer is 0.
two-days = One tomato touches the ripe one only at a corner, so it ripens on the second day.
corners-touch = The only two tomatoes touch just at a corner, so the unripe one never ripens.
none-ripe = No tomato is ripe at the start, so none ever ripens.
ripe-beside-an-empty-cell =
    Every tomato is ripe at the start, and the one empty cell has nothing to ripen.
one-unripe-tomato-alone = The box holds just one tomato, which is unripe and can't ripen by itself.
ripens-up-and-left =
    The only ripe tomato is in the bottom right corner, so ripeness has to pass up and left.
wider-than-tall = The box is not square, and the first line gives its columns before its rows.
ripe-at-both-ends = A line of tomatoes is ripe at both ends, and ripens from both on the same day.
way-round = Empty cells block the straight way, so ripeness has to go round them.
two-parts = Empty cells cut the box in two, and each part has a ripe tomato of its own.
opposite-corners = Two ripe tomatoes lie in opposite corners, and both act from the first day.
cut-off-at-the-far-edge = Empty cells cut off the tomatoes on the far edge, so those never ripen.
