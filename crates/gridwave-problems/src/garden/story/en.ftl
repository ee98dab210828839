flowers = { $count } { $count ->
        [one] flower
       *[other] flowers
    }
best-gives = The best placement gives { $flowers }.
best-found-gives = The best placement found gives { $flowers }.
rule = Green and red liquid spread a cell a tick. Where both arrive on one tick, a flower blooms and
    stops them.
poured-on = Of the { $sites } sites, green is poured on { $green }; red on { $red }.
sites = { $count } sites
cut-short = The search was cut short, so another placement may give more.
one-shard = Only one shard was searched, so another placement may give more.
some-flowers-marked = one flower in { $stride } is marked
sites-not-marked = the unused sites are too many to mark

dry-soil = dry soil
dry-soil-tip = soil that stays dry
lake = lake
lake-tip = lake: no liquid enters
green = green
green-tip = green from tick { $tick }
green-from = green from tick
red = red
red-tip = red from tick { $tick }
red-from = red from tick
flower = flower
flower-tip = a flower from tick { $tick }
unused-site = unused site
green-dose = green dose
red-dose = red dose

invitation = Try another placement: click an unused site to move the nearest dose there, or click a
    dose and then any site.
yours-gives = Your placement gives { $flowers }.
your-placement = Your placement
the-best = The best
the-best-found = The best found
