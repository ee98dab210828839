## Progress

testing = testing { $name }
stress-passes = { $count } random inputs passed
shrinking = shrinking the input that failed
diagnosing = looking for the mistake
inspecting = looking for faulty lines

## The tests and the verdict

limits = { $time } and { $megabytes } MB a test
seconds = { $seconds } s
small-tests = the most of { $count } small tests
stress-passed = { $count } random inputs passed the stress test

verdict-AC = accepted
verdict-WA = wrong answer
verdict-TLE = time limit exceeded
verdict-MLE = memory limit exceeded
verdict-OLE = output limit exceeded
verdict-RE = runtime error
verdict-CE = compile error
on-all-tests = on all { $count } tests
undecided = Not decided
in-this-browser = in this browser
tests-not-run = Tests that could not be run here: { $count }
on-test = on test { $number }, { $name }
on-own-input = on your input, { $name }

## One input, with both answers

input-minimal = A counter-example, shrunk as far as it goes
input-partly-shrunk = A counter-example, shrunk as far as --shrink-time allowed
input-partly-shrunk-in-playground = A counter-example, shrunk as far as time allowed
input-whole = The input
input-untidy = The input, which is untidy; in the contest's exact format it passes
input-unsteady = The input, on which two runs gave different results
too-large = too large to print
too-large-save = too large to print; `judge --save FILE` writes it
copy = Copy it
copied = Copied
save = Save it
expected = Expected
your-program = Your program
more-lines = and { $count } more { $count ->
        [one] line
       *[other] lines
    }
printed-nothing = printed nothing
standard-error = Its standard error
end-of-standard-error = The end of its standard error
why = Why the answer is { $answer }
counter-example = counter-example

ending-exit = ended with exit code { $code }
ending-signal = was killed by { $signal }
ending-crash = { $crash ->
        [BadAccess] crashed on an access violation: it used memory that is not its own
        [StackOverflow] crashed on a stack overflow: its calls or local arrays took too much room
        [DivisionByZero] crashed on a division by zero
        [BadInstruction] crashed on an illegal instruction, as after a missing `return`
        [DamagedHeap] crashed on a damaged heap, as after a write past an array's end
        [Abort] aborted, as on an uncaught exception or a write past a local array's end
        [MissingLibrary] did not start: a DLL that it needs is missing or of another version
       *[Other] crashed
    }; code { $code }
ending-unchecked = could not be run here
ending-time = was still running after { $time }
ending-asleep = was still asleep or waiting after { $time }
ending-memory = took more than { $megabytes } MB
ending-output = printed more than { $megabytes } MB
ending-files = wrote more than { $megabytes } MB to files, or made more than { $files } files
ending-arrays = crashed; its global arrays take { $megabytes } MB, which is too much for most systems to
    load

## Findings

findings = Lines to look at
findings-though-accepted = The answers are right, but these lines may fail on another machine
kind-warning = the compiler warns of this line
kind-sanitizer = a run with sanitizers found a fault here
kind-crash = the program crashed here
kind-hang = the program was here when it was stopped
kind-run = the program's own run shows this
seen-on-test = { $what }, on the test { $name }
hang = This line is in a loop or a recursion that did not end.
cause-out-of-bounds = An index or a pointer is outside its array.
cause-stack-overflow = The calls went too deep for the stack.
cause-missing-file = A file could not be opened; the input comes on standard input.
cause-out-of-memory = The memory ran out.
cause-integer-overflow = A number does not fit its type.
cause-uninitialised = A value may be read before it is set.
gloss-missing-return = A function that promises a value can end without `return`.
gloss-assignment = `=` assigns, and `==` compares.
gloss-precedence = The operators may not be worked out in the order that you meant.
gloss-empty-body = A stray `;` is all that this condition or loop governs.
gloss-indentation = Without braces, only the first statement belongs to it.
gloss-format = The format does not match its arguments.
gloss-no-effect = A value is worked out and then thrown away.
gloss-constant = This condition comes out the same every time.
gloss-hidden-global = This declares a new variable, so the global one of that name is never set.
gloss-identity = `is` asks for the same object, and `==` for the same value.
gloss-empty = An element was asked of a queue or a list that is empty.
gloss-zero = A number is divided by zero.
gloss-null = Something that holds no value was used as if it did.
gloss-number = What was read is not a number. Compare your reading with the input's format.
gloss-end-of-input = The program read past the end of the input.
gloss-name = Nothing has this name here. Check its spelling and where it is defined.

sanitizers-missing = no build with sanitizers could be made, so faults such as an index out of
    bounds may go unseen; to have them found, install libasan and libubsan on Linux, or MinGW's GCC on
    Windows
sanitizers-do-not-start = a program built with sanitizers does not start here, as under `ulimit -v`,
    so faults such as an index out of bounds may go unseen
stack-capped = this system gives the program a stack of only { $megabytes } MB, which is less than the contest
    does, so a deep recursion that crashes here may pass there

## The diagnosis

right-so-far = Every answer so far was right
tests-passed = The program passed { $count } { $count ->
        [one] test
       *[other] tests
    } before this one.
time-needed = When it was let run on, it answered this one rightly too, in { $needed }.
may-be-milder = This test keeps to the contest's limits, but it is made to be hard. The contest's own
    tests may be milder, and let the program pass.
test-tries = The test that failed is { $name }. { $purpose }
test-tried = The input above was shrunk from the test { $name }. That test itself was like this. { $purpose }
other-inputs = On other tiny inputs
diagnosis = Diagnosis: { $id }
also = Also: { $id }
no-diagnosis = No diagnosis
nothing-fits = The evidence fits none of the known mistakes.
start-from-findings = Start from the lines that were found.
only-one-input = Only this input was run.
judge-without-input = Without --input, the judge looks for the smallest input that fails, and for the
    mistake.

## The program's own run

input-other = Another tiny input
input-above = The input above
other-input-numbered = Another input, { $number }
on-other-input = on another input: { $input }
see-step = See this step
see-step-on-other = See this step, on another input
by-rounds = Your program, a round at a time
how-to-see-steps = To step through your program's own run, add `--render report.html`, or `--trace`.
nothing-to-trace = No run failed, so there are no steps to show. With --input, you get those on an input
    of your own.
untraced-language = The program's own steps can be shown only for a source in C, C++, Java, JavaScript
    or Python.
untraced-several-files = The program's own steps can't be shown, since it has several files.
untraced-source = The program's own steps can't be shown, since its source could not be prepared for that.
untraced-differs = The program's own steps can't be shown, since it behaved differently when it was watched.
untraced-too-large = The program's own steps can't be shown, since the input is too large.

## Pages and pictures

both-answers = Expected: { $expected }. Your program: { $got }.
compiler-said = The compiler's messages
tests = Tests
column-verdict = Verdict
column-time = Time
column-memory = Memory
column-test = Test
