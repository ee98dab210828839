melts-in-place =
    In your program, a cell that has just melted already wears down its neighbours in the same
    year. Which map should the water round a cell be counted on?

never-splits-not-zero =
    Your program fails when the ice melts away without ever falling apart. What ends its loop
    when there are no pieces at all, and what is printed then?

only-outer-sea-melts =
    In your program, water that ice encloses melts nothing. Does the rule ask where a neighbour's
    water comes from?

diagonals-join =
    Your program takes pieces that touch only at a corner for one. Through how many neighbours is
    a piece joined?

melts-one-a-year =
    In your program, ice loses at most 1 a year. How much does a cell lose that has water on
    three sides?

falls-below-zero =
    In your program, ice that loses more than it has does not become water. What height is left
    when 3 is taken from 1, and does your test for water accept it?

exactly-two-pieces =
    Your program misses the year in which the ice falls into three or more pieces. Must there ever
    be just two?
