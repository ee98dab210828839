deep-recursion =
    Your recursion goes too deep. How many calls are open at once when one flood crosses a large
    open area?

extra-output =
    Your program prints more than the answer, and a judge reads all of standard output. Is a
    debugging line or a prompt left in? Or does it go on after it has printed, and print again?

reads-a-file =
    Your program opens a file that is not there. A judge gives the input on standard input; is
    input.txt or freopen left in from your own testing?

exit-code =
    Your program prints the right answer here, but then ends with an exit code other than 0,
    which a judge takes for a crash. What does main return, and what is passed to exit?

unsteady =
    Your program gives different results for the same input. Is a variable or an array read
    before it is set, or do threads share something?

out-of-bounds =
    An index leaves its array. Is the array as long as you think, even on the largest input? And
    is each index checked on both sides before it is used?

off-by-one =
    Your numbers are off by one. What does your count start from? Is each step counted once, at
    the time when it takes effect, and does a comparison need < or <=?

rows-and-columns-swapped =
    Your program is right on square grids, and fails on others. Which side does the first line
    give first? And does each loop, bound and cell number use the side that it means?

narrow-integer =
    Your program is right until a count of steps outgrows 8 or 16 bits. Is a time or a distance
    kept in a char, a byte or a short, or is that type's largest value used as a marker?

limit-too-low =
    Your program is right until a count of steps reaches a certain number. Does it use that
    number as a marker, as infinity or as an upper bound? How high can a real count go?

marks-visited-late =
    On an open grid your program's work explodes, because the same cell enters the queue again
    and again. When is a cell marked as visited: as it enters the queue, as it leaves, or never?

slow-operation =
    Your answers are right so far, but the time grows much faster than the number of cells. Does
    something that is done for each cell go through a whole list, as taking from its front with
    pop(0) or shift, searching it or copying it does?

right-but-slow =
    Your answers are right so far, and the time grows no faster than it must. So it is each step
    that is slow, because of the language, this machine, or costly reading and copying. On a
    slow machine, --time-scale 2 doubles the limit. Does the program pass then?
    .in-playground =
        Your answers are right so far, and the time grows no faster than it must. So it is each step
        that is slow, because of the language, this browser, or costly reading and copying. Does the
        program read or copy more than it needs to?

right-but-slow-in-cpython =
    Your answers are right so far, and the time grows no faster than it must. So it is each step
    that is slow, as it often is in CPython. PyPy runs the same source faster: try --language
    pypy, and submit it as PyPy3. On a slow machine, --time-scale 2 doubles the limit. Does the
    program pass then?
    .in-playground =
        Your answers are right so far, and the time grows no faster than it must. So it is each step
        that is slow, as it often is in CPython. PyPy runs the same source faster. Does the program
        pass if you submit it as PyPy3?

expects-spaces =
    Your program works if there are spaces between the cells, but the input has none. What do you
    get when a whole row is read as one number, or split at its spaces?

expects-no-spaces =
    Your program works if there is nothing between the cells, but the input has spaces. Which
    character of a line is its second cell?

expects-no-line-breaks =
    Your program works if the grid has no line breaks. What does it read after the last character
    of a line, if it takes them one at a time?

misreads-the-input =
    Your program reads the input in other pieces than it comes in. What exactly is on each line,
    and how much of a line is left after each read?

reads-before-setting =
    A variable is read before it has a value. Is it set on every path that leads there? In Python, a
    function that assigns to a name has a variable of its own by that name.

endless-recursion =
    A recursion overflows the stack even on a tiny input. What ends it, and can a call lead back to
    the same call?

another-problem =
    Your program passes the tests of a problem that looks much like this one. Was it written for
    that one? `gridwave judge { $subject }` judges it so. If not, compare the two problems' rules
    and first lines: where do they differ?
    .in-playground =
        Your program passes the tests of a problem that looks much like this one. Was it written for
        that one? Then choose it, `{ $subject }`, from the list of problems. If not, compare the two
        problems' rules and first lines: where do they differ?

wrong-word =
    Where the goal can never be reached, your program prints something other than the statement
    asks for. Is it the same, letter for letter?

prints-nothing =
    Your program ends without printing an answer. Is there a way through it that passes no line
    that prints? And is what it writes ever flushed?

fails-without-a-number =
    Your program fails when the goal can never be reached. Does it notice that, and does it then
    print just what the statement asks for, and stop?

silent-without-a-number =
    Where the goal can never be reached, your program prints nothing. What does it do once its
    search has ended without success?

mixes-readers =
    Your program reads the first line, and never gets the grid. Does it read in two ways, such as
    scanf after cin with sync_with_stdio(false)? How much does the first take into its own buffer?

## Clues, where no mistake is named

clue-all = The program was right on { $right } of { $all } tiny inputs.
clue-same = It printed `{ $output }` on every one.
clue-hangs = It never ended on { $count } of them.
clue-crashes = It crashed on { $count } of them.
clue-word = It prints `{ $own }` where the statement asks for `{ $word }`.
clue-right = It was right on all { $count } { $kind }.
clue-wrong = It was wrong on all { $count } { $kind }.
kind-square = that are square
kind-one-row = that have one row
kind-one-column = that have one column
kind-wide = that have more columns than rows
kind-tall = that have more rows than columns
kind-one-grid = that hold one map
kind-one-layer = that have one layer
kind-number = whose answer is a count
kind-above-one = whose answer is 2 or more
kind-answer = whose answer is { $answer }
kind-without = that have no `{ $token }` ({ $meaning })
kind-with-one = that have just one `{ $token }` ({ $meaning })
