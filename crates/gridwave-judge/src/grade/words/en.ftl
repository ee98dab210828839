submissions = { $count } { $count ->
        [one] submission
       *[other] submissions
    }
from-students = { $submissions } from { $count } { $count ->
        [one] student
       *[other] students
    }
unfinished = Grading was interrupted, with { $done } of { $all } submissions done.
column-submission = Submission
column-verdict = Verdict
column-mistake = Mistake
column-line = Line
column-fails-on = Fails on
column-expected = Expected
column-got = Got
submissions-title = Submissions
verdicts = Verdicts
mistakes = Mistakes
mistakes-by-student = Mistakes, by the number of students
facts = Facts
facts-by-student = Facts of the programs' own runs, by the number of students
for-example = For example: { $sentence }
not-judged = not judged
not-judged-title = Not judged
unnamed-mistake = no diagnosis
test-named = test { $name }
built-with = Built with { $names }
left-out-title = Left out
left-out-reason = These files lie in students' folders, but are part of no program.
