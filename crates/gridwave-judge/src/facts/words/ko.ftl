stray-text = 이 줄의 출력 `{ $text }`에는 정답이 아닌 내용이 들어 있습니다.
wrong-word = 문제에서 정한 출력은 `{ $word }`인데, 이 줄의 출력은 `{ $text }`입니다.
text-and-number = `{ $test }`에서 한쪽은 문자 "{ $digits }", 다른 쪽은 숫자 { $digits }입니다. 둘은 같지 않습니다.
empty-loop = { $line }번째 줄에 올 때마다 `{ $queue }` 큐가 비어 있어서, 이 반복문은 한 번도 돌지 않습니다.
queued-again = { $how ->
        [at-once] 같은 { $cell } 칸이 `{ $queue }`에 한꺼번에 { $count }개 들어 있습니다.
       *[in-one-search] 탐색 한 번 동안 같은 { $cell } 칸이 `{ $queue }`에 { $count }번 들어갑니다.
    }
source-lost = `{ $token }` 칸 { $cell }에서도 퍼질 수 있는데, 이 칸은 `{ $queue }`에 한 번도 들어가지 않습니다.
fast-clock = 한 라운드의 칸들은 출발점에서 거리가 같은데, 큐에서 칸을 꺼낼 때마다 `{ $name }` 값이 1씩 늘어납니다.
unset-compared = `{ $cell }`에는 표를 만들 때의 { $value } 값이 그대로 있는데, 이 값을 시각인 { $time } 값과 비교합니다.
time-raised = `{ $table }`의 { $cell } 칸 값이 이 줄에서 더 큰 값으로 바뀝니다({ $old } → { $new }).
no-neighbour = { $from } 칸을 처리하다가, 이웃이 아닌 { $to } 칸을 `{ $queue }`에 넣습니다.
