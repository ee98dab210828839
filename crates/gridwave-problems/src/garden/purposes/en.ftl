sites-side-by-side =
    The two sites are neighbours, so green and red never reach a cell on the same tick.
sites-at-corners =
    The two sites touch only at a corner, and both other cells flower on the first tick.
sites-at-the-other-corners =
    The two sites touch only at a corner, and both other cells flower on the first tick.
flower-in-the-way = The first two flowers shut one liquid in, since nothing spreads from a flower.
one-cell-between =
    One cell of soil lies between the two sites, and both liquids reach it on the first tick.
two-cells-between =
    Two cells of soil lie between the sites, so each liquid takes one and no flower grows.
three-cells-between =
    Three cells of soil lie between the sites, and the middle one flowers on the second tick.
lake-between = A lake parts the two sites completely, so no flower grows.
lakes-at-corners =
    The two sites touch only at a corner and the rest is lake, so neither liquid spreads.
soil-behind-the-flower = One cell of soil can be reached only through a flower, so it stays dry.
way-round-below = A lake lies between the two sites, and the liquids meet on the way round it.
way-round-above = A lake lies between the two sites, and the liquids meet on the way round it.
open-square =
    The sites are opposite corners of a square with no lake, and three flowers grow on one tick.
knights-move = The sites are three steps apart, so the liquids never reach a cell on the same tick.
long-meeting-line =
    The liquids meet along a line of three cells, whose middle flowers a tick before its ends.
best-sites-last = Of three sites, only the last two in the input can grow a flower.
best-sites-first = Of three sites, only the first two in the input can grow a flower.
best-sites-first-and-last =
    Of three sites, only the first and the last in the input can grow a flower.
best-sites-in-the-middle =
    Of four sites, only the second and the third in the input can grow a flower.
spare-green =
    Only two sites can grow a flower, so the second green dose must go on one that lakes cut off.
spare-red =
    Only two sites can grow a flower, so the second red dose must go on one that lakes cut off.
colours-by-turns =
    A lake parts two pairs of sites, and a pair grows a flower only if it gets both colours.
colours-by-turns-and-a-spare-site =
    Two pairs of sites each need both colours, so the lone site between them must get no dose.
best-of-ten-sites-last = Of ten sites, only the last two in the input can grow a flower.
lone-red-first =
    Two flowers grow only if the one red dose goes on the first of the four sites in the input,
    between the two greens.
lone-green-first =
    Two flowers grow only if the one green dose goes on the first of the four sites in the input,
    between the two reds.
lone-red-last =
    Two flowers grow only if the one red dose goes on the last of the four sites in the input,
    between the two greens.
lone-green-last =
    Two flowers grow only if the one green dose goes on the last of the four sites in the input,
    between the two reds.
lone-red-after-the-spare-site =
    Two flowers grow only if the one red dose goes on the second of the four sites in the input,
    between the two greens.
lone-green-after-the-spare-site =
    Two flowers grow only if the one green dose goes on the second of the four sites in the input,
    between the two reds.
lone-red-before-the-spare-site =
    Two flowers grow only if the one red dose goes on the third of the four sites in the input,
    between the two greens.
lone-green-before-the-spare-site =
    Two flowers grow only if the one green dose goes on the third of the four sites in the input,
    between the two reds.
free-site-in-the-way =
    Three sites lie in a line, and a flower grows on the middle one if it gets no dose.
only-sites = Every cell is a site, so flowers can grow only on the two that get no dose.
only-sites-and-no-choice = Every cell is a site and gets a dose, so there is no room for a flower.
two-greens-meet-one-red =
    Two greens and one red reach the same cell on the same tick, and just one flower grows.
two-reds-meet-one-green =
    Two reds and one green reach the same cell on the same tick, and just one flower grows.
