list = { $others } and { $last }
field = { $name } ({ $least } to { $most })
header = The first line holds the { $count ->
        [one] number
       *[other] numbers
    } of { $fields }.
series =
    The first line holds the number of { $series }. Each starts with a line that holds the numbers
    of { $fields }.
packed-rows = Each row follows on a line of its own, with nothing between its cells: { $legend }.
spaced-rows = Each row follows on a line of its own, with a space between its cells: { $legend }.
layers = The layers come one after another, from the bottom up, with no blank line between them.
token = `{ $first }` is { $meaning }
tokens = `{ $first }` to `{ $last }` is { $meaning }
exactly = there { $most ->
        [one] is
       *[other] are
    } exactly { $things }
at-most = there are at most { $things }
