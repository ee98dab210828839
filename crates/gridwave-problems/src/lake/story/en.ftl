answer = The swans meet on day { $day }.
rule = Each day, all ice that touches water melts. Swans swim only on water.
last-ice-is-at = The last ice on their route is at { $cell }; no route opens sooner.
linked-from-the-start = Water links them from the start, so no ice has to melt.

ice = ice
ice-tip = ice that melts on day { $day }
melts-later = ice that will melt on day
water = water
water-tip = water from the start
melted-on = melted on day
just-melted = just melted
swan = swan
last-ice = last ice to go
