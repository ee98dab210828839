stray-text = This line prints `{ $text }`, which is more than the answer.
wrong-word = This line prints `{ $text }`, where the statement asks for `{ $word }`.
text-and-number = In `{ $test }`, one side is the text "{ $digits }" and the other is the number { $digits }, and they are not equal.
empty-loop = `{ $queue }` is empty whenever line { $line } is reached, so this loop never runs.
queued-again = { $how ->
        [at-once] The cell { $cell } waits in `{ $queue }` { $count } times at once.
       *[in-one-search] The cell { $cell } is put in `{ $queue }` { $count } times in one search.
    }
source-lost = The cell { $cell } holds `{ $token }` and could spread, but it is never put in `{ $queue }`.
fast-clock = `{ $name }` goes up once for each cell that is taken from the queue, though those of one round are equally far from the start.
unset-compared = `{ $cell }` still holds the { $value } that its table began with, and that is compared with the time { $time }.
time-raised = `{ $table }` held { $old } for the cell { $cell }, and this line raises that to { $new }.
no-neighbour = From the cell { $from }, this line puts { $to } in `{ $queue }`, which is not beside it.
