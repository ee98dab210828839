answers = The answers, one for each map: { $answers }.
in-the-last = The last map: { $answer } { $detail }
map = map { $number }
some-maps = only the last of the { $all } maps are drawn
den = den
den-tip = the den, which never floods
outside = outside the map
