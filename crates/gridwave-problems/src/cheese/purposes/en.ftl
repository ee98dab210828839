two-hours = The middle of a 3 by 3 block of cheese meets the air only in the second hour.
one-cell = There is just one cell of cheese, so the first hour is also the last.
one-row = The cheese is one line of three cells, which all melt in the first hour.
corners-touch = Two pieces of cheese touch only at a corner, and both melt in the first hour.
cross =
    The middle of a cross of cheese touches air only at its corners, so it outlasts the first hour.
hole = A hole touches the air only at corners, so it melts nothing in the first hour.
hole-in-a-thick-wall =
    Two cells of cheese are next to a hole but not to air, so they outlast the first hour.
hole-opens =
    The first hour opens a hole, which is air in the second and melts the cheese next to it.
crumb-in-a-hole =
    One cell of cheese lies inside a hole, and melts only after the ring round it has gone.
bay = A deep notch in the cheese is open to the rim, so it is air and not a hole.
