layers-not-linked =
    In your program, ripeness never leaves its layer. How many neighbours does a cell have in a
    box of layers, and how many does your loop try?

layers-linked-one-way =
    In your program, ripeness passes between layers in one direction only. Are the step up and
    the step down both in your table, and does the loop reach both?

layers-run-together =
    In your program, the last row of one layer touches the first row of the next. If the box is
    kept as one tall grid, where must a step to the next row stop?

all-ripe-tested-per-row =
    Your program prints 0 as soon as one row has no unripe tomato. Does one row say anything of
    the others?
