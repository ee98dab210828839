one-wall = One wall lies between the start and the end, and the route must break it.
one-cell = The map is one cell, so the route starts where it ends, and that cell counts once.
no-wall = The start and the end are neighbours, and there is no wall to break.
open-room = Every cell is open, and a route need not break a wall.
two-walls-apart =
    Two separate walls block the only way, and just one may be broken, so there is no route.
two-walls-together =
    Two walls side by side block the only way, and just one may be broken, so there is no route.
corners-touch =
    The open cells touch only at corners, and one broken wall is not enough to link the ends.
keep-the-break =
    A wall is next to the start, but the only route is one that breaks a wall next to the end.
keep-the-break-for-long =
    Breaking an early wall would be a short cut, but the end is walled in and needs the one break.
break-comes-to-nothing =
    One broken wall leads to an open cell near the end, but a second blocks it, so there is no
    route.
goal-behind-two-walls =
    The first wall can be walked round, but the end lies behind two more, so there is no route.
break-is-shorter = There is a route that breaks no wall, but breaking one gives a shorter route.
break-one-of-two-bends =
    The open route makes two detours, and a broken wall can cut out only one of them.
break-saves-the-climb =
    The open route doubles back a long way, which breaking the right wall avoids.
break-and-climb =
    The route must both lead away from its end for a while and break a wall next to the end.
break-is-no-help = The open route is already as short as can be, so breaking a wall gains nothing.
