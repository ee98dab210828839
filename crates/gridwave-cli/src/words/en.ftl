error = error
warning = warning
note = note

## Progress

time-left = { $time } left
solving = solving
tracing = tracing the steps
building = building

## Files

cant-read = can't read { $path }
cant-write = can't write { $path }
is-a-folder = it is a folder
is-not-plain = it is not a plain file
is-read-only = it is read-only
has-no-folder = its folder does not exist
is-an-input = won't write over { $path }: it is an input; choose another name
cant-draw = can't draw { $path }: the name must end in .png, .gif or .html
no-such-file = no such file
permission-denied = permission denied
help = help
name-a-file = name a file inside it
check-the-name = check the name, its extension and the current folder
get-the-right = give yourself the right to read it
check-the-path = check the path, or copy the file elsewhere
waiting = waiting for the input: type or paste it, then press { $keys } on a new line (Ctrl-C quits;
    --help shows the format)

## The judge

time-limit-too-long = the time limit is too long
nothing-to-save = there is no counter-example to save
nothing-to-draw = there is no counter-example to draw; a page (.html) would show the verdict alone
no-program = { $path } is a folder that holds no source file
several-programs = { $path } holds several programs; name one of them: { $names }
no-cases = { $path } holds no file whose name ends in .in
not-an-input = { $path } is not an input of the problem { $problem }
case-needs-answer = { $path } is past the contest's limits, so it needs a .out or .ans file
case-past-limits = { $path } is past the contest's limits
case-without-answer = { $path } has no .out or .ans file, so gridwave's own answer is expected
case-with-other-answer = the answer beside { $path } is used, but gridwave's answer is { $answer }

## A class

no-submissions = { $path } holds no submission
no-source = the folder holds no source file
left-out = left out beside the students' sources: { $names }
left-out-many = left out beside the students' sources: { $names }, and { $more } more
not-reached = grading was interrupted before it was judged
how-to-go-on = the finished results are saved; run the same command again to go on from there
cant-go-on = the finished results could not be saved, so the next run starts afresh: { $reason }
went-on = { $count } { $count ->
        [one] result is
       *[other] results are
    } from an interrupted run, with the same sources and settings
kept-as-it-was = { $path } is kept as it was, since the new results are not complete
page-only = can't write { $path }: a class is drawn as a page, so the name must end in .html
is-a-program = can't write { $path }: it is somebody's source code; choose another name
same-output = --csv and --render name the same file

## --help

judge-problem = The problem that the program solves, by its name or its Baekjoon number
judge-source = A source file in C, C++, Java, Kotlin, Python, JavaScript, Go or Rust, or a
    folder that holds one program
judge-command = Or any command that reads standard input; it runs in this folder
judge-input = Run only this input of your own, and show both answers; `-` is standard input
judge-stress = After the suite, try fresh random inputs for this long
judge-save = Write the counter-example, or else the test that failed, to this file
judge-render = Also make a page that steps through the program (.html), or a picture of the counter-example (.png, .gif)
judge-trace = Also print the program's own tables and queues, after each round of its search
judge-verbose = List the small tests one by one too
judge-json = Print the verdict, the tests, the counter-example, the findings and the diagnosis as JSON
option-language = The programming language, where the file's or the command's name doesn't tell
option-cases = Also run the folder's NAME.in files, each with its NAME.out or NAME.ans
option-time-limit = CPU time a test [default: the contest's, with the language's allowance]
option-time-scale = Multiply the time limit, as for a slow machine
option-memory-limit = Peak memory a test [default: the contest's, with the language's allowance]
option-shrink-time = Stop shrinking a failing input after this long
option-locale = Report in English or in Korean [default: the system's language]
grade-problem = The problem that the programs solve, by its name or its Baekjoon number
grade-paths = A folder of submissions, or source files
grade-csv = Also write a row for each submission to this file, for a spreadsheet
grade-render = Also write one page with the counts and every submission's report
grade-json = Print each submission's judgement and the counts as JSON
examples = Examples
judge-exit = The exit code is 0 if the program is accepted, and 1 for any other verdict.
judge-rights = This is no sandbox: the program runs with all your rights. Judge only code that you
    would run anyway.
grade-folder = The folder may hold a file for each student, or a subfolder for each. The programs are
    judged one after another, so that none slows another down. The exit code is 0 whatever their
    verdicts are. After Ctrl-C, the same command goes on where it stopped.
grade-rights = This is no sandbox: the programs run with all your rights. Grade a class in a
    container, or under an account that holds nothing of value.

## `gridwave problems`

problem-heading = { $title } ({ $name }, Baekjoon { $number })
problem-input = Input: { $format }
problem-output = Output: { $first }: here { $answer }.{ $rest }
problem-then = then{" "}
problem-limits = Limits: { $time } and { $megabytes } MB a test.
problem-own-times = In place of their usual allowances, these languages get: { $times }.
