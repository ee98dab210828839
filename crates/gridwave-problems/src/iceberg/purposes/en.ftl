splits-at-once = The low middle of a line of ice melts in the first year, and two pieces are left.
one-cell = The ice is one cell, which melts without ever being two pieces, so the answer is 0.
melts-whole = All four cells of ice melt in the same year, so there are never two pieces.
just-melted-is-still-ice =
    The middle cell melts in the first year but counts as ice for that year, so both ends remain.
corners-touch = After a year two cells of ice touch only at a corner, so they are two pieces.
pond-inside = The ice splits in the first year only because the water that it encloses counts too.
pond-in-a-ring =
    A ring of ice melts from the water inside it too, and breaks in two places in the first year.
long-pond = A ring of ice encloses two cells of water, which help to split it in the second year.
three-pieces-at-once = The ice goes from one piece to three in a single year, and is never just two.
four-pieces-at-once = A ring of ice falls into four pieces in the first year, and is never just two.
arms-come-off =
    The cell that joins three arms of ice melts in the second year, and three pieces are left.
splits-late =
    The middle of a line of ice melts in the third year, when both ends are down to a height of 1.
end-melts-first =
    One end of the ice melts in the first year, but the rest is one piece until the third.
