straight-across = One cell of sea lies between two islands, and the bridge is that cell alone.
corners-touch = Two cells of land touch only at a corner, so they are two islands and need a bridge.
other-corners-touch =
    Two cells of land touch only at a corner, so they are two islands and need a bridge.
far-corners = The two islands lie in opposite corners, and share neither a row nor a column.
even-length =
    Two long islands face each other across two cells of sea, so the bridge has no middle cell.
first-touch-is-not-the-best =
    Of three islands, one pair needs a bridge of 3 cells and another a bridge of only 2.
first-island-is-far =
    Of three islands, the one in the top left corner is at neither end of the shortest bridge.
last-island-is-far =
    Of three islands, the one in the bottom right corner is at neither end of the shortest bridge.
later-pair-is-nearer =
    Of four islands, the nearest two are just one cell nearer than two other pairs.
narrow-strait-comes-last =
    Of four islands, the top left one needs a bridge of 2 cells, but two others need only 1.
bay-of-one-island =
    One cell of sea lies between two arms of the same island, but a bridge must reach another.
straight-beats-a-bend =
    A small island faces the long, bent coast of another, and only one spot on it is nearest.
island-in-a-lagoon = One island is a ring round the other, and all the sea lies between them.
