shut-in-a-corner =
    Two viruses lie together in a corner, and it takes all three new walls to shut them in.
first-cell-is-needed = The one best choice of walls has a new wall on the top left cell.
last-cell-is-needed = The one best choice of walls has a new wall on the bottom right cell.
just-three-empty-cells =
    Only three cells are empty, so all become new walls and none is left to be safe.
one-wall-would-do =
    One new wall would shut the virus in, but all three must be built, and none counts as safe.
two-sides = The viruses lie on opposite edges, and only one choice of walls keeps two cells safe.
nothing-can-be-saved = Every empty cell has a virus for a neighbour, so none can stay safe.
two-viruses-on-one-side =
    Viruses lie in two corners, and the best walls shut both in by sharing the cell between them.
wall-on-a-slant =
    The best three walls lie on a slant and touch only at corners, which still stops the virus.
opposite-corners =
    The viruses lie in opposite corners, and three walls can't keep both in their own cells.
corners-leak-nothing =
    The viruses touch empty cells only at corners and can't spread, but three walls must be built.
two-equal-rooms =
    Both viruses are in one of two linked rooms, and the best walls give up most of that room.
