# What the reader of grids says. A refusal's `.label` stands beside the caret, and its `.help` is the
# cure. Any refusal may use $noun, $kind, $series, $legend, $numbers and $fields of its problem.

place = line { $line }, column { $column }
or = or
both = { $one }; { $more }
space = a space
unprintable = the unprintable { $code }
legend = `{ $first }`{ $count ->
        [one] {""}
       *[other] {" "}to `{ $last }`
    } is { $meaning }
format = { $kind ->
        [series] the number of { $series } comes first, and each
       *[single] { $noun }
    } starts with a line of { $numbers } whole { $numbers ->
        [one] number
       *[other] numbers
    }: { $fields }

## Warnings

text-below = ignored the text below the grid, from line { $line }
guessed-encoding = the text is not Unicode, and was read as { $name }, a guess; save it as UTF-8

## The text as a whole

io = can't read the input: { $reason }
empty = the input is empty
    .help = { format }
binary = the input is binary, not text: it holds a zero byte
    .help = unpack it if it is an archive, or save it as plain text or CSV, in UTF-8
out-of-memory = memory ran out: { $megabytes } MB more were needed to read the grid
    .help = check the header's sizes, or allow the program more memory
long-text = too much is not in the contest's format: the limit is { $megabytes } MiB, in { $most } lines
    .help = write a grid this large as the contest does: a header, then each row on a line of its
        own, with no title, byte order mark or blank line
wrong-problem = this is { $nouns }, not { $noun }
    .label = { $cause }
    .help = use { $commands }
or-use = or, for { $nouns }, use { $commands }

## The header

no-grid = found no header, and no rows of { $noun }
    .label = expected the header
    .help = { format }
missing-header = the header is missing
    .label = this looks like a row
    .help = { format }
text-with-no-header = { $noun } with no header may have no line but its rows
    .label = not a row
    .help = remove this line, or add the header: { format }
number-count = the header has { $found } { $found ->
        [one] number
       *[other] numbers
    }, but needs { $needed }
    .help = { format }
mistyped-header = the header holds something that is not a number
    .label = mistyped?
    .help = { format }
bad-number = the number of { $name } is { $how ->
        [negative] negative
        [fraction] a fraction
       *[zero] zero
    }
    .label = must be whole, and at least 1
    .help = { format }
vast-number = the number of { $name } is too large
    .label = past every limit
    .help = { format }
large-grid = a grid of { $size } is too large: the limit is { $most } cells, and { $side } on a side
    .label = too large
    .help = check the header's sizes
swapped = the header's numbers look swapped: the grid has { $rows } { $rows ->
        [one] row
       *[other] rows
    } of { $cols } { $cols ->
        [one] cell
       *[other] cells
    }
    .label = this is the number of { $before }
    .help = { $before } come before { $after }: write `{ $write }`
other-width = every row has { $cols } { $cols ->
        [one] cell
       *[other] cells
    }: should the header be `{ $write }`?
other-layers = the spacing parts the rows into { $found } groups, which are not the header's layers
    .label = this says { $layers } of { $rows } rows each
    .help = correct the header, or leave blank lines only between all the layers

## The rows

stray = { $what } is not a cell of { $noun }
    .label = not a cell
    .help = { $legend }
written-line-end = a line end is written out as `\n`
    .label = a backslash and a letter, not a line end
    .help = use real line ends; in a shell, `printf` makes them where `echo` may not
note-beside = text follows a row on its line
    .label = the row should end before this
    .help = remove the text, or move it below the grid
empty-cell = this row has an empty cell
    .label = a cell is missing before this
    .help = fill in every cell: { $legend }
decimal-comma = this row has commas among other separators, as if they were decimal commas
    .label = a fraction?
    .help = write whole numbers, `2` for `2,0`, with one kind of separator
out-of-line = this row is not in line with the first, as if one of them had an empty cell
    .label = not in line
    .help = fill in every cell, and line the rows up: { $legend }
row-width = row { $row } has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but { $norm ->
        [first] row 1 has
       *[header] the header says
    } { $cols }
short-row = { row-width }
    .label = { $count ->
            [one] one cell is
           *[other] { $count } cells are
        } missing
    .help = copy the row again, whole; or correct the number of columns
long-row = { row-width }
    .label = { $count ->
            [one] one cell is
           *[other] { $count } cells are
        } extra
    .help = remove the extra cells, or correct the number of columns
cells-on-a-line = this line has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the grid needs { $needed }
    .help = put each row on a line of its own, to see which is wrong
missing-rows = the grid ends after { $read } { $read ->
        [one] row
       *[other] rows
    }, but the header says { $layers ->
        [one] { $rows }
       *[other] { $layers } layers of { $rows }
    }
    .help = if more rows follow, remove or retype this line; or else { input-ends.help }
input-ends = { missing-rows }
    .help = copy the grid again, to its end; or correct the number of rows
extra-row = there is an extra row: the header says { $rows } { $rows ->
        [one] row
       *[other] rows
    }
    .label = this could be a part of the grid
    .help = remove it, or correct the number of rows
further-grid = a further grid follows the input
    .label = it starts here
    .help = { $kind ->
            [series] remove it, or correct the number of { $series }
           *[single] give one input at a time
        }

## A series of grids

missing-count = the number of { $series } needs a line of its own
    .label = expected it above this
    .help = { format }
not-a-header = this is no header
    .label = grid { $grid } starts here
    .help = { format }
missing-grids = the input ends after { $read } of its { $count } { $series }
    .label = promised here
    .help = copy the input again, to its end; or correct the number of { $series }
large-series = the input is too large: the limit is { $grids } { $series }, of { $cells } cells in all
    .label = too many
    .help = give the { $series } in several inputs

## The problem's own rules

wrong-count = { $kind ->
        [series] each grid
       *[single] { $noun }
    } needs exactly { $most ->
        [1] 1 { $thing }
        [2] two { $thing }s
       *[other] { $most } { $thing }s
    }, but this has { $count ->
        [0] none
       *[other] { $count }, at { $places }
    }
    .label = { $how ->
            [more] one too many
            *[fewer] no `{ $token }` follows this
        }
    .help = mark each { $thing } with `{ $token }`, and no other cell
too-few-sites = { $doses } doses need a site each, but the garden has { $sites } { $sites ->
        [one] site
       *[other] sites
    }
    .label = { $green } green and { $red } red
    .help = mark more sites with `2`, or pour fewer doses
broken-guarantee = the input breaks the guarantee that { $rule }
    .label = it is broken here
    .help = `gridwave problems { $name }` gives the rules

## Strict reading

outside-limits = the number of { $name } is { $number }, but the contest allows { $least } to { $most }
    .label = outside the limits
    .help = the contest's limits bind only strict reading
too-many-for-contest = the contest allows at most { $most } { $thing }s
    .label = one too many
    .help = the { $thing }s are at { $places }
forbidden = the contest's format forbids { $what } here
    .help = write only the header and the rows, in plain upper-case ASCII, with single spaces
        between numbers and no others
forbidden-return = the contest's format forbids a carriage return
    .help = save the file with Unix (LF) line ends
forbidden-end = the contest's format forbids a last line with no line end
    .help = end the file with a line feed
forbidden-mark = the contest's format forbids a byte-order mark
    .help = save the file as ASCII, or as UTF-8 without a BOM
forbidden-line = the contest's format forbids a line end here
    .help = remove blank lines, and keep the header and each row on one line
