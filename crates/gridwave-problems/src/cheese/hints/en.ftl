gone-in-one-hour =
    Your second number is wrong when all the cheese melts in the first hour. Has the cheese been
    counted by then?

holes-melt-too =
    In your program, a closed hole melts the cheese round it. Is every empty cell air? From where
    could a search find just those that are?

air-never-refreshed =
    In your program, a hole that has opened stays without air. When is the air worked out: once,
    or anew in each hour?

melts-in-place =
    In your program, cheese that has just melted lets the air through in the same hour. Does the
    search go on from a cell that it has just turned into 0?

counts-the-wrong-hour =
    Your hours are right, but the cheese is counted at another time than the start of the last
    hour. When is the count that you print taken, and when is it overwritten?
