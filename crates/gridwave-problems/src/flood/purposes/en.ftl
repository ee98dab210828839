next-door = The forest is just the hedgehog and the den, one step apart.
no-water = There is no water, so no cell is ever closed to the hedgehog.
water-behind-the-den = The hedgehog and the water are both next to the den, which never floods.
water-beyond-a-far-den =
    The den lies between the water and the hedgehog, and the water can't get past it.
rock-between = There is no water, but a rock blocks the only way to the den.
corners-touch =
    The hedgehog is shut in by rocks and touches the den only at a corner, so it can't get there.
tie-for-a-cell =
    The water takes the only cell before the den in the very minute the hedgehog would enter it.
tie-with-earlier-water =
    The hedgehog and the water are both one step from the cell before the den, and the water moves
    first.
first-water-blocks =
    Two cells are water, and one of them floods the only way to the den in the first minute.
last-water-blocks =
    Two cells of water spread at once, one to the hedgehog's start and one across its only way.
water-just-behind = The water takes each cell just as the hedgehog leaves it, which does it no harm.
water-shut-in = Rocks shut the water in, so the hedgehog's way never floods.
water-in-the-way = Water lies on the only way to the den from the start.
long-way-round = There is no water, but rocks make the hedgehog go a long way round to the den.
both-ways-flood =
    A short way and a long way lead to the den, and the water cuts both in the first minute.
one-wide-flood =
    Water comes along a side passage, and the hedgehog passes its mouth just one minute ahead.
water-from-far-above =
    The water has far to go, and floods the hedgehog's way only after it is in the den.
